import { describeResult } from '../../diplomacy/result.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import { EXAMPLE_FORMULAS, SAMPLE_BOARDS } from '../../scoring/formula/examples.ts';
import { FORMULA_WORDS } from '../../scoring/formula/words.ts';
import { ownSystemVersion, removeOwnSystem, saveOwnSystem } from '../../tournament/setup/own-systems.ts';
import { findScoringSystem } from '../../tournament/standings/board-scores.ts';
import type { OwnSystem, Tournament } from '../../tournament/tournament.ts';
import type { Message, Words } from '../../words/message.ts';
import { command } from '../http/actions.ts';
import { EDITED, field } from '../http/fields.ts';
import type { Warnings } from '../http/notices.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import type { SeatLines } from '../presenters/board.ts';
import type { Tabs } from '../presenters/tabs.ts';
import { trialScores } from '../presenters/trial.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';
import { settingsPage, settingsTabs } from './settings-tabs.ts';

interface Trial extends Warnings {
  readonly fault: Message | null;
  readonly samples: readonly (SeatLines & { readonly name: Words; readonly status: Message })[];
}

export interface OwnSystemsData extends Tabs, Trial {
  readonly systems: readonly OwnSystem[];
  readonly edited: OwnSystem | null;
  readonly version: string | null;
  readonly formula: string;
  readonly examples: readonly { readonly name: Words }[];
  readonly words: readonly { readonly name: string; readonly meaning: Message }[];
}

const OWN_SYSTEMS = template<OwnSystemsData>('director/own-systems');

export const OWN_SYSTEM_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/own-systems',
  access: 'director',
  page,
  actions: {
    save: command({ ...EDITED, name: field.text, formula: field.text }, saveOwnSystem),
    remove: command({ id: field.raw }, removeOwnSystem),
  },
});

function page(visit: DirectorVisit): Page {
  const { tournament, query, form } = visit;
  const edited = tournament.ownSystems.find(({ id }) => id === query.raw('edit'));
  const example = EXAMPLE_FORMULAS[visit.asked({ example: field.optional(field.number) }).example ?? 0];
  const formula = form.has('formula') ? form.raw('formula').trim() : ((edited ?? example)?.formula ?? '');
  return settingsPage(
    OWN_SYSTEMS({
      tabs: settingsTabs(tournament, 'own-systems'),
      systems: tournament.ownSystems,
      edited: edited ?? null,
      version: edited ? ownSystemVersion(edited) : null,
      formula,
      examples: EXAMPLE_FORMULAS,
      words: FORMULA_WORDS,
      ...tried(tournament, formula),
    }),
  );
}

function tried(tournament: Tournament, formula: string): Trial {
  const trial = saveOwnSystem({ ...tournament, ownSystems: [] }, { name: 'Trial', formula });
  if (!trial.ok) return { fault: trial.problem.message, warnings: [], samples: [] };
  const system = findScoringSystem(trial.value.tournament, trial.value.tournament.ownSystems[0]?.id ?? '');
  const samples = SAMPLE_BOARDS.flatMap(({ name, result }) =>
    system
      ? [{ name, status: describeResult(result, STANDARD), ...trialScores(system, result, STANDARD) }]
      : [],
  );
  return { fault: null, warnings: trial.warnings.map(({ message }) => message), samples };
}
