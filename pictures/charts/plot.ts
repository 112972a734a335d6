import { type Child, element, formatPoints, picture, type Svg } from '../svg.ts';
import { CHART_WIDTH, FAINT, type Ink, label, textWidth } from './ink.ts';
import type { Pen, Point } from './pens.ts';
import { spread } from './spread.ts';

/** The rectangle in which the lines are drawn. */
export interface Plot {
  readonly ink: Ink;
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

export interface Tick {
  readonly at: number;
  readonly text: string;
}

export interface Trace {
  readonly pen: Pen;
  readonly points: readonly Point[];
  /** Its label beside the plot, at the height of its last point. */
  readonly words: (x: number, y: number) => Child;
}

export const LABEL_GAP = 14;

/** From the plot's right edge to the words of a label. */
export const LABEL_INSET = 25;

export function scale(from: number, to: number, start: number, end: number): (value: number) => number {
  return (value) =>
    from === to ? (start + end) / 2 : start + ((value - from) / (to - from)) * (end - start);
}

export function rule({ ink, left, right }: Plot, y: number, opacity: number, dashes?: string): Svg {
  const stroke = {
    stroke: ink.plain,
    'stroke-width': 0.7,
    'stroke-opacity': opacity,
    'stroke-dasharray': dashes,
  };
  return element('line', { x1: left, x2: right, y1: y, y2: y, ...stroke });
}

export function sideAxis(plot: Plot, ticks: readonly Tick[]): Child {
  return ticks.map(({ at, text }) => [
    rule(plot, at, 0.15),
    label(plot.ink, plot.left - 8, at, { ...FAINT, 'text-anchor': 'end' }, text),
  ]);
}

/** Labels as many ticks as fit, at even steps back from the last. */
export function footAxis({ ink, left, right }: Plot, y: number, ticks: readonly Tick[]): Child {
  const widest = Math.max(...ticks.map(({ text }) => textWidth(text))) + 5;
  const step = Math.max(Math.ceil((widest * (ticks.length - 1)) / (right - left)), 1);
  return ticks
    .filter((_, index) => (ticks.length - 1 - index) % step === 0)
    .map(({ at, text }) => label(ink, at, y, { ...FAINT, 'text-anchor': 'middle' }, text));
}

/** The lines, their markers and their labels. Lines that meet are drawn up to `room` apart, so none is hidden. */
export function traces(plot: Plot, all: readonly Trace[], room: number): Child {
  const drawn = all.map((trace) => ({
    ...trace,
    points: trace.points.map((point) => nudged(point, all, room)),
  }));
  const longest = Math.max(...all.map(({ points }) => points.length));
  const size = Math.min(Math.max((plot.right - plot.left) / longest / 5, 1.2), 2.6);
  const heights = spread(
    drawn.map(({ points }) => points.at(-1)?.[1] ?? plot.bottom),
    LABEL_GAP,
    plot.top,
    plot.bottom,
  );
  return [
    drawn.map(({ pen, points }) => points.length > 1 && pen.line(points)),
    drawn.map(({ pen, points }) => points.map((point) => pen.marker(point, size))),
    drawn.map((trace, index) => endLabel(plot, trace, heights[index] ?? plot.bottom)),
  ];
}

function nudged(point: Point, all: readonly Trace[], room: number): Point {
  const [x, y] = point;
  const together = all.flatMap(({ points }) => points.filter((other) => other[0] === x && other[1] === y));
  const step = Math.min(room / together.length, 3);
  return [x, y + (together.indexOf(point) - (together.length - 1) / 2) * step];
}

function endLabel({ ink, right }: Plot, { pen, points, words }: Trace, y: number): Child {
  const [lastX, lastY] = points.at(-1) ?? [0, 0];
  const leader = element('polyline', {
    points: formatPoints([
      [right + 4.5, lastY],
      [right + 12, y],
    ]),
    fill: 'none',
    stroke: ink.plain,
    'stroke-width': 0.6,
    'stroke-opacity': 0.45,
  });
  return [
    Math.abs(lastX - right) < 1 && leader,
    pen.marker([right + 17.5, y], 3.3),
    words(right + LABEL_INSET, y),
  ];
}

export function emptyChart(ink: Ink, message: string): string {
  const words = label(ink, CHART_WIDTH / 2, 20, { ...FAINT, 'text-anchor': 'middle' }, message);
  return picture({ width: CHART_WIDTH, height: 40, label: message }, words);
}
