/** A rectangle on the page, in points from the top left. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function inset(box: Box, sideways: number, upright = sideways): Box {
  return {
    x: box.x + sideways,
    y: box.y + upright,
    width: box.width - 2 * sideways,
    height: box.height - 2 * upright,
  };
}

/** A length in points, or `'rest'` for an equal share of whatever the others leave. */
export type Length = number | 'rest';

type Boxes<Lengths extends readonly Length[]> = { readonly [Index in keyof Lengths]: Box };

export function rows<const Lengths extends readonly Length[]>(
  box: Box,
  heights: Lengths,
  gap = 0,
): Boxes<Lengths> {
  return spans(box.y, box.height, heights, gap).map(([y, height]) => ({
    ...box,
    y,
    height,
  })) as Boxes<Lengths>;
}

export function columns<const Lengths extends readonly Length[]>(
  box: Box,
  widths: Lengths,
  gap = 0,
): Boxes<Lengths> {
  return spans(box.x, box.width, widths, gap).map(([x, width]) => ({ ...box, x, width })) as Boxes<Lengths>;
}

export function equal(count: number): Length[] {
  return Array.from({ length: count }, () => 'rest');
}

/** Left to right, then top to bottom. */
export function grid(box: Box, across: number, down: number, gap = 0): Box[] {
  return rows(box, equal(down), gap).flatMap((row) => columns(row, equal(across), gap));
}

/** Pairs each item with a box, for as long as there are both. */
export function laidOut<T>(items: readonly T[], boxes: readonly Box[]): [T, Box][] {
  return items.flatMap((item, index): [T, Box][] => (boxes[index] ? [[item, boxes[index]]] : []));
}

/** Splits items into pagefuls. No items still make one page, so that no document is empty. */
export function paged<T>(items: readonly T[], perPage: number): T[][] {
  const count = Math.max(1, Math.ceil(items.length / perPage));
  return Array.from({ length: count }, (_, page) => items.slice(page * perPage, (page + 1) * perPage));
}

function spans(start: number, total: number, lengths: readonly Length[], gap: number): [number, number][] {
  const fixed = lengths.reduce<number>((sum, length) => sum + (length === 'rest' ? 0 : length), 0);
  const share =
    (total - fixed - gap * (lengths.length - 1)) / lengths.filter((length) => length === 'rest').length;
  let next = start;
  return lengths.map((length) => {
    const size = length === 'rest' ? share : length;
    next += size + gap;
    return [next - size - gap, size];
  });
}
