import { ask } from './ask.ts';
import { REFRESHED } from './signals.ts';

/** A page does not wait while its print buttons' pages are counted, so the counts are fetched afterwards. */
async function showPageCounts(): Promise<void> {
  if (!document.querySelector('[data-uncounted]')) return;
  const answer = await ask(`${location.pathname}?counted`);
  for (const count of document.querySelectorAll('[data-uncounted]')) {
    count.textContent = answer?.page.getElementById(count.id)?.textContent ?? '';
    count.removeAttribute('data-uncounted');
  }
}

export function startPrinting(): void {
  showPageCounts();
  document.addEventListener(REFRESHED, showPageCounts);
  document.addEventListener('click', ({ target }) => {
    if (target instanceof Element && target.matches('[data-print]')) print();
  });
}
