// What happened on one board, from the tournament's document and the game's own, if that was given.

import { type Accepted, accept, type Checked, problem, refuse } from '../../diplomacy/problem.ts';
import {
  type BoardResult,
  type Counts,
  type Ending,
  eliminationYear,
  lastCounts,
  lastYear,
  NO_RESULT,
  recordedYears,
  soloist,
  totalCentres,
} from '../../diplomacy/result.ts';
import { checkResult } from '../../diplomacy/result-check.ts';
import { resultWarnings } from '../../diplomacy/result-warnings.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import { type ByPower, byPower, type Power, powersOf } from '../../diplomacy/variant.ts';
import { anyOf, say } from '../../words/message.ts';
import type { DiptvBoard, DiptvGame } from './documents.ts';
import { diptvName, keyedByPower, powerCalled } from './powers.ts';
import { someOf } from './warnings.ts';

export interface ReadResult {
  readonly result: BoardResult;
  /** Neither document gives the year of the last counts. */
  readonly isYearGuessed: boolean;
}

const POWERS = powersOf(STANDARD);
const USUAL_LAST_YEAR = 1907;

/** `isLatest` is for a board of the last round that has any, which alone may be in play without saying so. */
export function readResult(
  board: DiptvBoard,
  game: DiptvGame | undefined,
  isLatest: boolean,
): Checked<ReadResult> {
  const draw = board.draw ?? game?.draw;
  const charted = Object.values(game?.sc_chart ?? {}).flatMap(Object.keys);
  const stranger = [...Object.keys(board.players), ...(draw?.powers ?? []), ...charted].find(
    (name) => !powerCalled(name),
  );
  if (stranger !== undefined) {
    const message = say('There is no power called “{power}” on this board. Use {known}.', {
      power: stranger,
      known: anyOf(POWERS.map((power) => diptvName(STANDARD, power))),
    });
    return refuse('unknown-power', 'file', message);
  }

  const seats = keyedByPower(board.players);
  const chart = chartOf(game);
  const stated = known(byPower(STANDARD, (power) => seats[power]?.final_scs));
  const lastCharted = lastCounts(chart) ?? {};
  if (game && !agrees(board, game, stated, lastCharted)) return OTHER_GAME;
  const final = { ...lastCharted, ...stated };
  const hasNoYear = lastYear(chart) === null && !draw && !game?.is_finished;
  const isOpening = STANDARD.sides.every(({ id, homeCentres }) => final[id] === homeCentres);
  if (Object.keys(final).length === 0 || (isOpening && hasNoYear))
    return accept({ result: NO_RESULT, isYearGuessed: false });

  const eliminated = known(
    byPower(STANDARD, (power) => seats[power]?.elimination_year ?? eliminationYear(chart, power)),
  );
  // A game ends in spring or fall, before that year's count.
  const given = game?.['final-year'] ?? lastYear(chart) ?? (draw?.year ? draw.year - 1 : null);
  const year = Math.max(given ?? USUAL_LAST_YEAR, STANDARD.firstCountYear, ...Object.values(eliminated));
  const isScored = Object.values(seats).some(({ score }) => typeof score === 'number');
  const ending = endingFrom(final, partiesTo(board, draw), game?.is_finished ?? (isScored || !isLatest));
  const bare = checkResult({ centres: { [year]: final }, eliminated, ending }, STANDARD);
  if (!bare.ok) return bare;
  const whole = withEarlierYears(bare.value, chart, year);
  // With a guessed year, what looks unlikely may be only the guess.
  return accept({ result: whole.value, isYearGuessed: given === null }, given === null ? [] : whole.warnings);
}

export const OTHER_GAME = refuse(
  'other-game',
  'file',
  say('Its file does not agree with the tournament’s. Check the file’s name, or save both from DipTV again.'),
);

function agrees(board: DiptvBoard, game: DiptvGame, stated: Counts, charted: Counts): boolean {
  const parties = (draw: DiptvBoard['draw']): string => partiesTo(board, draw).sort().join();
  return (
    POWERS.every((power) => !(power in stated && power in charted) || stated[power] === charted[power]) &&
    (!board.draw || !game.draw || parties(board.draw) === parties(game.draw))
  );
}

/** A chart starts before the first count, and a year in it may show only those who went out. */
function chartOf(game: DiptvGame | undefined): BoardResult {
  const years = Object.entries(game?.sc_chart ?? {})
    .map(([year, counts]): [number, Counts] => [Number(year), known(keyedByPower(counts))])
    .filter(([year, counts]) => year >= STANDARD.firstCountYear && Object.keys(counts).length > 0);
  return { ...NO_RESULT, centres: Object.fromEntries(years) };
}

function known(figures: ByPower<number | null | undefined>): ByPower<number> {
  return Object.fromEntries(
    Object.entries(figures).filter((entry): entry is [Power, number] => typeof entry[1] === 'number'),
  );
}

function partiesTo(board: DiptvBoard, draw: DiptvBoard['draw']): Power[] {
  const names = draw?.powers ?? Object.keys(board.players).filter((name) => board.players[name]?.in_draw);
  return names.flatMap((name) => powerCalled(name) ?? []);
}

function endingFrom(final: Counts, parties: readonly Power[], isFinished: boolean): Ending | null {
  if (soloist(final, STANDARD)) return { type: 'solo' };
  const [power] = parties;
  if (power === undefined) return isFinished ? { type: 'time' } : null;
  return parties.length === 1 ? { type: 'concession', power } : { type: 'draw', powers: parties };
}

/** A year that lacks a count, or cannot have happened, is left out: the board's result does not rest on it. */
function withEarlierYears(bare: BoardResult, chart: BoardResult, last: number): Accepted<BoardResult> {
  let result = bare;
  const leftOut: number[] = [];
  for (const year of recordedYears(chart).filter((earlier) => earlier < last)) {
    const charted = chart.centres[year] ?? {};
    const out = Object.entries(bare.eliminated).filter(([, since]) => since <= year);
    const counts = { ...Object.fromEntries(out.map(([power]) => [power, 0])), ...charted };
    const longer = { ...result, centres: { ...result.centres, [year]: counts } };
    if (checkResult(longer, STANDARD).ok) result = longer;
    else if (totalCentres(charted) > 0) leftOut.push(year);
  }
  const warnings = resultWarnings(result, STANDARD);
  if (leftOut.length === 0) return accept(result, warnings);
  const message = say('The counts for {years} are incomplete or impossible, so they were left out.', {
    years: someOf(leftOut.map(String)),
  });
  return accept(result, [problem('years-left-out', '', message), ...warnings]);
}
