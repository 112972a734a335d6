import { type Problem, problem, refuse } from '../../diplomacy/problem.ts';
import { lastYear } from '../../diplomacy/result.ts';
import { say, sayAs } from '../../words/message.ts';
import type { Board, BoardId } from '../board.ts';
import { boardCalled } from '../board-name.ts';
import { changed, type Outcome } from '../change.ts';
import { needBoard, staleRefusal, unchanged, withBoard } from '../editing.ts';
import { lastYearFor } from '../endings/last-year.ts';
import type { PlacedBoard } from '../lookup.ts';
import { findBoardNamed, hasEnded } from '../lookup.ts';
import { isReleased } from '../round.ts';
import type { Tournament } from '../tournament.ts';
import { boardFaults } from '../validity/boards.ts';
import { firstRefusal, tidyText } from '../validity/faults.ts';
import { versionOf } from '../version.ts';
import {
  describeDifferences,
  flagPart,
  languagePart,
  numberPart,
  systemPart,
  textPart,
  type Wording,
} from './differences.ts';
import { boardMisfit, misfitRefusal } from './suitable-systems.ts';

type BoardSettings = Pick<
  Board,
  'name' | 'table' | 'language' | 'scoring' | 'multiplier' | 'lastYear' | 'counts'
>;

interface BoardEdit extends BoardSettings {
  readonly board: BoardId;
  readonly version: string;
}

export function boardSettingsVersion(board: Board): string {
  return versionOf(settingsOf(board));
}

export function editBoard(tournament: Tournament, input: BoardEdit): Outcome {
  const found = needBoard(tournament, input.board);
  if (!found.ok) return found;
  const { round, board } = found.value;
  const edited = { ...board, ...settingsOf(input), name: tidyText(input.name), table: tidyText(input.table) };
  if (boardSettingsVersion(edited) === boardSettingsVersion(board))
    return unchanged('edit-board', tournament);
  if (input.version !== boardSettingsVersion(board))
    return staleRefusal(say('the settings of board {board}', { board: boardCalled(board.name) }));
  const refusal = firstRefusal(boardFaults(tournament, edited));
  if (refusal) return refusal;
  const isNewSystem = edited.scoring !== board.scoring;
  const unsuitable = isNewSystem && misfitRefusal(boardMisfit(tournament, { round, board: edited }));
  if (unsuitable) return unsuitable;
  const sameName = findBoardNamed(tournament, edited.name);
  if (sameName && sameName.board !== board) {
    return refuse(
      'name-taken',
      'name',
      say('Round {round} already has a board called “{name}”. Choose another name.', {
        round: sameName.round.number,
        name: edited.name,
      }),
    );
  }
  const differences = describeDifferences(inWords(tournament, board), inWords(tournament, edited));
  const warnings = isReleased(round) && edited.name !== board.name ? [movedAddress(board)] : [];
  return changed(
    'edit-board',
    say('Changed board {board}: {differences}', { board: boardCalled(board.name), differences }),
    withBoard(tournament, edited),
    edited.lastYear === board.lastYear
      ? warnings
      : [...warnings, ...lastYearWarnings(tournament, { round, board: edited })],
  );
}

/** A new last year neither ends a game nor reopens one. */
function lastYearWarnings(tournament: Tournament, placed: PlacedBoard): Problem[] {
  const { board } = placed;
  if (board.timeCalled && !hasEnded(tournament, board)) {
    const message = say(
      'Time has been called on this board. To continue playing, cancel the call on its Votes tab.',
    );
    return [problem('time-called', 'lastYear', message)];
  }
  const year = lastYear(board.result);
  if (year === null) return [];
  const isReached = year >= (lastYearFor(tournament, placed) ?? Infinity);
  if (isReached && !hasEnded(tournament, board)) {
    const message = say('This board already has counts for {year}. To end it there, save its result again.', {
      year,
    });
    return [problem('last-year-reached', 'lastYear', message)];
  }
  if (isReached || board.result.ending?.type !== 'time') return [];
  const message = say(
    'This board has already ended after {year}. To continue playing, correct the result and remove the ending.',
    { year },
  );
  return [problem('stays-ended', 'lastYear', message)];
}

function movedAddress({ name }: Board): Problem {
  return problem(
    'address-changed',
    'name',
    say('A board’s address contains its name, so links to “{name}” no longer work. Print its sheets again.', {
      name,
    }),
  );
}

function settingsOf({
  name,
  table,
  language,
  scoring,
  multiplier,
  lastYear,
  counts,
}: BoardSettings): BoardSettings {
  return { name, table, language, scoring, multiplier, lastYear, counts };
}

function inWords(tournament: Tournament, board: Board): Wording {
  return {
    name: textPart(say('the name'), board.name),
    table: textPart(sayAs('where a board is in the room', 'the table'), board.table),
    language: languagePart(board.language, say('the tournament’s')),
    scoring: systemPart(tournament, board.scoring, say('the round’s')),
    multiplier: numberPart(say('the multiplier'), board.multiplier),
    lastYear: numberPart(say('the last year'), board.lastYear, say('the round’s')),
    counts: flagPart(say('whether it counts'), board.counts),
  };
}
