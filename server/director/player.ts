import { formatPreferences, parsePreferences } from '../../seeding/preferences.ts';
import type { Outcome } from '../../tournament/change.ts';
import { findPlayer, playerName, variantOf } from '../../tournament/lookup.ts';
import { editPlayer, playerVersion } from '../../tournament/roster/edit.ts';
import { mergePlayers } from '../../tournament/roster/merge.ts';
import { reinstatePlayer, removePlayer, withdrawPlayer } from '../../tournament/roster/withdraw.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { command } from '../http/actions.ts';
import type { Form } from '../http/form.ts';
import { found } from '../http/http-error.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { directorPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { playerChoices } from '../presenters/choices.ts';
import { shownLink } from '../presenters/link.ts';
import { playerGames, playerStanding } from '../presenters/player.ts';
import type { Page } from '../rendering/page.ts';
import { revokeLink } from './revoking.ts';

const toPlayers = ({ tournament }: DirectorVisit): string => directorPath(tournament, 'players');

export const PLAYER_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/players/:player',
  access: 'director',
  page,
  actions: {
    edit: command(edit, toPlayers),
    revoke: revokeLink,
    withdraw: command((tournament, _, visit) =>
      withdrawPlayer(tournament, { player: visit.param('player') }),
    ),
    reinstate: command((tournament, _, visit) =>
      reinstatePlayer(tournament, { player: visit.param('player') }),
    ),
    remove: command(
      (tournament, _, visit) => removePlayer(tournament, { player: visit.param('player') }),
      toPlayers,
    ),
    merge: command((tournament, form, visit) =>
      mergePlayers(tournament, { keep: visit.param('player'), drop: form.raw('drop') }),
    ),
  },
});

function edit(tournament: Tournament, form: Form, visit: DirectorVisit): Outcome {
  const preferences = parsePreferences(form.text('preferences'), variantOf(tournament));
  if (!preferences.ok) return preferences;
  return editPlayer(tournament, {
    player: visit.param('player'),
    version: form.raw('version'),
    name: form.text('name'),
    email: form.text('email'),
    club: form.text('club'),
    wdrId: form.text('wdrId'),
    paid: form.has('paid'),
    unranked: form.has('unranked'),
    newcomer: form.has('newcomer'),
    recorder: form.has('recorder'),
    preferences: preferences.value,
  });
}

async function page(visit: DirectorVisit): Promise<Page> {
  const { view, tournament } = visit;
  const player = found(findPlayer(tournament, visit.param('player')), 'player');
  return {
    template: 'director/player',
    title: playerName(tournament, player.id),
    section: 'players',
    data: {
      player,
      version: playerVersion(player),
      preferences: formatPreferences(player.preferences, variantOf(tournament)),
      standing: playerStanding(view, player.id),
      link: await shownLink(visit, 'player', player.id),
      games: playerGames(view, player.id),
      others: playerChoices(tournament, (other) => other.id !== player.id),
    },
  };
}
