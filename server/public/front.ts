import { findTopBoard } from '../../tournament/lookup.ts';
import { isReleased } from '../../tournament/round.ts';
import { findScoringSystem } from '../../tournament/standings/board-scores.ts';
import { championsOf } from '../../tournament/standings/champions.ts';
import { scoredRounds } from '../../tournament/standings/figures.ts';
import type { Route } from '../http/route.ts';
import { screen } from '../http/screen.ts';
import type { Visit } from '../http/visit.ts';
import { roundLine } from '../presenters/round.ts';
import { standingsTable } from '../presenters/standings.ts';
import type { Page } from '../rendering/page.ts';

const LEADERS_SHOWN = 7;

export const FRONT_ROUTES: readonly Route[] = screen({
  path: '/t/:slug',
  access: 'public',
  cached: true,
  page: frontPage,
});

function frontPage({ view, tournament }: Visit): Page {
  const { standings } = view;
  const inPlay = tournament.rounds.filter(isReleased).findLast((round) => round.state === 'released');
  return {
    template: 'public/front',
    title: tournament.name,
    section: 'Home',
    data: {
      venue: tournament.venue,
      playerCount: tournament.players.length,
      champions: championsOf(view).map((row) => row.player.name),
      inPlay: inPlay && roundLine(view, inPlay),
      hasTopBoard: findTopBoard(tournament) !== undefined,
      rounds: tournament.rounds.map((round) => roundLine(view, round)),
      leaders:
        standings &&
        scoredRounds(standings).length > 0 &&
        standingsTable(tournament, standings, LEADERS_SHOWN),
      hidden: standings === null,
      system: findScoringSystem(tournament, tournament.rules.scoring),
    },
  };
}
