import { ask } from './ask.ts';
import { fieldsOf } from './forms.ts';
import { PREVIEWED } from './signals.ts';

const PAUSE_MS = 120;
const LONGEST_TAP_MS = 1500;

/** A browser drops a tap if what was pressed is replaced before the finger lifts. */
function endOfTap(): Promise<void> {
  return new Promise((resolve) => {
    for (const type of ['click', 'pointercancel'])
      document.addEventListener(type, () => setTimeout(resolve), { once: true });
    setTimeout(resolve, LONGEST_TAP_MS);
  });
}

/** As a form marked `data-previews` is filled in, asks the server what it would mean, and shows that. */
export function startPreviews(): void {
  let timer = 0;
  let latest = 0;
  let tap: Promise<void> | null = null;
  document.addEventListener('pointerdown', () => {
    tap = endOfTap();
  });
  document.addEventListener('input', ({ target }) => {
    const form = target instanceof Element ? target.closest<HTMLFormElement>('form[data-previews]') : null;
    if (!form) return;
    const turn = ++latest;
    clearTimeout(timer);
    timer = setTimeout(async () => {
      const fields = fieldsOf(form);
      fields.set('_preview', 'yes');
      const answer = await ask(form.action, fields);
      await tap;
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
