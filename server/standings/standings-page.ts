// What the standings' pages share. The public and the director each see them through their own view.

import type { FurtherRanking } from '../../tournament/rules.ts';
import type { Standings } from '../../tournament/standings/standings.ts';
import type { View } from '../../tournament/views/view.ts';
import { say } from '../../words/message.ts';
import { directorPath, publicPath } from '../http/paths.ts';
import type { Visit } from '../http/visit.ts';
import { type ShownAnnouncement, shownAnnouncement } from '../presenters/announcement.ts';
import type { Tab, Tabs } from '../presenters/tabs.ts';
import type { Page } from '../rendering/page.ts';
import { type Filled, template } from '../rendering/template.ts';

export interface StandingsHead extends Tabs {
  /** The round after which the standings are shown, if they are not the latest. */
  readonly after: number | null;
  readonly provisional: boolean;
  readonly frozen: boolean;
  readonly secret: boolean;
}

export interface HiddenData {
  readonly announced: readonly ShownAnnouncement[];
}

const HIDDEN = template<HiddenData>('public/hidden');

/** By the last step of each one's address. */
const TABS = {
  standings: say('Players'),
  race: say('The race'),
  teams: say('Teams'),
  'best-countries': say('Awards'),
  statistics: say('Charts'),
  awards: say('Give awards'),
  adjustments: say('Bonuses'),
};

/** While the standings are hidden, the page says so in place of `bodyOf`. */
export function standingsPage(
  { view }: Visit,
  tab: keyof typeof TABS | FurtherRanking,
  bodyOf: (head: StandingsHead, standings: Standings) => Filled,
): Page {
  const body = view.standings ? bodyOf(headOf(view, view.standings, tab), view.standings) : hidden(view);
  return { title: say('Standings'), section: 'standings', live: true, body };
}

function headOf(
  { tournament, isDirector, hasRace }: View,
  { provisional }: Standings,
  current: string | FurtherRanking,
): StandingsHead {
  const { secrecy } = tournament.rules;
  const leftOut = [
    ...(tournament.teams.length > 0 ? [] : ['teams']),
    ...(hasRace ? [] : ['race']),
    ...(isDirector ? [] : ['awards', 'adjustments']),
  ];
  const pathOf = isDirector ? directorPath : publicPath;
  const tabs = Object.entries(TABS)
    .filter(([step]) => !leftOut.includes(step))
    .map(([step, label]): Tab => ({ label, href: pathOf(tournament, step), current: step === current }));
  const rankings = tournament.rules.rankings.map((ranking) => ({
    label: ranking.name,
    href: pathOf(tournament, 'rankings', ranking.id),
    current: ranking === current,
  }));
  return {
    tabs: tabs.toSpliced(1, 0, ...rankings),
    after: null,
    provisional,
    frozen: !isDirector && secrecy === 'frozen',
    secret: isDirector && secrecy !== 'live',
  };
}

function hidden({ announced }: View): Filled {
  return HIDDEN({
    announced: announced.toReversed().map(shownAnnouncement),
  });
}
