// The one rule for which ending a board has, whoever offers one.
import type { Counts, Ending } from '../../diplomacy/result.ts';
import { soloist } from '../../diplomacy/result.ts';
import type { Variant } from '../../diplomacy/variant.ts';
import type { Proposal, PublicBoard } from '../board.ts';
import { versionOf } from '../version.ts';

/** Who stands behind an ending, the weakest first. The director overrules them all, by correcting the result. */
const VOICES = ['clock', 'table', 'vote'] as const;

export interface Claim {
  readonly ending: Ending;
  readonly by: (typeof VOICES)[number];
}

export const OUT_OF_TIME: Claim = { ending: { type: 'time' }, by: 'clock' };

/** Of an ending that is stored or reported. Time is the clock's, whoever passes it on. */
export function claimOf(board: PublicBoard, ending: Ending | null): Claim | null {
  if (!ending) return null;
  if (ending.type === 'time') return OUT_OF_TIME;
  return { ending, by: isVoted(board, ending) ? 'vote' : 'table' };
}

/** Whether the last vote that passed on the board was for this ending. */
export function isVoted({ votes }: PublicBoard, ending: Ending | null): ending is Proposal {
  const passed = votes.findLast((vote) => vote.passed);
  return passed !== undefined && isSameEnding(passed.proposal, ending);
}

export function isSameEnding(one: Ending | null, other: Ending | null): boolean {
  const inOrder = (ending: Ending | null): object | null =>
    ending && 'powers' in ending ? { ...ending, powers: ending.powers.toSorted() } : ending;
  return versionOf(inOrder(one)) === versionOf(inOrder(other));
}

/** The strongest claim wins, and of equals the later. Counts that make a solo need no claim, and time yields to them. */
export function prevailing(
  claims: readonly (Claim | null)[],
  counts: Counts | null,
  variant: Variant,
): Ending | null {
  const strength = ({ by }: Claim): number => VOICES.indexOf(by);
  const strongest = claims
    .filter((claim) => claim !== null)
    .sort((a, b) => strength(a) - strength(b))
    .at(-1);
  return !strongest || (strongest.by === 'clock' && soloist(counts, variant)) ? null : strongest.ending;
}
