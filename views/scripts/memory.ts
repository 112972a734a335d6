/** Stands in, until the page is left, where a private mode has no storage. */
const unstored = new Map<string, string>();

function keyFor(what: string): string {
  return `topboard ${document.body.dataset.site} ${what}`;
}

export function recall(what: string): string {
  try {
    return localStorage.getItem(keyFor(what)) ?? '';
  } catch {
    return unstored.get(what) ?? '';
  }
}

export function remember(what: string, value: string): void {
  try {
    localStorage.setItem(keyFor(what), value);
  } catch {
    unstored.set(what, value);
  }
}
