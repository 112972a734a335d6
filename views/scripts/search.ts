import { foldName } from '../../diplomacy/names.ts';
import { REFRESHED } from './signals.ts';

/** Hides the rows whose `data-name` lacks a word typed in the search box. A list marked `data-found` shows only during a search. */
function filterRows(): void {
  const box = document.querySelector<HTMLInputElement>('[data-search]');
  const words = foldName(box?.value ?? '').split(' ');
  for (const list of document.querySelectorAll<HTMLElement>('[data-found]'))
    list.hidden = words.join('') === '';
  for (const row of document.querySelectorAll<HTMLElement>('[data-name]')) {
    const name = foldName(row.dataset.name ?? '');
    row.hidden = !words.every((word) => name.includes(word));
  }
}

export function startSearch(): void {
  const isSearchBox = ({ target }: Event): boolean =>
    target instanceof Element && target.matches('[data-search]');
  document.addEventListener('input', (event) => {
    if (isSearchBox(event)) filterRows();
  });
  document.addEventListener(REFRESHED, filterRows);
}
