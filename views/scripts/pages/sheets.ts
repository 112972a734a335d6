// Typing one sheet after another: the table, the counts, and perhaps a year or a draw.
import { showTotals } from '../counts.ts';
import { REFRESHED } from '../signals.ts';

const boxes = (): HTMLInputElement[] => [
  ...document.querySelectorAll<HTMLInputElement>('.sheet input:not([type="hidden"], [type="checkbox"])'),
];
const box = (name: string): HTMLInputElement | undefined => boxes().find((each) => each.name === name);

let isYearTyped = false;

/** A board may have its own last year. */
function fillInYear(table: string): void {
  const boards = [...document.querySelectorAll<HTMLElement>('.sheet [data-board]')];
  const typed = table.trim().toLowerCase();
  const board = boards.find(({ dataset }) =>
    [dataset.table, dataset.board].some((known) => known?.toLowerCase() === typed),
  );
  const year = box('year');
  if (year && !isYearTyped) year.value = board?.dataset.year || year.defaultValue;
}

document.addEventListener('keydown', (event) => {
  const { target, key } = event;
  if (!(target instanceof HTMLInputElement) || event.ctrlKey || event.metaKey || event.altKey) return;
  const place = boxes().indexOf(target);
  if (place < 0) return;
  const isEmpty = target.value === '';
  if (key === ' ' || key === ',' || (key === 'Backspace' && isEmpty)) {
    event.preventDefault();
    // A space too many must not skip a count.
    if (key === 'Backspace' || !isEmpty || place > boxes().findIndex(({ name }) => name === 'ending') - 2)
      boxes()[place + (key === 'Backspace' ? -1 : 1)]?.focus();
  } else if (place > 0 && /^[\p{L}=+]$/u.test(key) && target.name !== 'ending') box('ending')?.focus();
});

document.addEventListener('focusin', ({ target }) => {
  if (target instanceof HTMLInputElement && boxes().includes(target)) target.select();
});

document.addEventListener('input', ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  if (target.name === 'year') isYearTyped = true;
  if (target.name === 'table') fillInYear(target.value);
  showTotals();
});

document.addEventListener(REFRESHED, () => {
  showTotals();
  // A refusal has replaced the form, and Enter must still send it.
  if (document.activeElement === document.body) box('table')?.focus({ preventScroll: true });
});

showTotals();
document.documentElement.classList.add('page-scripted');
