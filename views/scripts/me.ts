// "This is me": kept on the phone alone, for each tournament.
import { say } from '../../words/message.ts';
import { recall, remember } from './memory.ts';
import { REFRESHED } from './signals.ts';
import { text } from './words.ts';

function mark(): void {
  const me = recall('player');
  for (const row of document.querySelectorAll<HTMLElement>('[data-player]'))
    row.classList.toggle('me', me !== '' && row.dataset.player === me);
  for (const button of document.querySelectorAll<HTMLElement>('[data-claim]'))
    button.setAttribute('aria-pressed', String(button.dataset.claim === me));
  document.querySelector('[data-find-me]')?.toggleAttribute('hidden', !document.querySelector('.me'));
  const own = document.querySelector<HTMLAnchorElement>('[data-own-page]');
  if (own && recall('link')) Object.assign(own, { href: recall('link'), textContent: text(say('My page')) });
}

export function startMarkingMe(): void {
  const owner = document.querySelector<HTMLElement>('[data-owner]')?.dataset.owner;
  if (owner) {
    remember('player', owner);
    remember('link', location.pathname);
  }
  document.addEventListener('click', ({ target }) => {
    if (!(target instanceof HTMLElement)) return;
    if (target.matches('[data-find-me]'))
      document.querySelector('.me')?.scrollIntoView({ block: 'center', behavior: 'smooth' });
    const { claim } = target.dataset;
    if (claim === undefined) return;
    remember('player', claim === recall('player') ? '' : claim);
    remember('link', '');
    mark();
  });
  document.addEventListener(REFRESHED, mark);
  mark();
}
