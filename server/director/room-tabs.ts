import { inboxOf } from '../../tournament/reports/inbox.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { say } from '../../words/message.ts';
import type { Tab } from '../presenters/tabs.ts';
import { directorTabs } from '../presenters/tabs.ts';
import type { Page } from '../rendering/page.ts';
import type { Filled } from '../rendering/template.ts';

/** By the last step of each one's address. */
const TABS = {
  room: say('Connect'),
  ready: say('Ready?'),
  inbox: say('Inbox'),
  announce: say('Announce'),
  clock: say('Clock'),
  screens: say('Projector'),
  rulings: say('Rulings'),
  ceremony: say('Ceremony'),
};

export function roomTabs(tournament: Tournament, current: keyof typeof TABS): Tab[] {
  const waiting = inboxOf(tournament).size;
  const inbox = waiting > 0 ? say('Inbox ({waiting})', { waiting }) : TABS.inbox;
  return directorTabs(tournament, { ...TABS, inbox }, current);
}

export function roomPage(tab: keyof typeof TABS, body: Filled): Page {
  return { title: TABS[tab], section: 'room', live: true, body };
}
