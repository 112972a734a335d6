import type { PublicTournament } from '../../tournament/tournament.ts';
import { say } from '../../words/message.ts';
import type { Tab } from '../presenters/tabs.ts';
import { directorTabs } from '../presenters/tabs.ts';
import type { Page } from '../rendering/page.ts';
import type { Filled } from '../rendering/template.ts';

/** By the last step of each one's address. */
const TABS = {
  about: say('Event page'),
  'sign-up': say('Sign-up'),
  fees: say('Fees'),
  messages: say('Mail and Discord'),
  outbox: say('Outbox'),
  'personal-data': say('People’s data'),
};

export function organisingTabs(tournament: PublicTournament, current: keyof typeof TABS): Tab[] {
  return directorTabs(tournament, TABS, current);
}

export function organisingPage(tab: keyof typeof TABS, body: Filled): Page {
  return { title: TABS[tab], section: 'organising', body };
}
