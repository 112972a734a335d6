import type { PublicTournament } from '../../tournament/tournament.ts';
import { say } from '../../words/message.ts';
import type { Tab } from '../presenters/tabs.ts';
import { directorTabs } from '../presenters/tabs.ts';
import type { Page } from '../rendering/page.ts';
import type { Filled } from '../rendering/template.ts';

/** By the last step of each one's address. */
const TABS = {
  settings: say('Rules'),
  event: say('The event'),
  'ranking-list': say('Rankings'),
  'own-systems': say('Own scoring'),
  'team-list': say('Teams'),
  variants: say('Variants'),
  'web-home': say('Web home'),
};

export function settingsTabs(tournament: PublicTournament, current: keyof typeof TABS): Tab[] {
  return directorTabs(tournament, TABS, current);
}

export function settingsPage(body: Filled): Page {
  return { title: say('Settings'), section: 'settings', body };
}
