// Turns taps on the map into lines in the powers' boxes, where they are read like any typed order.

// The order reader uses these, which Safari 15 lacks.
import 'core-js/es/array/at.js';
import 'core-js/es/array/find-last.js';
import 'core-js/es/array/to-sorted.js';
import 'core-js/es/array/to-spliced.js';
import type { UnitOrder } from '../../../adjudicator/order.ts';
import { replaceOrder, writtenOrder } from '../../../adjudicator/reader/replace-order.ts';
import { say } from '../../../words/message.ts';
import { PREVIEWED } from '../signals.ts';
import { startNotingButtons, submitterOf } from '../submitter.ts';
import { type Choices, type Help, type Offer, stepAfter } from '../tapped-orders.ts';
import { text } from '../words.ts';

const FIRST_PROMPT = say('Tap a unit on the map, or type below.');

let taps: readonly string[] = [];
let help: Help | null = null;

function shown(part: 'choices' | 'position'): string {
  return document.querySelector<HTMLElement>('[data-choices]')?.dataset[part] ?? '';
}

/** Gives the order as it was written in the box. */
function write(order: UnitOrder): string {
  const { power, province } = order.unit;
  const { kind, language }: Choices = JSON.parse(shown('choices'));
  const scene = { position: JSON.parse(shown('position')), phase: kind, power, language };
  const written = writtenOrder(order, scene);
  const box = document.querySelector<HTMLTextAreaElement>(`[name="orders.${power}"]`);
  if (box) {
    box.value = replaceOrder(box.value, scene, province, written);
    box.dispatchEvent(new Event('input', { bubbles: true }));
  }
  return written;
}

function take(offer: Offer): void {
  const order = offer.order && write(offer.order);
  help = offer.help ?? null;
  if (!help) taps = [];
  advance(order ? say('{order}. Tap another unit.', { order }) : FIRST_PROMPT);
}

function markTaps(): void {
  for (const shape of document.querySelectorAll<SVGElement>('path[data-province]'))
    shape.classList.toggle('tapped', taps.includes(shape.dataset.province ?? ''));
}

function advance(idlePrompt = FIRST_PROMPT): void {
  const choices = JSON.parse(shown('choices'));
  const step = taps.length > 0 ? stepAfter(choices, taps, help) : null;
  if (step?.isSettled && step.offers[0]) {
    take(step.offers[0]);
    return;
  }
  if (!step) [taps, help] = [[], null];
  markTaps();
  const buttons = (step ? [...step.offers, { label: say('Cancel') }] : []).map((offer) =>
    Object.assign(document.createElement('button'), {
      type: 'button',
      className: 'quiet',
      textContent: text(offer.label),
      onclick: () => take(offer),
    }),
  );
  document.querySelector('.tapping p')?.replaceChildren(text(step?.prompt ?? idlePrompt));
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

// The map with the last order's arrow may arrive after the next unit has been tapped.
document.addEventListener(PREVIEWED, markTaps);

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

document.documentElement.classList.add('page-scripted');
