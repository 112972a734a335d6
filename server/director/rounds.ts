import { addRound, editRound, removeRound, roundSettingsVersion } from '../../tournament/setup/rounds.ts';
import { say } from '../../words/message.ts';
import { command, directorOnly } from '../http/actions.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { directorPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit, Visit } from '../http/visit.ts';
import { systemChoices } from '../presenters/choices.ts';
import { roundLine } from '../presenters/round.ts';
import type { Page } from '../rendering/page.ts';

const toRounds = ({ tournament }: Visit): string => directorPath(tournament, 'rounds');

export const ROUNDS_ROUTES: readonly Route[] = [
  ...pageRoutes({
    path: '/director/t/:slug/rounds',
    access: 'assistant',
    page: roundsPage,
    actions: {
      add: directorOnly(command((tournament, form) => addRound(tournament, { round: form.number('round') }))),
    },
  }),
  ...pageRoutes({
    path: '/director/t/:slug/rounds/:round/settings',
    access: 'director',
    page: settingsPage,
    actions: {
      edit: command((tournament, form, { round }) =>
        editRound(tournament, {
          round: round.number,
          version: form.raw('version'),
          startsAt: form.text('startsAt'),
          scoring: form.optionalText('scoring'),
          multiplier: form.number('multiplier'),
          teamRound: round.teamRound,
          lastYear: form.optionalNumber('lastYear'),
        }),
      ),
      remove: command(
        (tournament, _, { round }) => removeRound(tournament, { round: round.number }),
        toRounds,
      ),
    },
  }),
];

function roundsPage({ view, tournament }: Visit): Page {
  return {
    template: 'director/rounds',
    title: say('Rounds'),
    section: 'rounds',
    data: {
      rounds: tournament.rounds.map((round) => roundLine(view, round)),
      nextNumber: view.isDirector && tournament.rounds.length + 1,
    },
  };
}

/** What the pages of one round share: its heading and their tabs. */
export function roundPage({ view, round }: Visit, tab: string, template: string, data: object): Page {
  return {
    template,
    title: say('Round {round}', { round: round.number }),
    live: true,
    section: 'rounds',
    data: { round: roundLine(view, round), tab, isDirector: view.isDirector, ...data },
  };
}

function settingsPage(visit: DirectorVisit): Page {
  const { tournament, round } = visit;
  return roundPage(visit, 'settings', 'director/round-settings', {
    settings: round,
    version: roundSettingsVersion(round),
    systems: systemChoices(tournament, round.scoring),
    removable: round.number === tournament.rounds.length && round.boards.length === 0,
  });
}
