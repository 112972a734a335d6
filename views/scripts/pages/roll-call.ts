// The roll call's search. It shows whom Enter would check in, by the same rule as the server's.
import { bestMatches } from '../../../tournament/roster/search.ts';
import { startSendingInPlace } from '../in-place.ts';
import { REFRESHED } from '../signals.ts';

const box = document.querySelector<HTMLInputElement>('[data-roll]');

/** Null while nothing is typed. */
function matches(): HTMLElement[] | null {
  const typed = box?.value.trim();
  if (!typed) return null;
  const rows = [...document.querySelectorAll<HTMLElement>('[data-on-roll]')].map((row) => ({
    row,
    name: row.dataset.onRoll ?? '',
  }));
  return bestMatches(rows, typed).map(({ row }) => row);
}

function showMatches(): void {
  const found = matches();
  for (const row of document.querySelectorAll<HTMLElement>('[data-on-roll]')) {
    row.hidden = found ? !found.includes(row) : row.hasAttribute('data-filtered');
    row.classList.toggle('meant', found?.length === 1 && found[0] === row);
  }
  document.documentElement.classList.toggle('no-match', found?.length === 0);
}

function setTyped(value: string): void {
  if (box) box.value = value;
  showMatches();
}

box?.addEventListener('input', showMatches);
document.addEventListener(REFRESHED, showMatches);

box?.addEventListener('keydown', (event) => {
  if (event.key === 'Escape') setTyped('');
  const count = matches()?.length;
  if (event.key !== 'Enter' || count === 1) return;
  event.preventDefault();
  // A second Enter registers them, so that a slip of the fingers does not.
  if (count === 0) document.getElementById('register')?.focus();
});

startSendingInPlace((form) => {
  if (!box) return undefined;
  const typed = form === box.form ? box.value : '';
  // After a button in the list, the keyboard of a phone stays away.
  if (form === box.form || matchMedia('(pointer: fine)').matches) box.focus({ preventScroll: true });
  if (form === box.form || matches()?.length === 1) setTyped('');
  return () => setTyped(box.value || typed);
});

showMatches();
document.documentElement.classList.add('page-scripted');
