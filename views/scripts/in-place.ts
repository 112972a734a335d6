// A button marked `data-in-place` sends its form without leaving the page, so that typing can go on meanwhile.
import { say } from '../../words/message.ts';
import { ask } from './ask.ts';
import { fieldsOf } from './forms.ts';
import { ANSWERED } from './signals.ts';
import { startNotingButtons, submitterOf } from './submitter.ts';
import { text } from './words.ts';

const NO_RECEIPT = say(
  'That did not reach the director’s laptop, or its answer was lost. Check the Wi-Fi and send it again.',
);

/** Told as a form goes. What it gives back is called if the form is not saved. */
type Sending = (form: HTMLFormElement) => (() => void) | undefined;

/** The page's live updates show what changed. Only the notice or the refusal is taken from the answer, into `#receipt`. */
export function startSendingInPlace(onSending: Sending): void {
  let queue = Promise.resolve();
  let sent = 0;
  startNotingButtons();
  document.addEventListener('submit', (event) => {
    const button = submitterOf(event);
    if (event.defaultPrevented || !button?.form || !button.hasAttribute('data-in-place')) return;
    event.preventDefault();
    const { form } = button;
    const fields = fieldsOf(form);
    if (button.name) fields.append(button.name, button.value);
    // The same mark may be meant twice, with an undo between. The server must not take the second for a repeat.
    fields.set('_page', `${fields.get('_page')}-${++sent}`);
    const onFailure = onSending(form);
    const address = form.action;
    queue = queue.then(async () => {
      if (!(await send(address, fields))) onFailure?.();
    });
  });
}

async function send(address: string, fields: URLSearchParams): Promise<boolean> {
  const answer = await ask(address, fields);
  const notice = [...(answer?.page.querySelectorAll('main > :is(.notice, .warnings)') ?? [])];
  const receipt = document.getElementById('receipt');
  for (const outdated of document.querySelectorAll('main > :is(.notice, .warnings, .problem), #problem'))
    outdated.remove();
  // A refusal stays until it is pressed, since the next name may already have been saved before anyone looks up.
  const refusals = [...(receipt?.querySelectorAll('.problem') ?? [])];
  const fault =
    notice.length === 0 &&
    (answer?.page.querySelector('.problem, .lede, h1')?.textContent ?? text(NO_RECEIPT));
  receipt?.replaceChildren(...refusals, ...notice, ...(fault ? [refusal(fault, fields.get('name'))] : []));
  document.dispatchEvent(new Event(ANSWERED));
  return !fault;
}

function refusal(message: string, name: string | null): HTMLElement {
  const line = Object.assign(document.createElement('p'), { className: 'problem' });
  const close = Object.assign(document.createElement('button'), {
    type: 'button',
    className: 'quiet',
    textContent: text(say('OK')),
    onclick: () => line.remove(),
  });
  line.append(
    name && !message.includes(name) ? text(say('“{name}”: {message}', { name, message })) : message,
    close,
  );
  return line;
}
