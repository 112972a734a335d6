import type { Route } from '../http/route.ts';
import { screen } from '../http/screen.ts';
import type { Visit } from '../http/visit.ts';
import { bestCountryLines, standingsTable } from '../presenters/standings.ts';
import type { Page } from '../rendering/page.ts';

export const STANDINGS_ROUTES: readonly Route[] = screen({
  path: '/t/:slug/standings',
  access: 'public',
  cached: true,
  page: standingsPage,
});

export function standingsPage({ view: { standings, isDirector }, tournament }: Visit): Page {
  return {
    template: 'public/standings',
    title: 'Standings',
    section: 'Standings',
    data: {
      table: standings && standingsTable(tournament, standings),
      bestCountries: standings && bestCountryLines(tournament, standings),
      frozen: !isDirector && tournament.rules.secrecy === 'frozen',
      secret: isDirector && tournament.rules.secrecy !== 'live',
    },
  };
}
