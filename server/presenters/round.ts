import { formatStart } from '../../tournament/clock/start-time.ts';
import { hasEnded } from '../../tournament/lookup.ts';
import { isReleased, type PublicRound, ROUND_STATE_NAMES, type RoundState } from '../../tournament/round.ts';
import type { View } from '../../tournament/views/view.ts';
import { say, type Words } from '../../words/message.ts';

export interface RoundLine {
  readonly number: number;
  readonly state: RoundState;
  readonly status: Words;
  readonly starts: Words;
  readonly released: boolean;
  readonly progress: Words;
}

export interface RoundLines {
  readonly rounds: readonly RoundLine[];
}

export function roundLine(view: View, round: PublicRound): RoundLine {
  const { number, state } = round;
  return {
    number,
    state,
    status: ROUND_STATE_NAMES[state],
    starts: formatStart(round.startsAt),
    released: isReleased(round),
    progress: progressOf(view, round),
  };
}

function progressOf({ tournament, concealed }: View, { boards, state }: PublicRound): Words {
  if (boards.length === 0) return '';
  if (state !== 'released' || boards.some((board) => concealed.has(board.id)))
    return say('{count, plural, one {# board} other {# boards}}', { count: boards.length });
  const ended = boards.filter((board) => hasEnded(tournament, board)).length;
  return say('{ended} of {boards, plural, one {# board} other {# boards}} ended', {
    ended,
    boards: boards.length,
  });
}
