import type { Lettering } from './outline.ts';

const SPARE_LETTERS = 1;
const SMALLEST = 0.78;

/** The room on the map was found for the English name. Another is wrapped to fit it, and made smaller if it must be. */
export function fitted(name: string, room: Lettering): { lines: readonly string[]; scale: number } {
  if (room.lines.join(' ').replace('- ', '') === name) return { lines: room.lines, scale: 1 };
  const width = widthOf(room.lines) + SPARE_LETTERS;
  const wrappings = [...name.matchAll(/[ -]/g)].map(({ index }) => [
    name.slice(0, index + 1).trim(),
    name.slice(index + 1),
  ]);
  const [narrowest = [name]] = wrappings.sort((a, b) => widthOf(a) - widthOf(b));
  const longestLine = room.lines.length > 1 ? width : width / SMALLEST;
  const lines = name.length <= longestLine ? [name] : narrowest;
  return { lines, scale: Math.min(Math.max(width / widthOf(lines), SMALLEST), 1) };
}

function widthOf(lines: readonly string[]): number {
  return Math.max(...lines.map((line) => line.length));
}
