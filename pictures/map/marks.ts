import { type Attributes, element, type Svg } from '../svg.ts';
import { type Arc, formatArcs, formatPoint, type Point, stepped, stoppedShort } from './geometry.ts';

export interface Pen {
  readonly colour: string;
  readonly halo: string;
  readonly width: number;
  readonly dashes?: string;
}

const HEAD = { length: 18, halfWidth: 9.5 };

/** A line on a pale casing, so that it shows over any ground and over other lines. */
export function stroke(d: string, { colour, halo, width, dashes }: Pen, more: Attributes = {}): Svg[] {
  return [
    element('path', { d, stroke: halo, 'stroke-width': width + 3, 'stroke-opacity': 0.8 }),
    element('path', { d, stroke: colour, 'stroke-width': width, 'stroke-dasharray': dashes, ...more }),
  ];
}

/** An arrow whose tip stops `gap` short of the end of its way. */
export function arrow(way: readonly Arc[], gap: number, pen: Pen): Svg[] {
  const last = way.at(-1);
  if (!last) return [];
  const tip = stoppedShort(last, gap).to;
  const neck = stoppedShort(last, gap + HEAD.length * 0.8);
  const barbs = [1, -1].map((side) => stepped(tip, neck.to, HEAD.length, side * HEAD.halfWidth));
  const head = `M${[tip, ...barbs].map(formatPoint).join(' ')}z`;
  return [
    element('path', { d: head, stroke: pen.halo, 'stroke-width': 3, 'stroke-opacity': 0.8 }),
    ...stroke(formatArcs([...way.slice(0, -1), neck]), pen),
    element('path', { d: head, fill: pen.colour }),
  ];
}

export function ring([x, y]: Point, radius: number): string {
  const half = (across: number): string => `a${radius} ${radius} 0 1 0 ${across} 0`;
  return `M${formatPoint([x - radius, y])}${half(2 * radius)}${half(-2 * radius)}z`;
}

export function square([x, y]: Point, half: number): string {
  return `M${formatPoint([x - half, y - half])}h${2 * half}v${2 * half}h${-2 * half}z`;
}

export function cross([x, y]: Point, arm: number): string {
  return `M${formatPoint([x - arm, y - arm])}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
}

export function plus([x, y]: Point, arm: number): string {
  return `M${formatPoint([x - arm, y])}h${2 * arm}m${-arm} ${-arm}v${2 * arm}`;
}

/** A short line across the end of an arc. */
export function bar({ control, to }: Arc, arm: number): string {
  return `M${[arm, -arm].map((right) => formatPoint(stepped(to, control, 0, right))).join(' ')}`;
}

export function wave([x, y]: Point): string {
  return `M${formatPoint([x - 21, y])}q3.5 6 7 0t7 0 7 0 7 0 7 0 7 0`;
}
