// Turns a projector's pages, by itself and by keys. The state is kept outside what a live update replaces.
import { REFRESHED } from './signals.ts';

const SLIDE_MS = 10_000;
const KEYS_MS = 4000;

/** A presenter's clicker sends PageUp and PageDown, and its third button a full stop or a B. */
const TURNS: Readonly<Record<string, number>> = {
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
};
const PAUSES = [' ', '.', 'b', 'B'];

const { classList } = document.body;
let place = { showing: '', key: '', index: 0 };
let turning: number | undefined;
let telling: number | undefined;

function slides(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>('.slide')];
}

function show(index: number): void {
  const all = slides();
  for (const [other, slide] of all.entries()) slide.hidden = other !== index;
  const { showing = '', key = '' } = all[index]?.dataset ?? {};
  place = { showing, key, index };
}

/** The page that it comes to gets its full time. */
function turn(by: number): void {
  const count = Math.max(1, slides().length);
  show((place.index + by + count) % count);
  clearTimeout(turning);
  if (!classList.contains('paused')) turning = window.setTimeout(() => turn(1), SLIDE_MS);
}

function tellKeys(): void {
  classList.add('telling-keys');
  clearTimeout(telling);
  telling = window.setTimeout(() => classList.remove('telling-keys'), KEYS_MS);
}

/** Whatever the director switches to starts at its first page. Any other news leaves the page and the pause alone. */
function follow(): void {
  const all = slides();
  if (all[0]?.dataset.showing === place.showing) {
    const same = all.findIndex(({ dataset }) => dataset.key === place.key);
    show(same >= 0 ? same : Math.min(place.index, all.length - 1));
    return;
  }
  classList.remove('paused');
  show(0);
  turn(0);
  if (all.length > 1) tellKeys();
}

function obey(event: KeyboardEvent): void {
  const { key, target } = event;
  const isPause = PAUSES.includes(key);
  const pressesButton = key === ' ' && target instanceof HTMLButtonElement;
  if (event.altKey || event.ctrlKey || event.metaKey || pressesButton || !(isPause || key in TURNS)) return;
  event.preventDefault();
  if (isPause && !event.repeat) classList.toggle('paused');
  turn(TURNS[key] ?? 0);
  tellKeys();
}

export function startSlides(): void {
  document.addEventListener(REFRESHED, follow);
  document.addEventListener('keydown', obey);
  // A button that was clicked would keep the focus, and take the space bar.
  document.addEventListener('click', ({ target, detail }) => {
    if (detail > 0 && target instanceof HTMLButtonElement) target.blur();
  });
  follow();
}
