// What a typed result would mean, before it is saved.

import { type Checked, type Problem, refuse } from '../../diplomacy/problem.ts';
import type { BoardResult } from '../../diplomacy/result.ts';
import type { BoardId } from '../../tournament/board.ts';
import { withBoard } from '../../tournament/editing.ts';
import { departures } from '../../tournament/endings/departures.ts';
import type { PlacedPublicBoard } from '../../tournament/lookup.ts';
import { findBoard } from '../../tournament/lookup.ts';
import { departuresVersion } from '../../tournament/results/record.ts';
import { needPlayableBoard, settleResult } from '../../tournament/results/settle.ts';
import { cutWarnings } from '../../tournament/stages/cut.ts';
import { missingFacts } from '../../tournament/standings/missing-facts.ts';
import { seedsDrift } from '../../tournament/top-board/qualification.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { versionOf } from '../../tournament/version.ts';
import type { View } from '../../tournament/views/view.ts';
import { type Message, say, sentences } from '../../words/message.ts';
import type { Warnings } from '../http/notices.ts';
import type { BoardCard } from './board.ts';
import { boardCard } from './board.ts';

export interface ResultPreview extends Warnings {
  /** How the result breaks the event's rules, which the director may allow. */
  readonly departure: { readonly causes: Message; readonly version: string } | null;
  readonly fault: Message | null;
  readonly board: BoardCard;
}

export interface WithPreview {
  readonly preview: ResultPreview | null;
  readonly isDirector: boolean;
}

export function needEnterable({ tournament, concealed }: View, board: BoardId): Checked<PlacedPublicBoard> {
  return concealed.has(board)
    ? refuse(
        'concealed',
        'table',
        say('This board has ended and its result is hidden, so only the director can correct it.'),
      )
    : needPlayableBoard(tournament, board);
}

/** A correction may change who qualified. That reveals the standings, so only the director is told. */
export function unsettledSeeds(view: View, board: BoardId, result: BoardResult): Problem[] {
  if (!view.isDirector) return [];
  const placed = findBoard(view.tournament, board);
  const drifts = (tournament: Tournament): Problem[] => [
    ...cutWarnings(tournament),
    ...seedsDrift(tournament),
  ];
  const drift = placed ? drifts(withBoard(view.tournament, { ...placed.board, result })) : [];
  return versionOf(drift) === versionOf(drifts(view.tournament)) ? [] : drift;
}

export function resultPreview(
  view: View,
  placed: PlacedPublicBoard,
  read: Checked<BoardResult> | null,
): ResultPreview {
  const { tournament } = view;
  const { round, board } = placed;
  const settled = read?.ok ? settleResult(tournament, placed, read.value) : read;
  const result = settled?.ok ? settled.value : board.result;
  const previewed = withBoard(tournament, { ...board, result });
  const missing = missingFacts(previewed).filter((fact) => fact.board === board.id);
  const departing = settled?.ok
    ? departures(tournament, board, result, view.isDirector ? view.tournament.reports : [])
    : [];
  return {
    departure:
      departing.length > 0
        ? {
            causes: sentences(...departing.map(({ message }) => message)),
            version: departuresVersion(departing),
          }
        : null,
    fault: settled && !settled.ok ? settled.problem.message : null,
    warnings: [
      ...(settled?.ok ? settled.warnings : []),
      ...missing,
      ...unsettledSeeds(view, board.id, result),
    ].map((warning) => warning.message),
    board: boardCard(view, { round, board: { ...board, result } }),
  };
}
