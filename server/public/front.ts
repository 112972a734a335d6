import { journalSubject } from '../../db/journal.ts';
import type { ScoringSystem } from '../../scoring/system.ts';
import { findTopBoard } from '../../tournament/lookup.ts';
import { isReleased } from '../../tournament/round.ts';
import { hasEventPage } from '../../tournament/setup/event-page.ts';
import { hasBegun } from '../../tournament/sign-up/phase.ts';
import { findScoringSystem } from '../../tournament/standings/board-scores.ts';
import { describeRules } from '../../tournament/standings/describe-rules.ts';
import { scoredRounds } from '../../tournament/standings/figures.ts';
import { joined, listOf, type Message, say, type Words } from '../../words/message.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { PublicVisit } from '../http/visit.ts';
import { type Champions, championNames } from '../presenters/champions.ts';
import { type NewsLine, newsLines } from '../presenters/news.ts';
import { cutNames } from '../presenters/race.ts';
import { type RoundLine, roundLine } from '../presenters/round.ts';
import { type StandingsTable, standingsTable } from '../presenters/standings.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';

const LEADERS_SHOWN = 7;
const HEADLINES_SHOWN = 5;

export interface FrontData extends Champions {
  readonly summary: Message;
  readonly inPlay: RoundLine | null;
  readonly hasTopBoard: boolean;
  readonly hasRace: boolean;
  readonly madeCut: Message | null;
  readonly rounds: readonly RoundLine[];
  readonly leaders: StandingsTable | null;
  readonly rule: Words;
  readonly news: readonly NewsLine[];
  readonly takesEntries: boolean;
  readonly hasAbout: boolean;
  readonly takesSignUps: boolean;
  readonly hasClock: boolean;
  readonly frozen: boolean;
  readonly hidden: boolean;
  readonly system: ScoringSystem | null;
}

const FRONT = template<FrontData>('public/front');

export const FRONT_ROUTES: readonly Route[] = pageRoutes({
  path: '/t/:slug',
  access: 'public',
  cached: true,
  page: frontPage,
});

async function frontPage({ view, tournament, services }: PublicVisit): Promise<Page> {
  const { standings } = view;
  const inPlay = tournament.rounds.filter(isReleased).findLast((round) => round.state === 'released');
  const system = findScoringSystem(tournament, tournament.rules.scoring) ?? null;
  const madeCut = cutNames(tournament);
  const clocks = await services.store.clocks.read(journalSubject(tournament.slug, 'clocks'));
  return {
    title: tournament.name,
    section: 'home',
    body: FRONT({
      summary: joined(' · ', [
        tournament.venue,
        say('{count, plural, one {# player} other {# players}}', { count: tournament.players.length }),
        say('{count, plural, one {# round} other {# rounds}}', { count: tournament.rounds.length }),
        system?.name,
      ]),
      champions: championNames(view),
      inPlay: inPlay ? roundLine(view, inPlay) : null,
      hasTopBoard: findTopBoard(tournament) !== undefined,
      hasRace: view.hasRace,
      madeCut: madeCut.length > 0 ? listOf(madeCut) : null,
      rounds: tournament.rounds.map((round) => roundLine(view, round)),
      leaders:
        standings && scoredRounds(standings).length > 0
          ? standingsTable(view, standings, LEADERS_SHOWN)
          : null,
      rule: describeRules(tournament),
      news: newsLines(tournament).slice(0, HEADLINES_SHOWN),
      hasAbout: hasEventPage(tournament),
      takesSignUps: tournament.signUp.offered && !hasBegun(tournament),
      takesEntries: tournament.rules.selfRegistration,
      hasClock: Boolean(clocks?.length),
      frozen: tournament.rules.secrecy === 'frozen',
      hidden: standings === null,
      system,
    }),
  };
}
