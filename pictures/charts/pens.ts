import { element, formatPoints, type Svg } from '../svg.ts';

export type Point = readonly [x: number, y: number];

/** Each series has a dash and a marker of its own, so that colour is never needed. */
export interface Pen {
  line(points: readonly Point[]): Svg;
  marker(at: Point, size: number): Svg;
}

const DASHES = [null, '7 3', '0.1 3.4', '9 3 0.1 3', '3.5 3.5', '13 3.5', '5 3 0.1 3 0.1 3', '0.1 3 0.1 7'];

function polygon(corners: number, turn: number, ...radii: number[]): Point[] {
  return Array.from({ length: corners }, (_, corner): Point => {
    const angle = 2 * Math.PI * (corner / corners + turn);
    const radius = radii[corner % radii.length] ?? 1;
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
}

// A circle, square, triangle, diamond, downward triangle, star and cross, of about one weight.
const SHAPES: readonly (readonly Point[] | null)[] = [
  null,
  polygon(4, 1 / 8, 1.25),
  polygon(3, 0, 1.4),
  polygon(4, 0, 1.3),
  polygon(3, 1 / 2, 1.4),
  polygon(10, 0, 1.55, 0.68),
  polygon(8, 1 / 8, 1.65, 0.55),
];

export function penFor(index: number, colour: string): Pen {
  const shape = SHAPES[index % SHAPES.length];
  const isHollow = index >= SHAPES.length;
  const paint = isHollow ? { fill: 'none', stroke: colour, 'stroke-width': 1.1 } : { fill: colour };
  return {
    line: (points) =>
      element('polyline', {
        points: formatPoints(points),
        fill: 'none',
        stroke: colour,
        'stroke-width': 1.6,
        'stroke-dasharray': DASHES[index % DASHES.length],
        'stroke-linecap': 'round',
        'stroke-linejoin': 'round',
      }),
    marker: ([x, y], size) =>
      shape
        ? element('polygon', {
            points: formatPoints(shape.map(([dx, dy]) => [x + dx * size, y + dy * size])),
            ...paint,
          })
        : element('circle', { cx: x, cy: y, r: size, ...paint }),
  };
}
