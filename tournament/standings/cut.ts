import { comparePoints } from '../../scoring/score.ts';
import { decimal, ordinal, say } from '../../words/message.ts';
import { findTopBoard, variantOf } from '../lookup.ts';
import type { PlayerId, PublicPlayer } from '../player.ts';
import { isEligible } from '../player.ts';
import type { PublicTournament } from '../tournament.ts';
import type { Standings } from './standings.ts';

export interface CutDistance {
  /** `level` when the tie-breaks leave a tie across the cut. */
  readonly side: 'inside' | 'outside' | 'level';
  /** Points to the rival; never negative. */
  readonly gap: number;
  /** The nearest player on the other side of the cut. Null when there are seats for all. */
  readonly rival: PublicPlayer | null;
  readonly sentence: string;
}

/**
 * Null unless a top board is planned and not yet seeded, a game has been scored, and the player could be on it.
 * Only the director knows who has `declined`.
 */
export function distanceFromCut(
  tournament: PublicTournament,
  standings: Standings,
  player: PlayerId,
  declined: ReadonlySet<PlayerId> = new Set(),
): CutDistance | null {
  if (!tournament.rules.topBoard || findTopBoard(tournament)) return null;
  const contenders = standings.rows.filter((row) => isEligible(row.player) && !declined.has(row.player.id));
  const row = contenders.find((contender) => contender.player.id === player);
  if (!row || contenders.every(({ games }) => games.length === 0)) return null;
  const seats = variantOf(tournament).sides.length;
  const side = contenders.indexOf(row) < seats ? 'inside' : 'outside';
  const rival = contenders[side === 'inside' ? seats : seats - 1];
  if (!rival)
    return { side, gap: 0, rival: null, sentence: say('Inside the cut: the top board has seats for all.') };
  const { name } = rival.player;
  if (rival.rank === row.rank) {
    const sentence = say('On the cut for the top board, level with {name}.', { name });
    return { side: 'level', gap: 0, rival: rival.player, sentence };
  }
  const gap = Math.abs(comparePoints(row.total, rival.total));
  const margin = marginInWords(gap);
  const sentence =
    side === 'inside'
      ? say('Inside the cut for the top board, {margin} ahead of {name}, the first outside it.', {
          margin,
          name,
        })
      : say('Outside the cut for the top board, {margin} behind {name}, who has the {seats} seat.', {
          margin,
          name,
          seats: ordinal(seats),
        });
  return { side, gap, rival: rival.player, sentence };
}

function marginInWords(gap: number): string {
  if (gap === 0) return say('a tie-break');
  const rounded = Number(decimal(gap, 2));
  return rounded === 0
    ? say('less than 0.01 points')
    : say('{count, plural, one {# point} other {# points}}', { count: rounded });
}
