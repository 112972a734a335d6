import { journalSubject } from '../../db/journal.ts';
import { findTopBoard, playerName } from '../../tournament/lookup.ts';
import { newsOf } from '../../tournament/room/news.ts';
import { isReleased } from '../../tournament/round.ts';
import { findScoringSystem } from '../../tournament/standings/board-scores.ts';
import { championsOf } from '../../tournament/standings/champions.ts';
import { describeRules } from '../../tournament/standings/describe-rules.ts';
import { scoredRounds } from '../../tournament/standings/figures.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { PublicVisit } from '../http/visit.ts';
import { roundLine } from '../presenters/round.ts';
import { standingsTable } from '../presenters/standings.ts';
import type { Page } from '../rendering/page.ts';

const LEADERS_SHOWN = 7;
const HEADLINES_SHOWN = 5;

export const FRONT_ROUTES: readonly Route[] = pageRoutes({
  path: '/t/:slug',
  access: 'public',
  cached: true,
  page: frontPage,
});

async function frontPage({ view, tournament, services }: PublicVisit): Promise<Page> {
  const { standings } = view;
  const inPlay = tournament.rounds.filter(isReleased).findLast((round) => round.state === 'released');
  return {
    template: 'public/front',
    title: tournament.name,
    section: 'home',
    data: {
      venue: tournament.venue,
      playerCount: tournament.players.length,
      champions: championsOf(view).map((row) => playerName(tournament, row.player.id)),
      inPlay: inPlay && roundLine(view, inPlay),
      hasTopBoard: findTopBoard(tournament) !== undefined,
      rounds: tournament.rounds.map((round) => roundLine(view, round)),
      leaders:
        standings && scoredRounds(standings).length > 0 && standingsTable(view, standings, LEADERS_SHOWN),
      rule: describeRules(tournament),
      news: newsOf(tournament).slice(0, HEADLINES_SHOWN),
      takesEntries: tournament.rules.selfRegistration,
      hasClock: (await services.store.clocks.read(journalSubject(tournament.slug, 'clocks')))?.length,
      frozen: tournament.rules.secrecy === 'frozen',
      hidden: standings === null,
      system: findScoringSystem(tournament, tournament.rules.scoring),
    },
  };
}
