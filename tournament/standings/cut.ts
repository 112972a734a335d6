import { comparePoints } from '../../scoring/score.ts';
import { type Message, say } from '../../words/message.ts';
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
  readonly sentence: Message;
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
    return {
      side,
      gap: 0,
      rival: null,
      sentence: say('Qualifies for the top board: it has seats for everyone.'),
    };
  const { name } = rival.player;
  if (rival.rank === row.rank) {
    const sentence = say('Tied with {name} for the last seat on the top board.', { name });
    return { side: 'level', gap: 0, rival: rival.player, sentence };
  }
  const gap = Math.abs(comparePoints(row.total, rival.total));
  const sentence = side === 'inside' ? leadInWords(gap, name) : shortfallInWords(gap, name);
  return { side, gap, rival: rival.player, sentence };
}

function leadInWords(gap: number, name: string): Message {
  return gap === 0
    ? say('Qualifies for the top board so far, by a tie-break over {name}, the first player who does not.', {
        name,
      })
    : say('Qualifies for the top board so far, {margin} ahead of {name}, the first player who does not.', {
        margin: marginInWords(gap),
        name,
      });
}

function shortfallInWords(gap: number, name: string): Message {
  return gap === 0
    ? say('Does not qualify for the top board so far: {name} has the last seat, by a tie-break.', { name })
    : say('Does not qualify for the top board so far: {margin} behind {name}, who has the last seat.', {
        margin: marginInWords(gap),
        name,
      });
}

function marginInWords(gap: number): Message {
  const rounded = Number(gap.toFixed(2));
  return rounded === 0
    ? say('less than 0.01 points')
    : say('{count, plural, one {# point} other {# points}}', { count: rounded });
}
