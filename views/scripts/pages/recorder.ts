// Turns taps on the map into lines in the powers' boxes, where they are read like any typed order.
import { say } from '../../../words/message.ts';
import type { Help } from '../tapped-orders.ts';

// The order reader uses these, which Safari 15 lacks.
import 'core-js/es/array/at.js';
import 'core-js/es/array/find-last.js';
import 'core-js/es/array/to-sorted.js';
import { replaceOrder } from '../../../adjudicator/reader/replace-order.ts';
import { startNotingButtons, submitterOf } from '../submitter.ts';
import { type Offer, stepAfter } from '../tapped-orders.ts';

const FIRST_PROMPT = say('Tap a unit on the map, or type below.');

let taps: readonly string[] = [];
let help: Help | null = null;

function shown(part: 'choices' | 'position'): string {
  return document.querySelector<HTMLElement>('[data-choices]')?.dataset[part] ?? '';
}

function write({ power, province, text }: NonNullable<Offer['order']>): void {
  const box = document.querySelector<HTMLTextAreaElement>(`[name="orders.${power}"]`);
  if (!box) return;
  const scene = { position: JSON.parse(shown('position')), phase: JSON.parse(shown('choices')).kind, power };
  box.value = replaceOrder(box.value, scene, province, text);
  box.dispatchEvent(new Event('input', { bubbles: true }));
}

function take(offer: Offer): void {
  if (offer.order) write(offer.order);
  help = offer.help ?? null;
  if (!help) taps = [];
  advance(offer.order ? say('{text}. Tap another unit.', { text: offer.order.text }) : FIRST_PROMPT);
}

function advance(idlePrompt = FIRST_PROMPT): void {
  const choices = JSON.parse(shown('choices'));
  const step = taps.length > 0 ? stepAfter(choices, taps, help) : null;
  if (step?.isSettled && step.offers[0]) {
    take(step.offers[0]);
    return;
  }
  if (!step) [taps, help] = [[], null];
  for (const shape of document.querySelectorAll<SVGElement>('path[data-province]'))
    shape.classList.toggle('tapped', taps.includes(shape.dataset.province ?? ''));
  const buttons = (step ? [...step.offers, { label: say('Cancel') }] : []).map((offer) =>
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
  // So that a live update does not wipe an order that is half tapped.
  document.querySelector('[data-choices]')?.closest('form')?.setAttribute('data-edited', '');
  taps = [...taps, province];
  advance();
});

startNotingButtons();

// Captured, so that it comes before the form is sent.
document.addEventListener(
  'submit',
  (event) => {
    const question = document.querySelector<HTMLElement>('[data-question]')?.dataset.question;
    if (submitterOf(event)?.matches('[name="adjudicate"]') && question && !confirm(question))
      event.preventDefault();
  },
  { capture: true },
);
