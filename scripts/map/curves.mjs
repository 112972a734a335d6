function between(from, to, share) {
  return from.map((value, axis) => value + (to[axis] - value) * share);
}

/** A Catmull-Rom curve through the points, in short steps. */
export function curved(points) {
  const steps = points.slice(1).flatMap((to, index) => {
    const from = points[index];
    const before = points[index - 1] ?? from;
    const after = points[index + 2] ?? to;
    const leaving = from.map((value, axis) => value + (to[axis] - before[axis]) / 6);
    const arriving = to.map((value, axis) => value - (after[axis] - from[axis]) / 6);
    const count = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / 2);
    return Array.from({ length: count }, (_, step) => bezier([from, leaving, arriving, to], step / count));
  });
  return [...steps, points.at(-1)];
}

function bezier(points, share) {
  if (points.length === 1) return points[0];
  const fewer = points.slice(1).map((point, index) => between(points[index], point, share));
  return bezier(fewer, share);
}

/** Meanders like a frontier. The shift depends on the place alone, so lines that met still meet. */
export function wandering(line) {
  return line.map(([x, y]) => [
    x + 1.5 * Math.sin(y / 6.1 + x / 17) + 0.8 * Math.sin(y / 2.9 - x / 11),
    y + 1.5 * Math.sin(x / 6.7 - y / 19) + 0.8 * Math.sin(x / 3.1 + y / 13),
  ]);
}

/** Douglas-Peucker. */
export function simplified(line, tolerance) {
  const [from, to] = [line[0], line.at(-1)];
  const distances = line.map((point) => distanceFromLine(point, from, to));
  const most = distances.reduce((first, second) => Math.max(first, second));
  if (most <= tolerance) return [from, to];
  const split = distances.indexOf(most);
  const head = simplified(line.slice(0, split + 1), tolerance);
  return [...head, ...simplified(line.slice(split), tolerance).slice(1)];
}

function distanceFromLine([x, y], [fromX, fromY], [toX, toY]) {
  const length = Math.hypot(toX - fromX, toY - fromY);
  if (length === 0) return Math.hypot(x - fromX, y - fromY);
  return Math.abs((toX - fromX) * (y - fromY) - (toY - fromY) * (x - fromX)) / length;
}

/** Path data in whole numbers, each point relative to the one before. */
export function formatLine(line) {
  const points = line.map((point) => point.map(Math.round));
  const steps = points.slice(1).map(([x, y], index) => [x - points[index][0], y - points[index][1]]);
  const moves = steps.filter(([across, down]) => across !== 0 || down !== 0);
  return moves.length === 0 ? '' : `M${points[0].join(' ')}l${moves.flat().join(' ')}`.replaceAll(' -', '-');
}
