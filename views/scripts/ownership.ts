import { recall, remember } from './memory.ts';
import { REFRESHED } from './signals.ts';

function memoryKey(): string {
  return `owners ${location.pathname} ${document.querySelector<HTMLElement>('[data-since]')?.dataset.since}`;
}

function centreButtons(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>('[data-centre]')];
}

function owners(): Record<string, string> {
  const atStart = Object.fromEntries(
    centreButtons().map(({ dataset }) => [dataset.centre, dataset.ownerWas ?? '']),
  );
  return { ...atStart, ...JSON.parse(recall(memoryKey()) || '{}') };
}

function showOwners(): void {
  const owned = owners();
  for (const button of centreButtons()) {
    const choice = document.querySelector(
      `[name="_owner"][value="${owned[button.dataset.centre ?? '']}"]`,
    )?.parentElement;
    button.querySelector('span')?.replaceChildren(choice?.querySelector('svg')?.cloneNode(true) ?? '');
    button.title = choice?.textContent ?? '';
  }
}

function fillCounts(): void {
  const held = Object.values(owners());
  for (const box of document.querySelectorAll<HTMLInputElement>('.count')) {
    box.value = String(held.filter((power) => `count.${power}` === box.name).length);
    box.dispatchEvent(new Event('input', { bubbles: true }));
  }
}

export function startOwnership(): void {
  document.addEventListener('click', ({ target }) => {
    const button =
      target instanceof Element ? target.closest<HTMLElement>('[data-centre], [data-use-owners]') : null;
    if (!button) return;
    const owner = document.querySelector<HTMLInputElement>('[name="_owner"]:checked')?.value ?? '';
    if (button.dataset.centre)
      remember(memoryKey(), JSON.stringify({ ...owners(), [button.dataset.centre]: owner }));
    showOwners();
    fillCounts();
  });
  document.addEventListener(REFRESHED, showOwners);
  showOwners();
}
