import { readDirectory } from '../../db/directory.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { PublicVisit } from '../http/visit.ts';
import { publicTournaments, type TournamentLine, tournamentLines } from '../presenters/tournaments.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';

export interface HomeData {
  readonly tournaments: readonly TournamentLine[];
  readonly leagues: readonly { readonly id: string; readonly name: string }[];
}

const HOME = template<HomeData>('public/home');

export const HOME_ROUTES: readonly Route[] = pageRoutes({
  path: '/',
  access: 'public',
  cached: true,
  page: homePage,
});

async function homePage({ services }: PublicVisit): Promise<Page> {
  return {
    title: 'Topboard',
    body: HOME({
      tournaments: tournamentLines(await publicTournaments(services)),
      leagues: (await readDirectory(services.store)).leagues,
    }),
  };
}
