import { allOf, type Message, say } from '../words/message.ts';
import { kept } from './kept.ts';
import { type ByPower, type Power, powerName, powersOf, type Variant } from './variant.ts';

export type Ending =
  | { readonly type: 'solo' }
  | { readonly type: 'concession'; readonly power: Power }
  | { readonly type: 'draw'; readonly powers: readonly Power[] }
  /** Confirmed by the director. Where players rotate it is a win on points, and names the winner's first seat. */
  | { readonly type: 'win'; readonly powers: readonly Power[] }
  | { readonly type: 'time' };

export type Counts = ByPower<number>;

/** What happened on a board, as it was entered. `checkResult` says whether it is possible. */
export interface BoardResult {
  /** By year. Any years may be missing; the latest one is scored. */
  readonly centres: Readonly<Record<number, Counts>>;
  /** The year in which a power went out, where someone gave it. */
  readonly eliminated: ByPower<number>;
  readonly ending: Ending | null;
}

export const NO_RESULT: BoardResult = { centres: {}, eliminated: {}, ending: null };

export const recordedYears = kept((result: BoardResult): readonly number[] =>
  Object.keys(result.centres)
    .map(Number)
    .sort((a, b) => a - b),
);

/** Null until the board has counts: it is not yet a game. */
export function lastYear(result: BoardResult): number | null {
  return recordedYears(result).at(-1) ?? null;
}

export function lastCounts(result: BoardResult): Counts | null {
  const year = lastYear(result);
  return year === null ? null : (result.centres[year] ?? null);
}

export function totalCentres(counts: Counts): number {
  return Object.values(counts).reduce((total, count) => total + count, 0);
}

export function survivors(result: BoardResult, variant: Variant): Power[] {
  const counts = lastCounts(result);
  return powersOf(variant).filter((power) => counts?.[power] !== 0);
}

/** The year given, or else the first that shows the power on nothing. Null for a survivor. */
export function eliminationYear(result: BoardResult, power: Power): number | null {
  const firstOnNothing = recordedYears(result).find((year) => result.centres[year]?.[power] === 0);
  return result.eliminated[power] ?? firstOnNothing ?? null;
}

/** Powers that are out, with no year given and no count from the year before to fix one. */
export function undatedEliminations(result: BoardResult, variant: Variant): Power[] {
  return powersOf(variant).filter((power) => {
    const year = eliminationYear(result, power);
    if (year === null || result.eliminated[power] !== undefined) return false;
    return year > variant.firstCountYear && !result.centres[year - variant.yearsBetweenCounts];
  });
}

/** "out in 1905", or "out by 1909" where only a later count shows it. Null for a survivor. */
export function describeElimination(result: BoardResult, variant: Variant, power: Power): Message | null {
  const year = eliminationYear(result, power);
  if (year === null) return null;
  return undatedEliminations(result, variant).includes(power)
    ? say('out by {year}', { year })
    : say('out in {year}', { year });
}

export function soloist(counts: Counts | null, variant: Variant): Power | null {
  const { winningCount } = variant;
  if (!counts || winningCount === null) return null;
  // A director's own variant may be won with less than half the centres, so two can get there at once.
  const most = Math.max(winningCount, ...Object.values(counts));
  const [leader, equal] = powersOf(variant).filter((power) => counts[power] === most);
  return leader && !equal ? leader : null;
}

/** Null while the board is in play. The winning count ends it whether or not anyone said so. */
export function endingOf(result: BoardResult, variant: Variant): Ending | null {
  const counts = lastCounts(result);
  return soloist(counts, variant) ? { type: 'solo' } : statedEnding(result, variant);
}

/** Where every win is confirmed by the director, a solo can only mean the leader's confirmed win. */
export function statedEnding(result: BoardResult, variant: Variant): Ending | null {
  const { ending } = result;
  if (ending?.type !== 'solo' || variant.winningCount !== null || !variant.confirmedWin) return ending;
  const counts = lastCounts(result) ?? {};
  const largestFirst = powersOf(variant).sort((a, b) => (counts[b] ?? 0) - (counts[a] ?? 0));
  return { type: 'win', powers: largestFirst.slice(0, 1) };
}

export function winners(result: BoardResult, variant: Variant): Power[] {
  const ending = statedEnding(result, variant);
  if (ending?.type === 'concession') return [ending.power];
  if (ending?.type === 'win') return [...ending.powers];
  const alone = soloist(lastCounts(result), variant);
  return alone ? [alone] : [];
}

/** "A 0, E 12, F 5, G 0, I 2, R 3, T 12" */
export function formatCounts(counts: Counts, variant: Variant): string {
  return variant.sides.map(({ id, letter }) => `${letter} ${counts[id]}`).join(', ');
}

/** "Draw between England and Turkey in 1907", "In play, after 1904" */
export function describeResult(result: BoardResult, variant: Variant): Message {
  const year = lastYear(result);
  if (year === null) return say('No counts yet');
  const names = (powers: readonly Power[]): Message =>
    allOf(powers.map((power) => powerName(variant, power)));
  const ending = endingOf(result, variant);
  switch (ending?.type) {
    case undefined:
      return say('In play, after {year}', { year });
    case 'solo':
      return say('Solo by {names} in {year}', { names: names(winners(result, variant)), year });
    case 'win':
      if (variant.rotation)
        return say('Won on points by the player who started as {names}', { names: names(ending.powers) });
      return ending.powers.length > 1
        ? say('Joint win by {names} in {year}', { names: names(ending.powers), year })
        : say('Win by {names} in {year}', { names: names(ending.powers), year });
    case 'concession':
      return say('Conceded to {names} after {year}', { names: names([ending.power]), year });
    case 'draw':
      return say('Draw between {names} after {year}', { names: names(ending.powers), year });
    case 'time':
      return say('Time called after {year}', { year });
  }
}
