import { readDirectory } from '../../db/directory.ts';
import { rankChart } from '../../pictures/charts/rank-chart.ts';
import { findPerson, wdrAddress } from '../../tournament/leagues/directory.ts';
import { findPlayer } from '../../tournament/lookup.ts';
import { rankHistory } from '../../tournament/standings/history.ts';
import { say } from '../../words/message.ts';
import { found } from '../http/http-error.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { playerPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { PublicVisit } from '../http/visit.ts';
import { byName } from '../presenters/choices.ts';
import { playerGames, playerStanding } from '../presenters/player.ts';
import { prospects } from '../presenters/prospect.ts';
import type { Page } from '../rendering/page.ts';

export const PLAYER_ROUTES: readonly Route[] = [
  ...pageRoutes({ path: '/t/:slug/players', access: 'public', cached: true, page: playersPage }),
  ...pageRoutes({
    path: '/t/:slug/players/:player',
    access: 'public',
    cached: true,
    page: playerPage,
    actions: {},
  }),
];

function playersPage({ tournament }: PublicVisit): Page {
  const players = byName(tournament.players).map(({ id, name, club }) => ({
    id,
    name,
    club,
    href: playerPath(tournament, id),
  }));
  return { template: 'public/players', title: say('Players'), section: 'players', data: { players } };
}

async function playerPage(visit: PublicVisit): Promise<Page> {
  const { view, tournament, form } = visit;
  const { id, name, club, wdrId, person } = found(findPlayer(tournament, visit.param('player')), 'player');
  const history = view.standings
    ? rankHistory(tournament).filter(({ player, ranks }) => player === id && ranks.length > 1)
    : [];
  return {
    template: 'public/player',
    title: name,
    section: 'players',
    script: 'counts',
    data: {
      id,
      club,
      person: findPerson(await readDirectory(visit.services.store), person)?.id,
      wdr: wdrAddress({ wdrId }),
      standing: playerStanding(view, id),
      ranks: history.length > 0 && rankChart(history),
      prospects: prospects(view, id, form),
      games: playerGames(view, id),
    },
  };
}
