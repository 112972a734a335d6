// Finds the system and multiplier that give DipTV's scores, and keeps its score wherever they do not.

import { type Accepted, accept, type Problem, problem } from '../../diplomacy/problem.ts';
import { lastCounts, lastYear, NO_RESULT } from '../../diplomacy/result.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import { countYears, type Power } from '../../diplomacy/variant.ts';
import { SUM_OF_SQUARES } from '../../scoring/families/squares.ts';
import { comparePoints } from '../../scoring/score.ts';
import { scoreBoard } from '../../scoring/score-board.ts';
import type { ScoringSystem } from '../../scoring/system.ts';
import { SCORING_SYSTEMS } from '../../scoring/systems.ts';
import type { Board } from '../../tournament/board.ts';
import type { Round } from '../../tournament/round.ts';
import { LIMITS } from '../../tournament/validity/faults.ts';
import { decimal, joined, say } from '../../words/message.ts';
import { commonest, leastBy } from './choosing.ts';
import type { ReadBoard, ReadRound } from './rounds.ts';
import { systemCalled } from './systems.ts';
import { warningOf } from './warnings.ts';

export const AS_PUBLISHED = 'As published on DipTV';

/** How many years either side of a guessed last year are tried. */
const YEARS_TRIED = 15;
/** How many of a round's boards every system is tried on, so that a large event is read in seconds. */
const BOARDS_TRIED = 5;

interface Fit {
  readonly board: Board;
  /** DipTV's score, for each power that ours does not equal. */
  readonly differing: ReadonlyMap<Power, number>;
}

export interface ScoredRounds {
  readonly scoring: string;
  readonly rounds: readonly Round[];
  /** With DipTV's scores on boards in play too, and no counts where it gives no score: what its totals add up. */
  readonly published: readonly Round[];
}

export function scoreRounds(read: readonly ReadRound[]): Accepted<ScoredRounds> {
  const systems = read.map(systemOf);
  const usual = commonest(systems.filter((_, index) => read[index]?.system)) ?? systems[0] ?? SUM_OF_SQUARES;
  const rounds: Round[] = [];
  const published: Round[] = [];
  const allFits: Fit[] = [];
  const renamed = new Map<string, Problem>();
  for (const [index, { round, system: name, boards }] of read.entries()) {
    const system = ((name || boards.length > 0) && systems[index]) || usual;
    const fits = boards.map((board) => bestFit(board, system));
    const scoring = system === usual ? null : system.id;
    const kept = fits.map((fit) => (fit.board.result.ending ? overridden(fit) : fit.board));
    const counted = fits.map((fit, place) =>
      givenScores(boards[place]).length > 0 ? overridden(fit) : { ...fit.board, result: NO_RESULT },
    );
    rounds.push(withSharedMultiplier({ ...round, scoring, boards: kept }));
    published.push({ ...round, scoring, boards: counted });
    allFits.push(...fits);
    if (name && systemCalled(name) !== system) renamed.set(`${name} ${system.id}`, otherSystem(name, system));
  }
  return accept({ scoring: usual.id, rounds, published }, [...renamed.values(), ...scoreWarnings(allFits)]);
}

/** The one that DipTV names, unless we lack it, or another gives every score where it does not. */
function systemOf({ system: name, boards }: ReadRound): ScoringSystem {
  const ended = boards.filter(({ board }) => board.result.ending);
  const misses = (system: ScoringSystem, tried = ended): number =>
    tried.reduce((count, board) => count + bestFit(board, system).differing.size, 0);
  const named = systemCalled(name);
  if (named && misses(named) === 0) return named;
  const nearest =
    leastBy(SCORING_SYSTEMS, (system) => misses(system, ended.slice(0, BOARDS_TRIED))) ?? SUM_OF_SQUARES;
  // One board may fit another system by chance.
  return named && (ended.length < 2 || misses(nearest) > 0) ? named : nearest;
}

/** Where the last year is a guess, the scores may show it, since some systems pay for each year played. */
function bestFit(read: ReadBoard, system: ScoringSystem): Fit {
  const scores = givenScores(read);
  const fits = function* (): Generator<Fit> {
    for (const board of read.isYearGuessed ? inOtherYears(read.board) : [read.board]) {
      const ours = scoreBoard(system, board.result, STANDARD);
      const points = (power: Power): number => ours?.[power]?.points ?? 0;
      for (const multiplier of [1, ...multipliersFor(scores, points)]) {
        const differing = scores.filter(
          ([power, score]) => ours && comparePoints(points(power) * multiplier, score),
        );
        if (multiplier === 1 || differing.length === 0)
          yield { board: { ...board, multiplier }, differing: new Map(differing) };
      }
    }
  };
  return leastBy(fits(), ({ differing }) => differing.size) ?? { board: read.board, differing: new Map() };
}

function givenScores(read: ReadBoard | undefined): [Power, number][] {
  return Object.entries(read?.scores ?? {}).filter(
    (entry): entry is [Power, number] => typeof entry[1] === 'number',
  );
}

/** A round factor, such as 1.5, that takes our score to DipTV's. One score alone shows no factor. */
function multipliersFor(scores: readonly [Power, number][], points: (power: Power) => number): number[] {
  const [first, second] = scores.filter(([power, score]) => score > 0 && points(power) > 0);
  if (!first || !second) return [];
  const factor = Number((first[1] / points(first[0])).toFixed(2));
  return factor > 0 && factor <= LIMITS.factor ? [factor] : [];
}

/** The guess first. */
function inOtherYears(board: Board): Board[] {
  const { result } = board;
  const guess = lastYear(result) ?? STANDARD.firstCountYear;
  const earliest = Math.max(STANDARD.firstCountYear, ...Object.values(result.eliminated));
  return countYears(STANDARD, guess + YEARS_TRIED)
    .filter((year) => year >= earliest)
    .sort((a, b) => Math.abs(a - guess) - Math.abs(b - guess))
    .map((year) => ({ ...board, result: { ...result, centres: { [year]: lastCounts(result) ?? {} } } }));
}

function overridden({ board, differing }: Fit): Board {
  const seats = board.seats.map((seat) => {
    const score = differing.get(seat.power ?? '');
    return score === undefined ? seat : { ...seat, override: { score, reason: AS_PUBLISHED } };
  });
  return { ...board, seats };
}

function withSharedMultiplier(round: Round): Round {
  const [multiplier, other] = new Set(round.boards.map((board) => board.multiplier));
  if (multiplier === undefined || other !== undefined) return round;
  return { ...round, multiplier, boards: round.boards.map((board) => ({ ...board, multiplier: 1 })) };
}

function otherSystem(name: string, system: ScoringSystem): Problem {
  const message = say(
    'DipTV’s scoring system “{name}” was read as {system}, which comes nearest to its scores. Check it under Settings.',
    { name, system: system.name },
  );
  return problem('other-system', '', message);
}

function scoreWarnings(fits: readonly Fit[]): Problem[] {
  const names = (isMeant: (fit: Fit) => unknown): string[] =>
    fits.filter(isMeant).map(({ board }) => board.name);
  const kept = names(({ board, differing }) => board.result.ending && differing.size > 0);
  const inPlay = names(({ board, differing }) => !board.result.ending && differing.size > 0);
  const multiplied = fits
    .filter(({ board }) => board.multiplier !== 1)
    .map(({ board }) => joined(' × ', [board.name, decimal(board.multiplier)]));
  return [
    ...warningOf('multiplied', multiplied, (boards) =>
      say('DipTV’s scores show a multiplier, which was kept: {boards}.', { boards }),
    ),
    ...warningOf('scores-kept', kept, (boards) =>
      say(
        'On these boards some of DipTV’s scores differ from Topboard’s: {boards}. DipTV’s are kept, as scores set by the director, so they will not follow a corrected result.',
        { boards },
      ),
    ),
    ...warningOf('in-play', inPlay, (boards) =>
      say(
        'These boards are in play, so they get Topboard’s provisional scores, which differ from DipTV’s: {boards}.',
        {
          boards,
        },
      ),
    ),
  ];
}
