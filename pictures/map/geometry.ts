export type Point = readonly [x: number, y: number];

export function distance(from: Point, to: Point): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

function between(from: Point, to: Point, share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/** The point reached by going so far from `from` towards `to`, then so far to the right. */
export function stepped(from: Point, to: Point, ahead: number, right = 0): Point {
  const length = distance(from, to) || 1;
  const [across, down] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  return [from[0] + across * ahead - down * right, from[1] + down * ahead + across * right];
}

/** One quadratic curve. */
export interface Arc {
  readonly from: Point;
  readonly control: Point;
  readonly to: Point;
}

/** Bowed to the right, so that two units that swap places have an arrow each. */
export function bowed(from: Point, to: Point, bow: number): Arc {
  const length = distance(from, to);
  return { from, control: stepped(from, to, length / 2, length * bow), to };
}

export function pointOn({ from, control, to }: Arc, share: number): Point {
  return between(between(from, control, share), between(control, to, share), share);
}

/** Without the part that lies within `gap` of its end. A stub is always left. */
export function stoppedShort(arc: Arc, gap: number): Arc {
  let share = 1;
  while (share > 0.2 && distance(pointOn(arc, share), arc.to) < gap) share -= 0.01;
  return { from: arc.from, control: between(arc.from, arc.control, share), to: pointOn(arc, share) };
}

export function formatPoint(point: Point): string {
  return point.map(Math.round).join(' ');
}

export function formatArcs(arcs: readonly Arc[]): string {
  return arcs
    .map(({ from, control, to }) => `M${formatPoint(from)}Q${formatPoint(control)} ${formatPoint(to)}`)
    .join('');
}
