// For JSON from a file or from storage, of which nothing can be assumed.

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isText(value: unknown): value is string {
  return typeof value === 'string';
}

export function isOneOf(value: unknown, choices: readonly unknown[]): boolean {
  return choices.includes(value);
}
