// What is typed into a form marked `data-keeps` outlasts a reload, or another form on its page being sent.
import { recall, remember } from './memory.ts';

const MEMORY_KEY = `draft ${location.pathname}`;

type Field = HTMLInputElement | HTMLTextAreaElement;

function textFields(form: HTMLFormElement): Field[] {
  return [...form.querySelectorAll<Field>('textarea, input[inputmode]')];
}

/** A draft belongs to the form as it was first shown, so last year's counts never come back in this year's. */
function startingPoint(form: HTMLFormElement): string {
  return JSON.stringify([
    location.pathname,
    form.dataset.keeps,
    ...textFields(form).map((field) => field.defaultValue),
  ]);
}

export function forgetDraft(form: HTMLFormElement): void {
  if (form.hasAttribute('data-keeps')) remember(MEMORY_KEY, '');
}

export function startDrafts(): void {
  const shown = document.querySelector<HTMLFormElement>('form[data-keeps]');
  const draft: { from?: string; values?: string[] } = JSON.parse(recall(MEMORY_KEY) || '{}');
  if (shown && draft.from === startingPoint(shown)) {
    for (const [index, field] of textFields(shown).entries()) field.value = draft.values?.[index] ?? '';
    textFields(shown)[0]?.dispatchEvent(new Event('input', { bubbles: true }));
  }
  document.addEventListener('input', ({ target }) => {
    const form = target instanceof Element ? target.closest<HTMLFormElement>('form[data-keeps]') : null;
    if (form)
      remember(
        MEMORY_KEY,
        JSON.stringify({ from: startingPoint(form), values: textFields(form).map(({ value }) => value) }),
      );
  });
}
