// Games played elsewhere, from their files to a recorded game and its ending.

import { joinSources } from '../../adjudicator/game/joining.ts';
import type { GameRecord } from '../../adjudicator/game/record.ts';
import { countsByYear, replay } from '../../adjudicator/game/replay.ts';
import { listUnits } from '../../adjudicator/position-lists.ts';
import {
  type Accepted,
  accept,
  type Checked,
  type Problem,
  problem,
  refuse,
} from '../../diplomacy/problem.ts';
import { type Ending, endingOf, lastCounts, NO_RESULT } from '../../diplomacy/result.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import type { Power } from '../../diplomacy/variant.ts';
import { say } from '../../words/message.ts';
import type { GivenText } from '../given-file.ts';
import { isBackstabbrPage, parseBackstabbrPage } from './backstabbr.ts';
import type { GameFile } from './game-file.ts';
import { isPythonGame, parsePythonGame } from './python-game.ts';

export interface SavedGame {
  readonly record: GameRecord;
  /** A draw or a concession. A solo follows from the counts. */
  readonly ending: Ending | null;
}

const NO_WINNERS = problem(
  'no-winners',
  '',
  say('The game is finished, but the file does not say who won or drew. Enter its ending by hand.'),
);
const NO_COUNTS = problem(
  'no-counts',
  '',
  say('The game ended before its first counts, so its ending was left out. Enter its result by hand.'),
);

export function isSavedGame(text: string): boolean {
  return isPythonGame(text) || isBackstabbrPage(text);
}

/** The files of one game, joined to what is recorded of it already. */
export function readSavedGame(files: readonly GivenText[], stored: GameRecord = []): Checked<SavedGame> {
  const parsed: GameFile[] = [];
  const warnings: Problem[] = [];
  for (const { name, text } of files) {
    const inFile = (fault: Problem): Problem => ({
      ...fault,
      message: say('{file}: {problem}', { file: name, problem: fault.message }),
    });
    const file = parseGameFile(text);
    if (!file.ok) return refuse(file.problem.code, 'file', inFile(file.problem).message);
    parsed.push(file.value);
    warnings.push(...file.warnings.map(inFile));
  }
  const joined = joinSources(stored, parsed);
  if (!joined.ok) return joined;
  const { record, finisher } = joined.value;
  const winners = finisher === null ? undefined : parsed[finisher]?.winners;
  const ending = winners ? endingAmong(winners, record) : accept(null);
  return accept({ record, ending: ending.value }, [...warnings, ...joined.warnings, ...ending.warnings]);
}

function parseGameFile(text: string): Checked<GameFile> {
  if (text.trimStart().startsWith('{')) return parsePythonGame(text);
  if (isBackstabbrPage(text) || text.trimStart().startsWith('<')) return parseBackstabbrPage(text);
  return refuse(
    'not-a-game',
    'file',
    say(
      'This is neither a saved Backstabbr page nor a game saved by the Python diplomacy package. Choose another file.',
    ),
  );
}

function endingAmong(winners: readonly Power[], record: GameRecord): Accepted<Ending | null> {
  const counts = lastCounts({ ...NO_RESULT, centres: countsByYear(record) });
  if (!counts) return accept(null, [NO_COUNTS]);
  if (replay(record).winner) return accept(null);
  const powers = winners.filter((power) => counts[power] !== 0);
  const [power, another] = powers;
  if (!power) return accept(null, [NO_WINNERS]);
  return accept(another ? { type: 'draw', powers } : { type: 'concession', power });
}

/** What `topboard preview` prints as `game`. */
export function previewOfGame(files: readonly GivenText[]): Checked<object> {
  const game = readSavedGame(files);
  if (!game.ok) return game;
  const { record, ending } = game.value;
  const { counts: centres, current } = replay(record);
  const preview = {
    centres,
    ending: endingOf({ ...NO_RESULT, centres, ending }, STANDARD) ?? undefined,
    next: current.code,
    units: listUnits(current.position.units),
    corrections: record.slice(1).filter(({ type }) => type === 'position').length,
  };
  return accept(preview, game.warnings);
}
