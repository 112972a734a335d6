import type { GameRecord } from '../../adjudicator/game/record.ts';
import { resultsFor } from '../../adjudicator/outcome-words.ts';
import { POWERS } from '../../adjudicator/position.ts';
import type { PhaseReport } from '../../adjudicator/report.ts';
import { readGame } from '../../db/games.ts';
import type { Checked } from '../../diplomacy/problem.ts';
import { refuse } from '../../diplomacy/problem.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import type { PublicBoard } from '../../tournament/board.ts';
import { needPlayableBoard } from '../../tournament/results/settle.ts';
import { visibleGame } from '../../tournament/views/game-view.ts';
import { say } from '../../words/message.ts';
import type { Visit } from '../http/visit.ts';
import { type Chip, chipOf } from '../presenters/power.ts';

export async function gameSeen({ services, view }: Visit, board: PublicBoard): Promise<GameRecord> {
  return visibleGame(view, board, await readGame(services.store, view.tournament.slug, board.id));
}

interface PowerResults {
  readonly chip: Chip;
  readonly results: readonly { label: string; words: string; succeeded: boolean }[];
}

export function shownResults(report: PhaseReport): PowerResults[] {
  return POWERS.map((power) => ({
    chip: chipOf(STANDARD, power),
    results: resultsFor(report, power),
  })).filter(({ results }) => results.length > 0);
}

export function recordingRefusal({ tournament, placed: { board } }: Visit): Checked<unknown> {
  if (board.variant !== STANDARD.id)
    return refuse(
      'not-standard',
      '',
      say('Only the standard game is adjudicated. Report this board’s counts from its table link.'),
    );
  return needPlayableBoard(tournament, board.id);
}
