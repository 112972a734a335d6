import { STANDARD } from '../../diplomacy/standard.ts';
import { type ByPower, type Power, sideOf } from '../../diplomacy/variant.ts';

interface Livery {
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
  readonly shallows: string | null;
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
  livery(power: Power): Livery;
}

const PARCHMENT = '#f3e9cf';
const INK = '#2b2419';
const WHITE = '#ffffff';
const BLACK = '#000000';

// Diluting the customary colours would leave England like Russia, and France like the sea.
const TINTS: ByPower<string> = {
  austria: '#eeae9c',
  england: '#aeb7df',
  france: '#c4e4f8',
  germany: '#c8c4bf',
  italy: '#b5d8a6',
  russia: '#dfc8de',
  turkey: '#f3d97e',
};

export const SCREEN: Palette = {
  sea: '#98bcc3',
  shallows: WHITE,
  seaBorder: '#4f7c8a',
  seaName: '#173d4c',
  land: PARCHMENT,
  impassable: '#aca483',
  border: '#8d7c5e',
  coast: '#3f5358',
  ink: INK,
  halo: '#fffcf2',
  alarm: '#d0101c',
  livery(power) {
    const colour = sideOf(STANDARD, power)?.colour ?? INK;
    const isPale = brightness(colour) > 135;
    return {
      letter: letterOf(power),
      body: colour,
      lettering: isPale ? BLACK : WHITE,
      line: darkened(colour, isPale ? 0.55 : 0.72),
      tint: TINTS[power] ?? PARCHMENT,
    };
  },
};

// A laser printer keeps black lines and two well-parted greys; it loses anything subtler.
export const PAPER: Palette = {
  sea: '#e0e0e0',
  shallows: null,
  seaBorder: '#555555',
  seaName: BLACK,
  land: WHITE,
  impassable: '#a0a0a0',
  border: '#333333',
  coast: BLACK,
  ink: BLACK,
  halo: WHITE,
  alarm: BLACK,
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

function darkened(colour: string, share: number): string {
  const channels = channelsOf(colour).map((value) => value * share);
  return `#${channels.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;
}
