import type { Render } from '../../words/message.ts';
import { type Attributes, type Child, element, type Svg } from '../svg.ts';

export interface ChartOptions {
  readonly render: Render;
  /** `paper` is grey, with every colour spelt out. `screen`, the default, takes its text colour from the page. */
  readonly ink?: 'screen' | 'paper';
}

export interface Ink {
  /** For text and axes. */
  readonly plain: string;
  /** What to draw the `index`th series with, given its customary colour. */
  colour(customary: string, index: number): string;
}

export const CHART_WIDTH = 340;
const TEXT_SIZE = 11;

const GREYS = ['#000000', '#6b6b6b', '#333333'];

const PAPER: Ink = { plain: '#000000', colour: (_, index) => GREYS[index % GREYS.length] ?? '#000000' };
const SCREEN: Ink = { plain: 'currentColor', colour: onLightOrDark };

export function inkFor({ ink }: ChartOptions): Ink {
  return ink === 'paper' ? PAPER : SCREEN;
}

/** Text whose middle, not its baseline, is at `y`. */
export function label(ink: Ink, x: number, y: number, attributes: Attributes, ...words: Child[]): Svg {
  const placing = { x, y: y + TEXT_SIZE * 0.35, 'font-size': TEXT_SIZE, fill: ink.plain };
  return element('text', { ...placing, ...attributes }, words);
}

export const FAINT: Attributes = { 'fill-opacity': 0.7 };
export const BOLD: Attributes = { 'font-weight': 'bold' };

/** A generous guess, as the font is the reader's. */
export function textWidth(text: string): number {
  return [...text].reduce((width, character) => width + characterWidth(character), 0) * TEXT_SIZE;
}

function characterWidth(character: string): number {
  if (/[\u2e80-\u{10ffff}MWmw@%…ЖШЩЮжшщю]/u.test(character)) return 1;
  if (/[ijlftr.,'’ ]/.test(character)) return 0.38;
  return /\p{Lu}/u.test(character) ? 0.74 : 0.64;
}

export function shortened(text: string, width: number): string {
  if (textWidth(text) <= width) return text;
  const kept = [...text];
  while (kept.length > 1 && textWidth(`${kept.join('')}…`) > width) kept.pop();
  return `${kept.join('').trimEnd()}…`;
}

// One picture serves both themes. The least luminance gives 3 to 1 against the dark page.
const LUMINANCE = { least: 0.16, most: 0.42 };

/** The colour, lightened or darkened just enough to show on a light page and on a dark one. */
export function onLightOrDark(colour: string): string {
  let channels = [1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16) || 0);
  while (luminance(channels) < LUMINANCE.least)
    channels = channels.map((value) => Math.min(value * 1.03 + 1, 255));
  while (luminance(channels) > LUMINANCE.most) channels = channels.map((value) => value * 0.98);
  return `#${channels.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;
}

function luminance(channels: readonly number[]): number {
  const [red = 0, green = 0, blue = 0] = channels.map((value) => (value / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
