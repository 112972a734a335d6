import type { Round } from '../../tournament/round.ts';
import { addRound, editRound, removeRound, roundSettingsVersion } from '../../tournament/setup/rounds.ts';
import { say } from '../../words/message.ts';
import { command, directorOnly } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { directorPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit, Visit } from '../http/visit.ts';
import { systemChoices } from '../presenters/choices.ts';
import { type RoundLines, roundLine } from '../presenters/round.ts';
import type { Page } from '../rendering/page.ts';
import type { Choice } from '../rendering/tags.ts';
import { template } from '../rendering/template.ts';
import { type RoundHead, roundHead, roundPage } from './round-head.ts';

export interface RoundsData extends RoundLines {
  /** Null for an assistant, who cannot add one. */
  readonly nextNumber: number | null;
}

export interface RoundSettingsData extends RoundHead {
  readonly settings: Round;
  readonly version: string;
  readonly systems: readonly Choice[];
  readonly removable: boolean;
}

const ROUNDS = template<RoundsData>('director/rounds');
const SETTINGS = template<RoundSettingsData>('director/round-settings');

const SETTINGS_FORM = {
  version: field.raw,
  startsAt: field.text,
  scoring: field.optional(field.text),
  multiplier: field.number,
  lastYear: field.optional(field.number),
};

const toRounds = ({ tournament }: Visit): string => directorPath(tournament, 'rounds');

export const ROUNDS_ROUTES: readonly Route[] = [
  ...pageRoutes({
    path: '/director/t/:slug/rounds',
    access: 'assistant',
    page: roundsPage,
    actions: {
      add: directorOnly(command({ round: field.number }, addRound)),
    },
  }),
  ...pageRoutes({
    path: '/director/t/:slug/rounds/:round/settings',
    access: 'director',
    page: settingsPage,
    actions: {
      edit: command(SETTINGS_FORM, (tournament, settings, { round }) =>
        editRound(tournament, { ...settings, round: round.number, teamRound: round.teamRound }),
      ),
      remove: command(
        {},
        (tournament, _, { round }) => removeRound(tournament, { round: round.number }),
        toRounds,
      ),
    },
  }),
];

function roundsPage({ view, tournament }: Visit): Page {
  return {
    title: say('Rounds'),
    section: 'rounds',
    body: ROUNDS({
      rounds: tournament.rounds.map((round) => roundLine(view, round)),
      nextNumber: view.isDirector ? tournament.rounds.length + 1 : null,
    }),
  };
}

function settingsPage(visit: DirectorVisit): Page {
  const { tournament, round } = visit;
  return roundPage(
    visit,
    SETTINGS({
      ...roundHead(visit, 'settings'),
      settings: round,
      version: roundSettingsVersion(round),
      systems: systemChoices(tournament, round.scoring),
      removable: round.number === tournament.rounds.length && round.boards.length === 0,
    }),
  );
}
