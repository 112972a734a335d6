// Turns taps on the map into lines in the powers' boxes, where they are read like any typed order.
import { type Help, type Offer, stepAfter } from '../tapped-orders.ts';

const FIRST_PROMPT = 'Tap a unit on the map, or type below.';

let taps: readonly string[] = [];
let help: Help | null = null;

function write({ power, province, text }: NonNullable<Offer['order']>): void {
  const box = document.querySelector<HTMLTextAreaElement>(`[name="orders.${power}"]`);
  if (!box) return;
  const isForThisUnit = new RegExp(`^([AF] )?${province}\\b[^,;]*$`, 'i');
  const others = box.value.split('\n').filter((line) => line.trim() && !isForThisUnit.test(line.trim()));
  box.value = [...others, text].join('\n');
  box.dispatchEvent(new Event('input', { bubbles: true }));
}

function take(offer: Offer): void {
  if (offer.order) write(offer.order);
  help = offer.help ?? null;
  if (!help) taps = [];
  advance(offer.order ? `${offer.order.text}. Tap another unit.` : FIRST_PROMPT);
}

function advance(idlePrompt = FIRST_PROMPT): void {
  const choices = JSON.parse(document.querySelector<HTMLElement>('[data-choices]')?.dataset.choices ?? '');
  const step = taps.length > 0 ? stepAfter(choices, taps, help) : null;
  if (step?.isSettled && step.offers[0]) {
    take(step.offers[0]);
    return;
  }
  if (!step) [taps, help] = [[], null];
  for (const shape of document.querySelectorAll<SVGElement>('path[data-province]'))
    shape.classList.toggle('tapped', taps.includes(shape.dataset.province ?? ''));
  const buttons = (step ? [...step.offers, { label: 'Cancel' }] : []).map((offer) =>
    Object.assign(document.createElement('button'), {
      type: 'button',
      className: 'quiet',
      textContent: offer.label,
      onclick: () => take(offer),
    }),
  );
  document.querySelector('.tapping p')?.replaceChildren(step?.prompt ?? idlePrompt);
  document.querySelector('.tapping .actions')?.replaceChildren(...buttons);
}

document.addEventListener('click', ({ target }) => {
  const province =
    target instanceof Element ? target.closest('[data-province]')?.getAttribute('data-province') : null;
  if (!province) return;
  taps = [...taps, province];
  advance();
});
