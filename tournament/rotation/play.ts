import { type BoardResult, eliminationYear, lastYear } from '../../diplomacy/result.ts';
import { type Power, powerName, powersOf, sideOf, type Variant } from '../../diplomacy/variant.ts';
import { type Score, scoreOf, type Term } from '../../scoring/score.ts';
import { allOf, say } from '../../words/message.ts';
import type { PublicBoard } from '../board.ts';
import { currentPlayer, type Swap, seatOf } from '../board.ts';
import type { PlayerId } from '../player.ts';
import { movesFrom } from './moves.ts';

/** Players score and move after every second year. */
export const PERIOD = 2;

interface Period {
  /** The even year that closed it. */
  readonly year: number;
  /** Two after a swap. */
  readonly countries: readonly Power[];
  readonly points: number;
}

/** Its terms have one line for each period, or two for a period with a swap. */
interface RotatingPlayer extends Score {
  /** The country that they started as, which names them throughout. */
  readonly seat: Power;
  readonly player: PlayerId | null;
  /** Null once they are out. */
  readonly country: Power | null;
  /** Where they go after `dueYear`, as things stand. Null once they are out or the board has ended. */
  readonly next: Power | null;
  readonly outIn: number | null;
  readonly periods: readonly Period[];
}

interface JudgedSwap extends Swap {
  /** It is `undone` if a swapped country went out, and `void` if one of the two was not playing by then. */
  readonly state: 'stands' | 'undone' | 'void';
}

export interface Rotation {
  /** In the order of their first seats. */
  readonly players: readonly RotatingPlayer[];
  /** By first seat. */
  readonly winner: Power | null;
  /** The last even year that was scored: on a board that is won, the year of the win. */
  readonly scoredTo: number | null;
  /** The even year after which they next score and move. Null once the board has ended. */
  readonly dueYear: number | null;
  /** Years that were passed over, whose counts must come before the points can catch up. */
  readonly missingYears: readonly number[];
  readonly swaps: readonly JudgedSwap[];
}

interface Runner {
  readonly seat: Power;
  readonly terms: Term[];
  readonly periods: Period[];
  country: Power;
  /** Who has which country during the odd year, before any swap. */
  opening: Power;
  outIn: number | null;
}

interface Game {
  readonly result: BoardResult;
  readonly variant: Variant;
  readonly swaps: readonly Swap[];
  readonly runners: readonly Runner[];
  readonly states: Map<Swap, JudgedSwap['state']>;
}

/** Replays the board from its counts and swaps. Null unless its variant rotates. */
export function playRotation(board: PublicBoard, variant: Variant): Rotation | null {
  if (!variant.rotation) return null;
  const { result, swaps } = board;
  const runners = powersOf(variant)
    .filter((seat) => seatOf(board, seat)?.player)
    .map((seat): Runner => ({ seat, terms: [], periods: [], country: seat, opening: seat, outIn: null }));
  const game: Game = { result, variant, swaps, runners, states: new Map() };
  let scoredTo: number | null = null;
  let winner: Power | null = null;
  let year = variant.firstYear + PERIOD - 1;
  for (; ; year += PERIOD) {
    swapCountries(game, year);
    if (!canScore(game, year)) break;
    for (const runner of stillIn(game)) scorePeriod(game, runner, year);
    putOut(game, year);
    scoredTo = year;
    winner = clearLeader(game, variant.rotation.winningLead);
    if (winner || (result.ending && result.ending.type !== 'win' && year === lastYear(result))) break;
    moveOn(game, year);
  }
  putOut(game, year);
  const isOver = winner !== null || (result.ending !== null && result.ending.type !== 'win');
  const moves = isOver ? null : movesAfter(game, year);
  const players = runners.map(({ seat, terms, periods, country, outIn }): RotatingPlayer => {
    const held = seatOf(board, seat);
    const now = outIn === null ? country : null;
    const next = (now && moves?.get(now)) ?? null;
    return {
      seat,
      player: held ? currentPlayer(held) : null,
      country: now,
      next,
      outIn,
      periods,
      ...scoreOf(terms),
    };
  });
  return {
    players,
    winner,
    scoredTo,
    dueYear: isOver ? null : year,
    missingYears: winner ? [] : yearsPassedOver(game, year),
    swaps: swaps.map((swap) => ({ ...swap, state: game.states.get(swap) ?? unplayed(swap, year, isOver) })),
  };
}

/** A swap beyond a gap in the counts has yet to be judged. */
function unplayed(swap: Swap, reached: number, isOver: boolean): JudgedSwap['state'] {
  return isOver && swap.year > reached ? 'void' : 'stands';
}

function stillIn({ runners }: Game): Runner[] {
  return runners.filter(({ outIn }) => outIn === null);
}

function isOutBy({ result }: Game, country: Power, year: number): boolean {
  return (eliminationYear(result, country) ?? Number.POSITIVE_INFINITY) <= year;
}

function swapCountries(game: Game, evenYear: number): void {
  for (const swap of game.swaps.filter(({ year }) => year === evenYear - 1)) {
    const [first, second] = stillIn(game).filter(({ seat }) => seat === swap.first || seat === swap.second);
    const lostBy = (year: number): boolean =>
      [first, second].some((runner) => runner && isOutBy(game, runner.country, year));
    if (!first || !second || lostBy(swap.year)) {
      game.states.set(swap, 'void');
    } else if (lostBy(evenYear)) {
      game.states.set(swap, 'undone');
    } else {
      game.states.set(swap, 'stands');
      [first.country, second.country] = [second.country, first.country];
    }
  }
}

/** The odd year's counts matter only to those who swapped after it. */
function canScore(game: Game, year: number): boolean {
  const { centres } = game.result;
  const hasSwap = stillIn(game).some(({ country, opening }) => country !== opening);
  return centres[year] !== undefined && (!hasSwap || centres[year - 1] !== undefined);
}

function scorePeriod(game: Game, runner: Runner, year: number): void {
  const terms = periodTerms(game, runner, year);
  runner.terms.push(...terms);
  runner.periods.push({
    year,
    countries: [...new Set([runner.opening, runner.country])],
    points: scoreOf(terms).points,
  });
}

function periodTerms(game: Game, { opening, country }: Runner, year: number): Term[] {
  if (opening === country) return [gain(game, country, year - PERIOD, year)];
  return [gain(game, opening, year - PERIOD, year - 1), gain(game, country, year - 1, year)];
}

function gain({ result, variant }: Game, country: Power, from: number, to: number): Term {
  const before = result.centres[from]?.[country] ?? sideOf(variant, country)?.homeCentres ?? 0;
  const after = result.centres[to]?.[country] ?? 0;
  const years = to - from === 1 ? to : allOf([from + 1, to]);
  return {
    label: say('{power} in {years}', { power: powerName(variant, country), years }),
    working: `${after} − ${before}`,
    points: after - before,
  };
}

function putOut(game: Game, year: number): void {
  for (const runner of stillIn(game)) {
    if (isOutBy(game, runner.country, year)) runner.outIn = eliminationYear(game.result, runner.country);
  }
}

/** The lead is over those still in, so the last of several players wins whatever the points. */
function clearLeader(game: Game, winningLead: number): Power | null {
  const [first, second] = stillIn(game)
    .map(({ seat, terms }) => ({ seat, points: scoreOf(terms).points }))
    .sort((a, b) => b.points - a.points);
  if (!first || game.runners.length < 2) return null;
  return !second || first.points - second.points >= winningLead ? first.seat : null;
}

function movesAfter(game: Game, year: number): Map<Power, Power> {
  const held = stillIn(game).map(({ country }) => country);
  const eliminated = powersOf(game.variant).filter((country) => isOutBy(game, country, year));
  return movesFrom(held, eliminated, game.variant);
}

function moveOn(game: Game, year: number): void {
  const moves = movesAfter(game, year);
  for (const runner of stillIn(game)) {
    runner.country = moves.get(runner.country) ?? runner.country;
    runner.opening = runner.country;
  }
}

function yearsPassedOver({ result, swaps, states }: Game, stuckAt: number): number[] {
  const years: number[] = [];
  for (let year = stuckAt - 1; year < (lastYear(result) ?? 0); year++) {
    const hasSwap = swaps.some((swap) => swap.year === year && (states.get(swap) ?? 'stands') === 'stands');
    if (!result.centres[year] && ((year - stuckAt) % PERIOD === 0 || hasSwap)) years.push(year);
  }
  return years;
}
