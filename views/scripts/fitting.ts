// Long names wrap. Where so many do that a list is too tall for its slide, its type shrinks until all of it shows.
import { REFRESHED } from './signals.ts';

const STEP = 0.03;
const SMALLEST = 0.3;

function fit(list: HTMLElement): void {
  const overflows = (): boolean =>
    list.scrollHeight > list.clientHeight + 1 || list.scrollWidth > list.clientWidth + 1;
  for (let scale = 1; scale >= SMALLEST; scale -= STEP) {
    list.style.setProperty('--fit', String(scale));
    if (!overflows()) return;
  }
}

function fitAll(): void {
  for (const slide of document.querySelectorAll<HTMLElement>('.slide')) {
    const list = slide.querySelector<HTMLElement>('[data-fit]');
    if (!list) continue;
    // What is hidden cannot be measured.
    const { hidden } = slide;
    slide.hidden = false;
    fit(list);
    slide.hidden = hidden;
  }
}

export function startFitting(): void {
  document.addEventListener(REFRESHED, fitAll);
  addEventListener('resize', fitAll);
  fitAll();
  void document.fonts.ready.then(fitAll);
}
