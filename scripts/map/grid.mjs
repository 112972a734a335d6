// The map is cut on a fine grid, so neighbours share their borders exactly.
import { HEIGHT, WIDTH } from './projection.mjs';

export const CELLS_PER_UNIT = 2;
export const COLUMNS = WIDTH * CELLS_PER_UNIT;
export const ROWS = HEIGHT * CELLS_PER_UNIT;

export function emptyGrid() {
  return new Int32Array(COLUMNS * ROWS);
}

/** The index of the cell under a point, or -1 outside the frame. */
export function cellAt([x, y]) {
  if (x < 0 || y < 0 || x >= WIDTH || y >= HEIGHT) return -1;
  return Math.floor(y * CELLS_PER_UNIT) * COLUMNS + Math.floor(x * CELLS_PER_UNIT);
}

export function neighboursOf(cell) {
  const column = cell % COLUMNS;
  const beside = [column > 0 ? cell - 1 : -1, column < COLUMNS - 1 ? cell + 1 : -1];
  return [...beside, cell - COLUMNS, cell + COLUMNS].filter((next) => next >= 0 && next < COLUMNS * ROWS);
}

export function fillRings(grid, rings, value) {
  const edges = rings.flatMap((ring) => ring.map((point, index) => [point, ring.at(index - 1)]));
  for (let row = 0; row < ROWS; row++) {
    const y = (row + 0.5) / CELLS_PER_UNIT;
    const crossings = edges
      .filter(([from, to]) => from[1] < y !== to[1] < y)
      .map(([from, to]) => from[0] + ((y - from[1]) / (to[1] - from[1])) * (to[0] - from[0]))
      .map((x) => row * COLUMNS + Math.min(Math.max(Math.round(x * CELLS_PER_UNIT), 0), COLUMNS))
      .sort((first, second) => first - second);
    for (let index = 0; index < crossings.length; index += 2) {
      grid.fill(value, crossings[index], crossings[index + 1]);
    }
  }
}

export function cellsAlong(line) {
  return line.slice(1).flatMap(([x, y], index) => {
    const [fromX, fromY] = line[index];
    const steps = Math.ceil(Math.hypot(x - fromX, y - fromY) * CELLS_PER_UNIT * 2);
    return Array.from({ length: steps + 1 }, (_, step) =>
      cellAt([fromX + ((x - fromX) * step) / steps, fromY + ((y - fromY) * step) / steps]),
    ).filter((cell) => cell >= 0);
  });
}

/** Each set of connected cells with one value. */
export function patchesOf(grid) {
  const seen = new Uint8Array(grid.length);
  const patches = [];
  for (let start = 0; start < grid.length; start++) {
    if (seen[start]) continue;
    seen[start] = 1;
    const cells = [start];
    for (const cell of cells) {
      for (const next of neighboursOf(cell)) {
        if (seen[next] || grid[next] !== grid[start]) continue;
        seen[next] = 1;
        cells.push(next);
      }
    }
    patches.push({ value: grid[start], cells });
  }
  return patches;
}

/** A function giving the mean of `valueAt` over any box of cells, in constant time. */
export function boxMeans(valueAt) {
  const stride = COLUMNS + 1;
  const sums = new Float64Array(stride * (ROWS + 1));
  for (let row = 0; row < ROWS; row++) {
    let running = 0;
    for (let column = 0; column < COLUMNS; column++) {
      running += valueAt(row * COLUMNS + column);
      sums[(row + 1) * stride + column + 1] = sums[row * stride + column + 1] + running;
    }
  }
  return (left, top, right, bottom) => {
    const [west, east] = [Math.max(left, 0), Math.min(right, COLUMNS)];
    const [north, south] = [Math.max(top, 0) * stride, Math.min(bottom, ROWS) * stride];
    const total = sums[south + east] - sums[south + west] - sums[north + east] + sums[north + west];
    return (total * stride) / ((east - west) * (south - north));
  };
}
