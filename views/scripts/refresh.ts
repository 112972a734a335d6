import { Idiomorph } from 'idiomorph';
import { ask } from './ask.ts';
import { REFRESHED } from './signals.ts';

/** A form that has been touched stays exactly as it is, its version included, so it is still judged as stale. */
function isInUse(node: Node): boolean {
  return node instanceof Element && node.matches('[data-edited], [data-search]');
}

/** What the reader has unfolded, or ticked for their own use. */
function isReadersOwn(attribute: string, element: Element, change: string): boolean {
  return attribute === 'open'
    ? change === 'remove'
    : attribute === 'checked' && !element.hasAttribute('name');
}

function wordsOf(page: Document): string {
  return [...page.querySelectorAll('#page :is(h2, .caution, .banner, .problem)')]
    .map((part) => part.textContent)
    .join();
}

/** Fetches the page again and changes only what differs. Gives its mark, or null if the server could not be reached. */
export async function refresh(version: string): Promise<string | null> {
  const answer = await ask(location.href, undefined, { 'If-None-Match': `"${version}"` });
  // A redirect is to the sign-in page, which must not take the place of what is being typed.
  if (!answer || answer.reply.status >= 500 || answer.reply.redirected) return null;
  const mark = answer.reply.headers.get('X-Live') ?? '';
  if (answer.reply.status === 304) return mark;
  const isTyping = document.querySelector('form[data-edited]') !== null;
  const wordsBefore = wordsOf(document);
  for (const id of ['masthead', 'alarms', 'page']) {
    const shown = document.getElementById(id);
    const fresh = answer.page.getElementById(id);
    if (!shown || !fresh) continue;
    Idiomorph.morph(shown, fresh, {
      callbacks: {
        beforeNodeMorphed: (node: Node) =>
          !isInUse(node) && !(isTyping && node instanceof Element && node.matches('[data-preview]')),
        beforeAttributeUpdated: (name: string, element: Element, change: string) =>
          !isReadersOwn(name, element, change),
      },
    });
  }
  // A receipt that offers no undo has done its job once the page has moved on.
  if (wordsOf(document) !== wordsBefore && !document.querySelector('.notice form'))
    document.querySelector('.notice')?.remove();
  document.dispatchEvent(new Event(REFRESHED));
  return mark;
}
