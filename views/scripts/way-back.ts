import { say } from '../../words/message.ts';
import { recall, remember } from './memory.ts';
import { REFRESHED } from './signals.ts';

const BOARD_TAB = '.menu a:is([href^="/b/"], [href^="/r/"])';

/** A phone that has opened a table's or a recorder's link keeps its tab on the public pages. */
export function startWayBack(): void {
  const tab = document.querySelector<HTMLAnchorElement>(BOARD_TAB);
  if (tab) remember(say('board tab'), `${tab.pathname} ${tab.textContent}`);
  const restore = (): void => {
    const [href, textContent] = recall('board tab').split(' ');
    if (!href || !location.pathname.startsWith('/t/') || document.querySelector(BOARD_TAB)) return;
    document
      .querySelector('.menu')
      ?.prepend(Object.assign(document.createElement('a'), { href, textContent }));
  };
  document.addEventListener(REFRESHED, restore);
  restore();
}
