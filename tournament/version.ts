/**
 * A short fingerprint of a value. A form carries that of the thing it edits, so a stale form is caught
 * without any counter to store, and an undo brings the old version back.
 */
export function versionOf(value: unknown): string {
  const text = JSON.stringify(value, inCanonicalOrder) ?? '';
  let low = 0x811c9dc5;
  let high = 0x1505;
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193);
    high = Math.imul(high, 33) ^ text.charCodeAt(index);
  }
  return (low >>> 0).toString(36) + (high >>> 0).toString(36);
}

function inCanonicalOrder(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const entries: [string, unknown][] = value instanceof Map ? [...value] : Object.entries(value);
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** A random seed that is always the same for the same value. */
export function seedFrom(value: unknown): number {
  return Number.parseInt(versionOf(value).slice(0, 6), 36);
}
