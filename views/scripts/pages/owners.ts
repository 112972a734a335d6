// Typing a year's column of the ownership grid: one key for each centre.
import { STANDARD } from '../../../diplomacy/standard.ts';

const LETTERS = STANDARD.sides.map(({ letter }) => letter);
const NEUTRAL = ['-', '.', '0'];
const STEPS: Readonly<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1, Backspace: -1 };

function boxes(): HTMLInputElement[] {
  return [...document.querySelectorAll<HTMLInputElement>('.owner-boxes input')];
}

function boxOf({ target }: Event): HTMLInputElement | null {
  return target instanceof HTMLInputElement && target.closest('.owner-boxes') ? target : null;
}

/** At either end it stays where it is, so that Enter still saves. */
function move(from: HTMLInputElement, step: number): HTMLInputElement {
  const all = boxes();
  const box = all[all.indexOf(from) + step] ?? from;
  box.focus();
  box.select();
  return box;
}

/** Anything else is ignored, and does not move on, so that one slip cannot shift the rest. */
function type(first: HTMLInputElement, text: string): void {
  let box = first;
  for (const key of text.toUpperCase()) {
    if (LETTERS.includes(key) || NEUTRAL.includes(key)) box.value = NEUTRAL.includes(key) ? '' : key;
    else if (key !== ' ') continue;
    box = move(box, 1);
  }
  first.dispatchEvent(new Event('input', { bubbles: true }));
}

// Not `keydown`, since a phone's keyboard does not say which key it was.
document.addEventListener('beforeinput', (event) => {
  const box = boxOf(event);
  if (!box || !event.data || !event.cancelable) return;
  event.preventDefault();
  type(box, event.data);
});
document.addEventListener('keydown', (event) => {
  const [box, step] = [boxOf(event), STEPS[event.key]];
  // A box holds several letters only where a keyboard would not be overruled, and those must be deletable.
  if (!box || !step || (event.key === 'Backspace' && box.value.length > 1)) return;
  event.preventDefault();
  move(box, step);
});
document.addEventListener('focusin', (event) => boxOf(event)?.select());
if (!document.getElementById('problem')) boxes()[0]?.focus({ preventScroll: true });
document.documentElement.classList.add('page-scripted');
