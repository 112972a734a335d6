import { recall, remember } from './memory.ts';

const MEMORY_KEY = `draft ${location.pathname}`;

type Field = HTMLInputElement | HTMLTextAreaElement;

interface Draft {
  /** The year or phase that it was typed for, so that it never comes back in another. */
  readonly keeps?: string;
  /** By name. `was` is what a recorder's box held before, by which the server notices another phone's orders. */
  readonly fields?: Record<string, { value: string; label: string; was?: string }>;
}

function textFields(form: HTMLFormElement): Field[] {
  return [...form.querySelectorAll<Field>('textarea, input[inputmode]')];
}

function baseOf({ form, name }: Field): HTMLInputElement | null {
  return form?.querySelector(`[name="${name.replace(/^\w+/, 'was')}"]`) ?? null;
}

export function forgetDraft(form: HTMLFormElement): void {
  if (form.hasAttribute('data-keeps')) remember(MEMORY_KEY, '');
}

function keep(form: HTMLFormElement): void {
  const typed = textFields(form).filter((field) => field.value !== baseOf(field)?.value);
  const fields = typed.map((field) => [
    field.name,
    { value: field.value, label: field.labels?.[0]?.textContent ?? '', was: baseOf(field)?.value },
  ]);
  remember(MEMORY_KEY, JSON.stringify({ keeps: form.dataset.keeps, fields: Object.fromEntries(fields) }));
}

function restore(form: HTMLFormElement, { fields = {} }: Draft): void {
  for (const field of textFields(form)) {
    const [typed, base] = [fields[field.name], baseOf(field)];
    if (!typed) continue;
    field.value = typed.value;
    if (base) base.value = typed.was ?? '';
  }
  textFields(form)[0]?.dispatchEvent(new Event('input', { bubbles: true }));
}

/** Orders that were never saved, for a phase that someone else has since played. */
function showLeftOver({ fields = {} }: Draft): void {
  const typed = Object.values(fields).filter(({ value }) => value.trim());
  const place = document.querySelector('#unsaved[hidden] pre');
  if (!place || typed.length === 0) return;
  place.textContent = typed.map(({ label, value }) => `${label}\n${value}`).join('\n');
  place.parentElement?.removeAttribute('hidden');
  place.parentElement?.setAttribute('data-edited', '');
}

export function startDrafts(): void {
  const shown = document.querySelector<HTMLFormElement>('form[data-keeps]');
  const draft: Draft = JSON.parse(recall(MEMORY_KEY) || '{}');
  if (shown && draft.keeps === shown.dataset.keeps) restore(shown, draft);
  else showLeftOver(draft);
  document.addEventListener('input', ({ target }) => {
    const form = target instanceof Element ? target.closest<HTMLFormElement>('form[data-keeps]') : null;
    if (form) keep(form);
  });
}
