import { ask } from './ask.ts';

const EVERY_MS = 4000;

/** Most of the director's pages are not live, and this line must never be out of date. */
export function startHomeStatus(): void {
  if (!document.querySelector('.web-home[data-poll]')) return;
  setInterval(async () => {
    const line = document.querySelector<HTMLElement>('.web-home[data-poll]');
    const answer = line && !document.hidden ? await ask(line.dataset.poll ?? '') : null;
    if (!line || !answer?.reply.ok || answer.reply.redirected) return;
    const { text, isWell } = JSON.parse(answer.text);
    line.className = `web-home ${isWell ? 'well' : 'caution'}`;
    line.hidden = !text;
    if (line.firstElementChild && line.firstElementChild.textContent !== text)
      line.firstElementChild.textContent = text;
  }, EVERY_MS);
}
