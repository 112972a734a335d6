import { findPlayer } from '../../tournament/lookup.ts';
import { found } from '../http/reply.ts';
import type { Route } from '../http/route.ts';
import { screen } from '../http/screen.ts';
import type { Visit } from '../http/visit.ts';
import { playerPath } from '../paths.ts';
import { byName } from '../presenters/choices.ts';
import { playerGames, playerStanding } from '../presenters/player.ts';
import type { Page } from '../rendering/page.ts';

export const PLAYER_ROUTES: readonly Route[] = [
  ...screen({ path: '/t/:slug/players', access: 'public', cached: true, page: playersPage }),
  ...screen({ path: '/t/:slug/players/:player', access: 'public', cached: true, page: playerPage }),
];

function playersPage({ tournament }: Visit): Page {
  const players = byName(tournament.players).map(({ id, name, club }) => ({
    id,
    name,
    club,
    href: playerPath(tournament, id),
  }));
  return { template: 'public/players', title: 'Players', section: 'Players', data: { players } };
}

function playerPage(visit: Visit): Page {
  const { id, name, club } = found(findPlayer(visit.tournament, visit.param('player')), 'player');
  return {
    template: 'public/player',
    title: name,
    section: 'Players',
    data: { id, club, standing: playerStanding(visit.view, id), games: playerGames(visit.view, id) },
  };
}
