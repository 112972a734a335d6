import { comparePoints } from '../../scoring/score.ts';
import { type Message, say } from '../../words/message.ts';
import type { PlayerId, PublicPlayer } from '../player.ts';
import { isEligible } from '../player.ts';
import type { Standings } from '../standings/standings.ts';
import type { PublicTournament } from '../tournament.ts';
import { nextStage, STAGE_NAMES } from './stage.ts';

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
 * From the last seat of the next stage. Null unless there is one, a game has been scored, and the player could qualify.
 * Only the director knows who has `declined`.
 */
export function distanceFromCut(
  tournament: PublicTournament,
  standings: Standings,
  player: PlayerId,
  declined: ReadonlySet<PlayerId> = new Set(),
): CutDistance | null {
  const next = nextStage(tournament);
  if (!next) return null;
  const { rows } = standings.rankings.find(({ ranking }) => ranking.id === next.qualifyBy) ?? standings;
  const contenders = rows.filter((row) => isEligible(row.player) && !declined.has(row.player.id));
  const row = contenders.find((contender) => contender.player.id === player);
  if (!row || contenders.every(({ games }) => games.length === 0)) return null;
  const stage = STAGE_NAMES[next.kind];
  const side = contenders.indexOf(row) < next.seats ? 'inside' : 'outside';
  const rival = contenders[side === 'inside' ? next.seats : next.seats - 1];
  if (!rival)
    return {
      side,
      gap: 0,
      rival: null,
      sentence: say('Qualifies for {stage}: it has seats for everyone.', { stage }),
    };
  const { name } = rival.player;
  if (rival.rank === row.rank) {
    const sentence = say('Tied with {name} for the last seat that qualifies for {stage}.', { name, stage });
    return { side: 'level', gap: 0, rival: rival.player, sentence };
  }
  const gap = Math.abs(comparePoints(row.total, rival.total));
  const sentence = (side === 'inside' ? leadInWords : shortfallInWords)(gap, name, stage);
  return { side, gap, rival: rival.player, sentence };
}

function leadInWords(gap: number, name: string, stage: Message): Message {
  return gap === 0
    ? say('Qualifies for {stage} so far, by a tie-break over {name}, the first player who does not.', {
        stage,
        name,
      })
    : say('Qualifies for {stage} so far, {margin} ahead of {name}, the first player who does not.', {
        stage,
        margin: marginInWords(gap),
        name,
      });
}

function shortfallInWords(gap: number, name: string, stage: Message): Message {
  return gap === 0
    ? say('Does not qualify for {stage} so far: {name} has the last seat, by a tie-break.', { stage, name })
    : say('Does not qualify for {stage} so far: {margin} behind {name}, who has the last seat.', {
        stage,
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
