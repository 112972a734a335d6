import { playerName } from '../../tournament/lookup.ts';
import { removeTeam, saveTeam, setTeamRules, teamOf, teamVersion } from '../../tournament/teams/commands.ts';
import { command } from '../http/actions.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { playerChoices, roundChoices } from '../presenters/choices.ts';
import type { Page } from '../rendering/page.ts';
import { settingsPage } from './settings.ts';

export const TEAM_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/team-list',
  access: 'director',
  page,
  actions: {
    save: command((tournament, form) =>
      saveTeam(tournament, {
        ...form.edited(),
        name: form.text('name'),
        players: form.all('players'),
      }),
    ),
    remove: command((tournament, form) => removeTeam(tournament, { id: form.raw('id') })),
    rules: command((tournament, form) =>
      setTeamRules(tournament, {
        rounds: form.all('rounds').map(Number),
        bestGames: form.optionalNumber('bestGames'),
      }),
    ),
  },
});

function page({ tournament, query }: DirectorVisit): Page {
  const edited = tournament.teams.find(({ id }) => id === query.raw('edit'));
  return settingsPage('team-list', 'director/teams', {
    teams: tournament.teams.map((team) => ({
      ...team,
      members: team.players.map((player) => playerName(tournament, player)).join(', '),
    })),
    edited,
    version: edited && teamVersion(edited),
    players: playerChoices(tournament, ({ id }) => (teamOf(tournament, id) ?? edited) === edited),
    rounds: roundChoices(tournament.rounds),
    teamRounds: tournament.rounds.filter((round) => round.teamRound).map(({ number }) => number),
    bestGames: tournament.rules.teamGames,
  });
}
