import {
  type BoardResult,
  eliminationYear,
  lastYear,
  recordedYears,
  undatedEliminations,
} from '../../diplomacy/result.ts';
import { countYears, type Power, powerName, type Variant } from '../../diplomacy/variant.ts';
import { byCentres } from '../../scoring/pieces/places.ts';
import { positionOf } from '../../scoring/position.ts';
import { comparePoints } from '../../scoring/score.ts';
import { scoreBoard } from '../../scoring/score-board.ts';
import type { ScoringSystem } from '../../scoring/system.ts';
import { allOf, type Message, say, sentences } from '../../words/message.ts';
import type { BoardId, PublicBoard } from '../board.ts';
import { boardCalled } from '../board-name.ts';
import type { PlacedPublicBoard } from '../lookup.ts';
import { allBoards, variantOf } from '../lookup.ts';
import { rotationOf } from '../rotation/rotation.ts';
import { boardMisfit } from '../setup/suitable-systems.ts';
import type { PublicTournament } from '../tournament.ts';
import { systemFor } from './board-scores.ts';
import { topBoardOrder } from './top-board-order.ts';

interface MissingFact {
  readonly board: BoardId;
  readonly boardName: string;
  readonly code: 'undated-elimination' | 'missing-year' | 'unsuitable-system';
  readonly message: Message;
}

/** Only what could change a score, or a place that the top board decides. */
export function missingFacts(tournament: PublicTournament): MissingFact[] {
  return allBoards(tournament).flatMap(({ round, board }) => {
    if (variantOf(tournament, board).rotation) return missingPeriods(tournament, board);
    const system = systemFor(tournament, round, board);
    return [
      ...missingSystem(tournament, { round, board }),
      ...missingDates(tournament, board, system),
      ...missingYears(tournament, board, system),
    ];
  });
}

function missingSystem(tournament: PublicTournament, placed: PlacedPublicBoard): MissingFact[] {
  const why = boardMisfit(tournament, placed);
  if (why === null) return [];
  const { id, name } = placed.board;
  const message = sentences(
    say('The scores on board {board} may be misleading.', { board: boardCalled(name) }),
    why,
    say('Choose another system in the board’s settings.'),
  );
  return [{ board: id, boardName: name, code: 'unsuitable-system', message }];
}

function missingPeriods(tournament: PublicTournament, board: PublicBoard): MissingFact[] {
  const years = rotationOf(tournament, board)?.missingYears ?? [];
  if (years.length === 0) return [];
  const message = say(
    'Board {board} has no counts for {years}. Its points and moves depend on them, so enter them. Until then, the points are incomplete.',
    { board: boardCalled(board.name), years: allOf(years) },
  );
  return [{ board: board.id, boardName: board.name, code: 'missing-year', message }];
}

/** The powers whose unknown year of elimination could change a score, and those for which it could change a place. */
export function datesThatMatter(
  tournament: PublicTournament,
  board: PublicBoard,
  system: ScoringSystem,
): { forScores: Power[]; forPlaces: Power[] } {
  const variant = variantOf(tournament, board);
  const mattersIf = (differs: (result: BoardResult) => boolean): Power[] =>
    undatedEliminations(board.result, variant).filter((power) =>
      differs(outAtTheEarliest(board.result, power, variant)),
    );
  return {
    forScores: mattersIf((result) => scoresDiffer(system, board.result, result, variant)),
    forPlaces: mattersIf(
      (result) => decidedPlaces(tournament, board) !== decidedPlaces(tournament, { ...board, result }),
    ),
  };
}

function missingDates(
  tournament: PublicTournament,
  board: PublicBoard,
  system: ScoringSystem,
): MissingFact[] {
  const variant = variantOf(tournament, board);
  const { forScores, forPlaces } = datesThatMatter(tournament, board, system);
  const powers = forScores.length > 0 ? forScores : forPlaces;
  if (powers.length === 0) return [];
  const names = allOf(powers.map((power) => powerName(variant, power)));
  const taken = allOf([...new Set(powers.flatMap((power) => eliminationYear(board.result, power) ?? []))]);
  const message = sentences(
    say(
      'Board {board} does not say when {powers} {powers_count, plural, one {was} other {were}} eliminated.',
      { board: boardCalled(board.name), powers: names },
    ),
    forScores.length > 0
      ? say('This affects the scores under {system}.', { system: system.name })
      : say('This affects the order of the top board.'),
    say(
      '{count, plural, one {Enter the year. Until then, it counts as {years}.} other {Enter the years. Until then, they count as {years}.}}',
      { count: powers.length, years: taken },
    ),
  );
  return [{ board: board.id, boardName: board.name, code: 'undated-elimination', message }];
}

/** Scoring takes the latest year that is possible, so this is the other extreme. */
function outAtTheEarliest(result: BoardResult, power: Power, variant: Variant): BoardResult {
  const lastSeen = recordedYears(result).findLast((year) => result.centres[year]?.[power] !== 0);
  const earliest = lastSeen === undefined ? variant.firstCountYear : lastSeen + variant.yearsBetweenCounts;
  return { ...result, eliminated: { ...result.eliminated, [power]: earliest } };
}

function scoresDiffer(system: ScoringSystem, a: BoardResult, b: BoardResult, variant: Variant): boolean {
  const [first, second] = [a, b].map((result) => scoreBoard(system, result, variant));
  return variant.sides.some(
    ({ id }) => comparePoints(first?.[id]?.points ?? 0, second?.[id]?.points ?? 0) !== 0,
  );
}

function decidedPlaces(tournament: PublicTournament, board: PublicBoard): string {
  const order = board.top ? topBoardOrder(tournament, board).slice(0, board.top.decides) : [];
  return order.map(({ place, power }) => `${place} ${power}`).join();
}

function missingYears(
  tournament: PublicTournament,
  board: PublicBoard,
  system: ScoringSystem,
): MissingFact[] {
  const variant = variantOf(tournament, board);
  const position = system.readsHistory ? positionOf(board.result, variant) : null;
  if (!position) return [];
  const { centres } = board.result;
  const years = countYears(variant, lastYear(board.result) ?? 0);
  const gap = years.findLast((year) => !centres[year]);
  if (gap === undefined) return [];
  const since = recordedYears(board.result).filter((year) => year > gap);
  const level = position.powers.filter((power) =>
    position.powers.some(
      (other) =>
        other !== power &&
        byCentres(power, other) === 0 &&
        since.every((year) => centres[year]?.[power.id] === centres[year]?.[other.id]),
    ),
  );
  if (level.length === 0) return [];
  const names = allOf(level.map(({ id }) => powerName(variant, id)));
  const message = say(
    'Board {board} has no counts for {year}. {system} needs them to decide the places of {powers}. Enter that year. Until then, only the recorded years are compared.',
    { board: boardCalled(board.name), year: gap, system: system.name, powers: names },
  );
  return [{ board: board.id, boardName: board.name, code: 'missing-year', message }];
}
