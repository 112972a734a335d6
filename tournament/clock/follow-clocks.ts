import type { Problem } from '../../diplomacy/problem.ts';
import { joined, type Message } from '../../words/message.ts';
import type { Outcome } from '../change.ts';
import { changed } from '../change.ts';
import { unchanged } from '../editing.ts';
import type { PlacedBoard } from '../lookup.ts';
import type { Tournament } from '../tournament.ts';
import type { TimeCall } from './call-time.ts';
import { callTime, uncallTime } from './call-time.ts';
import type { Clock } from './clock.ts';
import { clockFor } from './clock.ts';
import { isTimeUp } from './reading.ts';

interface ClockEdit {
  readonly before: readonly Clock[];
  readonly after: readonly Clock[];
  readonly now: number;
}

/** Takes back the call where a board's clock is no longer up, and makes it where one now is. */
export function followClocks(tournament: Tournament, { before, after, now }: ClockEdit): Outcome {
  const isUp = (clocks: readonly Clock[], placed: PlacedBoard): boolean => {
    const clock = clockFor(clocks, placed);
    return clock !== undefined && isTimeUp(clock, now);
  };
  const summaries: Message[] = [];
  const warnings: Problem[] = [];
  let current = tournament;
  for (const round of tournament.rounds.filter(({ state }) => state === 'released')) {
    for (const [command, from, to] of [
      [uncallTime, before, after],
      [callTime, after, before],
    ] as const) {
      const except = round.boards
        .filter((board) => !isUp(from, { round, board }) || isUp(to, { round, board }))
        .map(({ id }) => id);
      const outcome = command(current, { round: round.number, except });
      if (!outcome.ok || outcome.value.tournament === current) continue;
      current = outcome.value.tournament;
      summaries.push(outcome.value.summary);
      warnings.push(...outcome.warnings);
    }
  }
  return current === tournament
    ? unchanged('follow-clocks', tournament)
    : changed('follow-clocks', joined('. ', summaries), current, warnings);
}

/** The call that a clock makes when it runs out. A round's leaves the boards that have their own. */
export function timeCallFor({ scope }: Clock, clocks: readonly Clock[]): TimeCall {
  const except = clocks.flatMap((other) => ('board' in other.scope ? [other.scope.board] : []));
  return 'round' in scope ? { ...scope, except } : scope;
}
