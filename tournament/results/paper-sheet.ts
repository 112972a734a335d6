// A finished game's sheet, as it is typed at the desk: its table, its last counts, and how it ended.

import { foldName } from '../../diplomacy/names.ts';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import type { BoardResult, Counts, Ending } from '../../diplomacy/result.ts';
import { lastCounts, lastYear, soloist, survivors } from '../../diplomacy/result.ts';
import type { Variant } from '../../diplomacy/variant.ts';
import { letterKey } from '../../seeding/preferences.ts';
import { anyOf, named, say } from '../../words/message.ts';
import type { PublicBoard } from '../board.ts';
import { boardsInTableOrder } from '../board-call.ts';
import { isSameEnding } from '../endings/precedence.ts';
import type { PlacedPublicBoard } from '../lookup.ts';
import { hasEnded } from '../lookup.ts';
import { isReleased } from '../round.ts';
import type { PublicTournament } from '../tournament.ts';
import { versionOf } from '../version.ts';

export interface PaperSheet {
  readonly year: number;
  readonly counts: Counts;
  readonly eliminated: Counts;
  /** Nothing, a draw's letters, `=` for a draw of all survivors, or `+` and a letter for a concession. */
  readonly ending: string;
}

/** Those of the rounds in play. With none in play, the last round's, so that its last sheet can be corrected. */
export function boardsAwaitingSheets(tournament: PublicTournament): PlacedPublicBoard[] {
  const inPlay = tournament.rounds.filter(({ state }) => state === 'released');
  const rounds = inPlay.length > 0 ? inPlay : tournament.rounds.filter(isReleased).slice(-1);
  return rounds.flatMap((round) => boardsInTableOrder(round).map((board) => ({ round, board })));
}

/** By its table, else by its name, else by the first letters of a table that has a name. */
export function boardAt(tournament: PublicTournament, typed: string): Checked<PlacedPublicBoard> {
  const wanted = foldName(typed);
  if (wanted === '') return refuse('blank', 'table', say('Type the table’s number first.'));
  const tests: ((board: PublicBoard) => boolean)[] = [
    ({ table }) => foldName(table) === wanted,
    ({ name }) => foldName(name) === wanted,
    ({ table }) => /^\D/.test(wanted) && foldName(table).startsWith(wanted),
  ];
  const boards = boardsAwaitingSheets(tournament);
  const found =
    tests.map((test) => boards.filter(({ board }) => test(board))).find((some) => some.length > 0) ?? [];
  const open = found.filter(({ board }) => !hasEnded(tournament, board));
  const [first, ...others] = open.length > 0 ? open : found;
  if (!first)
    return refuse(
      'unknown-table',
      'table',
      say('No board is at table “{typed}”. Check the sheet, or type the board’s name.', { typed }),
    );
  if (others.length > 0) {
    const names = anyOf([first, ...others].map(({ board }) => board.name));
    return refuse(
      'several-boards',
      'table',
      say('Several boards are at table “{typed}”. Type the board’s name: {names}.', { typed, names }),
    );
  }
  return accept(first);
}

/** The sheet's year is the last. Earlier years stay, and so do the eliminations that the sheet agrees with. */
export function resultFromSheet(
  stored: BoardResult,
  sheet: PaperSheet,
  variant: Variant,
): Checked<BoardResult> {
  const { year, counts } = sheet;
  const earlier = Object.entries(stored.centres).filter(([counted]) => Number(counted) < year);
  const stillOut = Object.entries(stored.eliminated).filter(
    ([power, out]) => counts[power] === 0 && out <= year,
  );
  const result = {
    centres: { ...Object.fromEntries(earlier), [year]: counts },
    eliminated: { ...Object.fromEntries(stillOut), ...sheet.eliminated },
    ending: null,
  };
  const ending = parseEnding(sheet.ending, result, variant);
  return ending.ok ? accept({ ...result, ending: ending.value }) : ending;
}

/** Whether the sheet would take away an ending or counts that are stored, as a mistyped table's would. */
export function replacesStored(
  tournament: PublicTournament,
  board: PublicBoard,
  settled: BoardResult,
): boolean {
  const { centres, ending } = board.result;
  const losesCounts = Object.entries(centres).some(
    ([year, counts]) => versionOf(counts) !== versionOf(settled.centres[Number(year)]),
  );
  const isReopened =
    lastYear(board.result) !== lastYear(settled) ||
    (ending !== null && !isSameEnding(ending, settled.ending));
  return losesCounts || (hasEnded(tournament, board) && isReopened);
}

function parseEnding(typed: string, result: BoardResult, variant: Variant): Checked<Ending> {
  const text = typed
    .normalize('NFKC')
    .replace(/[\s,/-]/g, '')
    .toUpperCase();
  if (text === '') return accept({ type: soloist(lastCounts(result), variant) ? 'solo' : 'time' });
  if (text === '=') return accept({ type: 'draw', powers: survivors(result, variant) });
  const letters = [...new Set(text.replace(/^\+/, ''))];
  const sides = letters.flatMap((letter) =>
    variant.sides.filter((side) => side.letter.toUpperCase() === letter),
  );
  const [first] = sides;
  if (!first || sides.length < letters.length)
    return refuse(
      'unknown-power',
      'ending',
      say('“{typed}” is not a list of powers. Use their letters: {known}.', {
        typed,
        known: letterKey(variant),
      }),
    );
  if (text.startsWith('+'))
    return sides.length === 1
      ? accept({ type: 'concession', power: first.id })
      : refuse('no-winner', 'ending', say('A concession goes to one power. Choose which.'));
  if (sides.length > 1) return accept({ type: 'draw', powers: sides.map(({ id }) => id) });
  const message = say(
    'One power is no draw. For a concession to {power}, type “+{letter}”. If time was called, leave the box empty.',
    {
      power: named(first.name),
      letter: first.letter,
    },
  );
  return refuse('one-letter', 'ending', message);
}
