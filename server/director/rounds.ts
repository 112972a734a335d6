import type { Outcome } from '../../tournament/change.ts';
import type { Round } from '../../tournament/round.ts';
import { addRound, editRound, removeRound, roundSettingsVersion } from '../../tournament/setup/rounds.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { say } from '../../words/message.ts';
import type { WithMoves } from '../forms/rank-moves.ts';
import { onceMovesAreSeen, shownMoves } from '../forms/rank-moves.ts';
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

export interface RoundSettingsData extends RoundHead, WithMoves {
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
  multiplier: field.fraction,
  alwaysCounts: field.tickedIfShown,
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
      edit: command({}, (tournament, _, visit) =>
        onceMovesAreSeen(tournament, withTypedSettings(tournament, visit), visit.form),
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

function withTypedSettings(tournament: Tournament, { form, round }: DirectorVisit): Outcome {
  const typed = form.read(SETTINGS_FORM);
  if (!typed.ok) return typed;
  const { alwaysCounts = round.alwaysCounts } = typed.value;
  return editRound(tournament, {
    ...typed.value,
    alwaysCounts,
    round: round.number,
    teamRound: round.teamRound,
  });
}

function settingsPage(visit: DirectorVisit): Page {
  const { tournament, round, form } = visit;
  return roundPage(
    visit,
    SETTINGS({
      ...roundHead(visit, 'settings'),
      settings: round,
      moved: shownMoves(tournament, form.has('multiplier') ? withTypedSettings(tournament, visit) : null),
      version: roundSettingsVersion(round),
      systems: systemChoices(tournament, round.scoring),
      removable: round.number === tournament.rounds.length && round.boards.length === 0,
    }),
  );
}
