import { recall, remember } from './memory.ts';

function showEurope(box: HTMLInputElement): void {
  const frame = box.closest('.map')?.querySelector('.map-window');
  frame?.scrollTo(
    (frame.scrollWidth - frame.clientWidth) / 2,
    (frame.scrollHeight - frame.clientHeight) * 0.6,
  );
}

/** An enlarged map opens on the middle of the board, and stays enlarged from one season to the next. */
export function startMapZoom(): void {
  for (const box of document.querySelectorAll<HTMLInputElement>('input.zoom')) {
    box.checked = recall('zoom') !== '' && box.offsetParent !== null;
    showEurope(box);
  }
  document.addEventListener('change', ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.matches('.zoom')) return;
    remember('zoom', target.checked ? 'yes' : '');
    showEurope(target);
  });
}
