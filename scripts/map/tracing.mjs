import { formatLine, simplified } from './curves.mjs';
import { CELLS_PER_UNIT, COLUMNS, ROWS } from './grid.mjs';

const TOLERANCE = 0.85;
const OUTSIDE = -1;
const STRIDE = COLUMNS + 1;

/** Path data around the cells whose region passes `isInside`. */
export function outlineOf(regions, isInside) {
  const rings = ringsOf(edgesOf(regions, isInside));
  const long = rings.filter((ring) => ring.length > 12);
  return long.map((ring) => `${formatLine(simplifiedRing(regions, ring))}z`).join('');
}

function regionAt(regions, column, row) {
  const isOutside = column < 0 || row < 0 || column >= COLUMNS || row >= ROWS;
  return isOutside ? OUTSIDE : regions[row * COLUMNS + column];
}

/** For each corner of the grid, the corners that the outline goes on to, clockwise. */
function edgesOf(regions, isInside) {
  const edges = new Map();
  const add = (from, to) => edges.set(from, [...(edges.get(from) ?? []), to]);
  const isIn = (column, row) => isInside(regionAt(regions, column, row));
  for (let row = 0; row < ROWS; row++) {
    for (let column = 0; column < COLUMNS; column++) {
      if (!isIn(column, row)) continue;
      const corner = row * STRIDE + column;
      if (!isIn(column, row - 1)) add(corner, corner + 1);
      if (!isIn(column + 1, row)) add(corner + 1, corner + STRIDE + 1);
      if (!isIn(column, row + 1)) add(corner + STRIDE + 1, corner + STRIDE);
      if (!isIn(column - 1, row)) add(corner + STRIDE, corner);
    }
  }
  return edges;
}

function ringsOf(edges) {
  const rings = [];
  for (const [start, onward] of edges) {
    const ring = [];
    for (let corner = start; onward.length > 0 || corner !== start; corner = edges.get(corner).pop()) {
      ring.push(corner);
    }
    rings.push(ring);
  }
  return rings;
}

function isJunction(regions, corner) {
  const [column, row] = [corner % STRIDE, Math.floor(corner / STRIDE)];
  const around = [-1, 0].flatMap((left) => [-1, 0].map((up) => regionAt(regions, column + left, row + up)));
  return new Set(around).size > 2;
}

/** Each stretch between junctions is simplified alone, so both of its sides get the same points. */
function simplifiedRing(regions, ring) {
  const junctions = ring.flatMap((corner, index) => (isJunction(regions, corner) ? [index] : []));
  const stops = junctions.length > 0 ? junctions : [ring.indexOf(Math.min(...ring))];
  const twice = [...ring, ...ring];
  return stops.flatMap((stop, index) => {
    const end = stops[index + 1] ?? stops[0] + ring.length;
    return simplifiedStretch(twice.slice(stop, end + 1));
  });
}

function simplifiedStretch(corners) {
  const isBackwards = (corners[0] - corners.at(-1) || corners[1] - corners.at(-2)) > 0;
  if (isBackwards) return simplifiedStretch(corners.toReversed()).reverse();
  const toPoint = (corner) => [
    (corner % STRIDE) / CELLS_PER_UNIT,
    Math.floor(corner / STRIDE) / CELLS_PER_UNIT,
  ];
  return simplified(corners.map(toPoint), TOLERANCE);
}
