import {
  type BoardResult,
  eliminationYear,
  lastYear,
  recordedYears,
  survivors,
  winners,
} from '../diplomacy/result.ts';
import { type Power, powersOf, type Variant } from '../diplomacy/variant.ts';

/** How one power stands at the last count. */
export interface PowerPosition {
  readonly id: Power;
  readonly centres: number;
  readonly alive: boolean;
  /** By a solo, a concession or a confirmed win, which every system treats alike. */
  readonly won: boolean;
  readonly inDraw: boolean;
  /** No power has more centres. */
  readonly onTop: boolean;
  /** Years in the game, counting the one in which it went out. */
  readonly played: number;
  /** One fewer than `played`. */
  readonly survived: number;
  /** Its centres in each recorded year, earliest first. */
  readonly history: readonly number[];
}

/** All that a scoring system may know of a board. */
export interface Position {
  readonly powers: readonly PowerPosition[];
  readonly hasWinner: boolean;
  /** 0 on a board that was won. */
  readonly drawSize: number;
  readonly survivors: number;
  /** The highest count, and how many powers are on it. */
  readonly top: number;
  readonly toppers: number;
  /** The highest count less the second highest: 0 on a shared top. */
  readonly lead: number;
  /** The variant's: all the centres on its map, and the count that wins it outright. */
  readonly centreTotal: number;
  readonly winningCount: number | null;
}

/** Null until the board has counts. A board in play stands as if time were called. */
export function positionOf(result: BoardResult, variant: Variant): Position | null {
  const year = lastYear(result);
  if (year === null) return null;
  const years = recordedYears(result);
  const centresOf = (power: Power, counted = year): number => result.centres[counted]?.[power] ?? 0;
  const counts = powersOf(variant).map((power) => centresOf(power));
  const [top = 0, second = 0] = counts.toSorted((a, b) => b - a);
  const won = winners(result, variant);
  const drawn = won.length > 0 ? [] : powersInDraw(result, variant);

  const powers = powersOf(variant).map((id): PowerPosition => {
    const centres = centresOf(id);
    const played = (eliminationYear(result, id) ?? year) - variant.firstYear + 1;
    return {
      id,
      centres,
      alive: centres > 0,
      won: won.includes(id),
      inDraw: drawn.includes(id),
      onTop: centres === top,
      played,
      survived: played - 1,
      history: years.map((counted) => centresOf(id, counted)),
    };
  });
  return {
    powers,
    hasWinner: won.length > 0,
    drawSize: drawn.length,
    survivors: powers.filter((power) => power.alive).length,
    top,
    toppers: powers.filter((power) => power.onTop).length,
    lead: top - second,
    centreTotal: variant.centreTotal,
    winningCount: variant.winningCount,
  };
}

function powersInDraw(result: BoardResult, variant: Variant): readonly Power[] {
  return result.ending?.type === 'draw' ? result.ending.powers : survivors(result, variant);
}
