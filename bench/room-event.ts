import { seededRandom } from '../diplomacy/random.ts';
import { newRound } from '../tournament/round.ts';
import type { Tournament } from '../tournament/tournament.ts';
import { eventOf } from './invented-event.ts';
import type { Fields } from './open-page.ts';

export const LEVEL_COUNTS = { austria: 4, england: 5, france: 5, germany: 5, italy: 5, russia: 5, turkey: 5 };

/** Later than any finished game's, so a page that shows a later year shows a report. */
export const YEAR_REACHED = 1910;

/** Round 3 is in play and round 4 is at roll call. */
export function roomEvent(boards: number, trustsReports: boolean): Tournament {
  const event = eventOf(boards * 7, [boards, boards, boards], seededRandom(boards));
  const result = { centres: { [YEAR_REACHED]: LEVEL_COUNTS }, eliminated: {}, ending: null };
  const rounds = event.rounds.map((round) =>
    round.state === 'released'
      ? { ...round, boards: round.boards.map((board) => ({ ...board, result })) }
      : round,
  );
  return {
    ...event,
    rules: { ...event.rules, trustsReports },
    rounds: [...rounds, { ...newRound(4), state: 'roll-call' }],
  };
}

/** A form's counts. They differ from one turn to the next, and so do the scores. */
export function countFields(prefix: string, turn: number): Fields {
  const counts = { ...LEVEL_COUNTS, austria: 6 + (turn % 2), england: 3 - (turn % 2) };
  return Object.fromEntries(Object.entries(counts).map(([power, count]) => [`${prefix}.${power}`, count]));
}
