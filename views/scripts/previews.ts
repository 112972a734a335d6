import { ask } from './ask.ts';
import { fieldsOf } from './forms.ts';
import { PREVIEWED } from './signals.ts';

const PAUSE_MS = 120;

/** As a form marked `data-previews` is filled in, asks the server what it would mean, and shows that. */
export function startPreviews(): void {
  let timer = 0;
  let latest = 0;
  document.addEventListener('input', ({ target }) => {
    const form = target instanceof Element ? target.closest<HTMLFormElement>('form[data-previews]') : null;
    if (!form) return;
    const turn = ++latest;
    clearTimeout(timer);
    timer = setTimeout(async () => {
      const fields = fieldsOf(form);
      fields.set('_preview', 'yes');
      const answer = await ask(form.action, fields);
      if (answer && turn === latest) show(answer.page);
    }, PAUSE_MS);
  });
}

function show(page: Document): void {
  const focused = document.activeElement;
  for (const region of document.querySelectorAll('[data-preview]')) {
    const fresh = page.getElementById(region.id);
    if (fresh && fresh.innerHTML !== region.innerHTML) region.replaceChildren(...fresh.childNodes);
  }
  document.dispatchEvent(new Event(PREVIEWED));
  // A choice within a preview is drawn again with it.
  if (!(focused instanceof HTMLInputElement) || focused.isConnected) return;
  const namesakes = document.getElementsByName(focused.name);
  [...namesakes].find((input) => input.getAttribute('value') === focused.value)?.focus();
}
