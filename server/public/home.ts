import { readDirectory } from '../../db/directory.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { PublicVisit } from '../http/visit.ts';
import { tournamentLines } from '../presenters/tournaments.ts';
import type { Page } from '../rendering/page.ts';

export const HOME_ROUTES: readonly Route[] = pageRoutes({
  path: '/',
  access: 'public',
  cached: true,
  page: homePage,
});

async function homePage({ services }: PublicVisit): Promise<Page> {
  return {
    template: 'public/home',
    title: 'Topboard',
    data: {
      tournaments: await tournamentLines(services),
      leagues: (await readDirectory(services.store)).leagues,
    },
  };
}
