import { fieldsOf } from './forms.ts';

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
      const page = await ask(form).catch(() => null);
      if (page && turn === latest) show(page);
    }, PAUSE_MS);
  });
}

async function ask(form: HTMLFormElement): Promise<Document> {
  const fields = fieldsOf(form);
  fields.set('_preview', 'yes');
  const reply = await (form.method === 'get'
    ? fetch(`${location.pathname}?${fields}`)
    : fetch(form.action, { method: 'post', body: fields }));
  return new DOMParser().parseFromString(await reply.text(), 'text/html');
}

function show(page: Document): void {
  for (const region of document.querySelectorAll('[data-preview]')) {
    const fresh = page.getElementById(region.id);
    if (fresh && fresh.innerHTML !== region.innerHTML) region.replaceChildren(...fresh.childNodes);
  }
}
