import { STANDARD } from '../../diplomacy/standard.ts';
import { type Power, sideOf } from '../../diplomacy/variant.ts';

export interface Livery {
  readonly letter: string;
  readonly body: string;
  readonly lettering: string;
  /** Dark enough for a thin line over land or sea. */
  readonly line: string;
  /** The land of a centre that the power owns. */
  readonly tint: string;
}

export interface Palette {
  readonly sea: string;
  readonly shallows: string;
  readonly seaBorder: string;
  readonly seaName: string;
  readonly land: string;
  readonly impassable: string;
  readonly border: string;
  readonly coast: string;
  readonly ink: string;
  /** The pale edge that lifts a unit or an arrow off the ground. */
  readonly halo: string;
  readonly alarm: string;
  /** Whether a centre carries its owner's letter, for want of a tint. */
  readonly lettersCentres: boolean;
  livery(power: Power): Livery;
}

const PARCHMENT = '#f3e9cf';
const INK = '#2b2419';
const WHITE = '#ffffff';
const BLACK = '#000000';

export const SCREEN: Palette = {
  sea: '#b3cdd3',
  shallows: '#c6dbdd',
  seaBorder: '#6f97a5',
  seaName: '#2f5869',
  land: PARCHMENT,
  impassable: '#c4bba4',
  border: '#8d7c5e',
  coast: '#55625f',
  ink: INK,
  halo: '#fffcf2',
  alarm: '#d0101c',
  lettersCentres: false,
  livery(power) {
    const colour = sideOf(STANDARD, power)?.colour ?? INK;
    const isPale = brightness(colour) > 135;
    return {
      letter: letterOf(power),
      body: colour,
      lettering: isPale ? BLACK : WHITE,
      line: mixed(colour, BLACK, isPale ? 0.36 : 0.2),
      tint: mixed('#fdf8ec', colour, isPale ? 0.48 : 0.38),
    };
  },
};

// A laser printer keeps black lines and two well-parted greys; it loses anything subtler.
export const PAPER: Palette = {
  sea: '#e0e0e0',
  shallows: '#e0e0e0',
  seaBorder: '#555555',
  seaName: BLACK,
  land: WHITE,
  impassable: '#a0a0a0',
  border: '#333333',
  coast: BLACK,
  ink: BLACK,
  halo: WHITE,
  alarm: BLACK,
  lettersCentres: true,
  livery: (power) => ({
    letter: letterOf(power),
    body: '#222222',
    lettering: WHITE,
    line: BLACK,
    tint: WHITE,
  }),
};

function letterOf(power: Power): string {
  return sideOf(STANDARD, power)?.letter ?? '?';
}

function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16));
}

function brightness(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour);
  return 0.299 * red + 0.587 * green + 0.114 * blue;
}

function mixed(base: string, added: string, share: number): string {
  const others = channelsOf(added);
  const channels = channelsOf(base).map((value, index) => value + ((others[index] ?? value) - value) * share);
  return `#${channels.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;
}
