import { playerName } from '../../tournament/lookup.ts';
import { removeTeam, saveTeam, setTeamRules, teamOf, teamVersion } from '../../tournament/teams/commands.ts';
import type { Team } from '../../tournament/tournament.ts';
import { listOf, type Message } from '../../words/message.ts';
import { command } from '../http/actions.ts';
import { EDITED, field } from '../http/fields.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { playerChoices, roundChoices } from '../presenters/choices.ts';
import type { Tabs } from '../presenters/tabs.ts';
import type { Page } from '../rendering/page.ts';
import type { Choice } from '../rendering/tags.ts';
import { template } from '../rendering/template.ts';
import { settingsPage, settingsTabs } from './settings-tabs.ts';

export interface TeamsData extends Tabs {
  readonly teams: readonly { readonly id: string; readonly name: string; readonly members: Message }[];
  readonly edited: Team | null;
  readonly version: string | null;
  readonly players: readonly Choice[];
  readonly rounds: readonly Choice[];
  readonly teamRounds: readonly number[];
  readonly bestGames: number | null;
  readonly teamPowers: boolean;
}

const TEAMS = template<TeamsData>('director/teams');

export const TEAM_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/team-list',
  access: 'director',
  page,
  actions: {
    save: command({ ...EDITED, name: field.text, players: field.all }, saveTeam),
    remove: command({ id: field.raw }, removeTeam),
    rules: command(
      { rounds: field.allNumbers, bestGames: field.optional(field.number), powers: field.tickedIfShown },
      setTeamRules,
    ),
  },
});

function page({ tournament, query }: DirectorVisit): Page {
  const edited = tournament.teams.find(({ id }) => id === query.raw('edit'));
  return settingsPage(
    TEAMS({
      tabs: settingsTabs(tournament, 'team-list'),
      teams: tournament.teams.map(({ id, name, players }) => ({
        id,
        name,
        members: listOf(players.map((player) => playerName(tournament, player))),
      })),
      edited: edited ?? null,
      version: edited ? teamVersion(edited) : null,
      players: playerChoices(tournament, ({ id }) => (teamOf(tournament, id) ?? edited) === edited),
      rounds: roundChoices(tournament.rounds),
      teamRounds: tournament.rounds.filter((round) => round.teamRound).map(({ number }) => number),
      bestGames: tournament.rules.teamGames,
      teamPowers: tournament.rules.teamPowers,
    }),
  );
}
