import { readDirectory } from '../../db/directory.ts';
import { rankChart } from '../../pictures/charts/rank-chart.ts';
import { findPerson, wdrAddress } from '../../tournament/leagues/directory.ts';
import { findPlayer } from '../../tournament/lookup.ts';
import type { PublicPlayer } from '../../tournament/player.ts';
import { rankHistory } from '../../tournament/standings/history.ts';
import { say } from '../../words/message.ts';
import { found } from '../http/http-error.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { playerPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { PublicVisit } from '../http/visit.ts';
import { byName } from '../presenters/choices.ts';
import { type PlayerGames, playerGames, type WithStanding, withStanding } from '../presenters/player.ts';
import { type Prospects, prospects } from '../presenters/prospect.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';

export interface PlayersData {
  readonly players: readonly (Pick<PublicPlayer, 'id' | 'name' | 'club'> & { readonly href: string })[];
}

export interface PlayerData extends WithStanding, Prospects, PlayerGames {
  readonly id: string;
  readonly club: string;
  readonly person: string | null;
  readonly wdr: string | null;
  /** A chart. */
  readonly ranks: string | null;
}

const PLAYERS = template<PlayersData>('public/players');
const PLAYER = template<PlayerData>('public/player');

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
  return { title: say('Players'), section: 'players', body: PLAYERS({ players }) };
}

async function playerPage(visit: PublicVisit): Promise<Page> {
  const { view, tournament, form } = visit;
  const { id, name, club, wdrId, person } = found(findPlayer(tournament, visit.param('player')), 'player');
  const history = view.standings
    ? rankHistory(tournament).filter(({ player, ranks }) => player === id && ranks.length > 1)
    : [];
  return {
    title: name,
    section: 'players',
    script: 'counts',
    body: PLAYER({
      id,
      club,
      person: findPerson(await readDirectory(visit.services.store), person)?.id ?? null,
      wdr: wdrAddress({ wdrId }),
      ...withStanding(view, id),
      ranks: history.length > 0 ? rankChart(history, { render: visit.language.text }) : null,
      prospects: prospects(view, id, form),
      games: playerGames(view, id),
    }),
  };
}
