import { say } from '../../words/message.ts';
import { ask } from './ask.ts';
import { forgetDraft } from './drafts.ts';
import { fieldsOf, showProblem } from './forms.ts';
import { REFRESHED } from './signals.ts';
import { submitterOf } from './submitter.ts';
import { text } from './words.ts';

const NO_RECEIPT = say(
  'That did not reach the director’s laptop, or its answer was lost. What you typed is still here: check the Wi-Fi and send it again.',
);

/** A form marked `data-careful` leaves the page only when the server has answered. Sending it twice is safe. */
export function startCarefulSending(): void {
  document.addEventListener('submit', async (event) => {
    const form = event.target;
    if (event.defaultPrevented || !(form instanceof HTMLFormElement) || !form.hasAttribute('data-careful'))
      return;
    const submitter = submitterOf(event);
    // The button may be the answer, so without it the sending is left to the browser.
    if (!submitter) return;
    event.preventDefault();
    const fields = fieldsOf(form);
    if (submitter.name) fields.append(submitter.name, submitter.value);
    form.setAttribute('data-edited', '');
    form.setAttribute('aria-busy', 'true');
    const answer = await ask(form.action, fields);
    form.removeAttribute('aria-busy');
    if (answer?.reply.redirected) {
      forgetDraft(form);
      // A button may name the part of the page to come back to.
      location.assign(answer.reply.url + (submitter.getAttribute('formaction') ?? ''));
    } else if (answer?.page.querySelector('form[data-careful]')) showPage(answer.page);
    else complain(form, answer?.page.querySelector('.problem, .lede')?.textContent ?? text(NO_RECEIPT));
  });
}

function showPage(page: Document): void {
  document.querySelector('main')?.replaceChildren(...(page.querySelector('main')?.childNodes ?? []));
  document.dispatchEvent(new Event(REFRESHED));
  showProblem();
}

function complain(form: HTMLFormElement, message: string): void {
  for (const outdated of document.querySelectorAll('.problem, .notice')) outdated.remove();
  const problem = Object.assign(document.createElement('p'), {
    id: 'problem',
    className: 'problem',
    textContent: message,
  });
  problem.setAttribute('role', 'alert');
  form.prepend(problem);
  showProblem();
}
