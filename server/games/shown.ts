import type { GameRecord } from '../../adjudicator/game/record.ts';
import { type Notation, notationFor } from '../../adjudicator/notation.ts';
import { resultsFor } from '../../adjudicator/outcome-words.ts';
import { POWERS } from '../../adjudicator/position.ts';
import type { PhaseReport } from '../../adjudicator/report.ts';
import { readGame } from '../../db/games.ts';
import type { Checked } from '../../diplomacy/problem.ts';
import { refuse } from '../../diplomacy/problem.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import { drawMap, type Scene } from '../../pictures/map/map.ts';
import type { PublicBoard } from '../../tournament/board.ts';
import { ordersLanguage } from '../../tournament/lookup.ts';
import { needPlayableBoard } from '../../tournament/results/settle.ts';
import { visibleGame } from '../../tournament/views/game-view.ts';
import { type Message, say } from '../../words/message.ts';
import type { Visit } from '../http/visit.ts';
import { type Chip, chipOf } from '../presenters/power.ts';

export async function gameSeen({ services, view }: Visit, board: PublicBoard): Promise<GameRecord> {
  return visibleGame(view, board, await readGame(services.store, view.tournament.slug, board.id));
}

/** How the orders of this board are written. */
export function boardNotation({ tournament, placed }: Visit): Notation {
  return notationFor(ordersLanguage(tournament, placed.board));
}

export interface ShownMap {
  readonly id: string;
  readonly svg: string;
  /** It is redrawn as a form is filled in. */
  readonly previewed: boolean;
}

/** Described in the reader's language, and labelled in that of the orders. */
export function shownMap({ language }: Visit, scene: Scene, notation: Notation): ShownMap {
  return { id: 'map', svg: drawMap(scene, language.text, { language: notation.language }), previewed: false };
}

export interface ShownResult {
  readonly label: string;
  readonly words: Message;
  readonly succeeded: boolean;
}

export interface Results {
  readonly powers: readonly { readonly chip: Chip; readonly results: readonly ShownResult[] }[];
}

export function shownResults(report: PhaseReport, notation: Notation): Results {
  const powers = POWERS.map((power) => ({
    chip: chipOf(STANDARD, power),
    results: resultsFor(report, power, notation).map(({ label, words, succeeded }) => ({
      label,
      words,
      succeeded,
    })),
  }));
  return { powers: powers.filter(({ results }) => results.length > 0) };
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
