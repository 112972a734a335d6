// The ending of a game played elsewhere. It goes with the last counts, as the recorder's report.

import { countsByYear } from '../../adjudicator/game/replay.ts';
import { type Accepted, accept, type Problem, problem } from '../../diplomacy/problem.ts';
import type { SavedGame } from '../../formats/games/saved-game.ts';
import type { BoardId } from '../../tournament/board.ts';
import { submitReport } from '../../tournament/reports/submit.ts';
import type { Report, Tournament } from '../../tournament/tournament.ts';
import { say, sentences } from '../../words/message.ts';

export function endingReport(board: BoardId, { record, ending }: SavedGame): Report | null {
  const last = Object.entries(countsByYear(record)).at(-1);
  return ending && last
    ? { board, source: 'recorder', year: Number(last[0]), counts: last[1], ending }
    : null;
}

/** Whether the report would tell the tournament something new. One that would be refused gives a warning. */
export function isNews(tournament: Tournament, report: Report | null): Accepted<boolean> {
  if (!report) return accept(false);
  const tried = submitReport(tournament, report);
  return tried.ok
    ? accept(tried.value.tournament !== tournament)
    : accept(false, [endingLeftOut(tried.problem)]);
}

export function endingLeftOut({ message }: Problem): Problem {
  return problem(
    'ending-left-out',
    '',
    sentences(
      say('The game’s ending cannot go to the inbox. If it is right, enter it under Result.'),
      message,
    ),
  );
}
