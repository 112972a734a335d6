import { say, sayAs } from '../../words/message.ts';
import { recall, remember } from './memory.ts';
import { REFRESHED } from './signals.ts';
import { text } from './words.ts';

const BOARD_TAB = '.menu a:is([href^="/b/"], [href^="/r/"])';

const MEMORY = 'board link';

/** A phone that has opened a table's or a recorder's link keeps its tab on the public pages. */
export function startWayBack(): void {
  const tab = document.querySelector<HTMLAnchorElement>(BOARD_TAB);
  if (tab) remember(MEMORY, tab.pathname);
  const restore = (): void => {
    const href = recall(MEMORY);
    if (!href || !location.pathname.startsWith('/t/') || document.querySelector(BOARD_TAB)) return;
    const textContent = text(
      href.startsWith('/r/') ? sayAs('the page where a game is recorded', 'Record') : say('Table'),
    );
    document
      .querySelector('.menu')
      ?.prepend(Object.assign(document.createElement('a'), { href, textContent }));
  };
  document.addEventListener(REFRESHED, restore);
  restore();
}
