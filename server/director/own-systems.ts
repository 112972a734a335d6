import { describeResult } from '../../diplomacy/result.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import { EXAMPLE_FORMULAS, SAMPLE_BOARDS } from '../../scoring/formula/examples.ts';
import { FORMULA_WORDS } from '../../scoring/formula/words.ts';
import { ownSystemVersion, removeOwnSystem, saveOwnSystem } from '../../tournament/setup/own-systems.ts';
import { findScoringSystem } from '../../tournament/standings/board-scores.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { say } from '../../words/message.ts';
import { command } from '../http/actions.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { trialScores } from '../presenters/trial.ts';
import type { Page } from '../rendering/page.ts';
import { settingsPage } from './settings.ts';

export const OWN_SYSTEM_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/own-systems',
  access: 'director',
  page,
  actions: {
    save: command((tournament, form) =>
      saveOwnSystem(tournament, { ...form.edited(), name: form.text('name'), formula: form.text('formula') }),
    ),
    remove: command((tournament, form) => removeOwnSystem(tournament, { id: form.raw('id') })),
  },
});

function page(visit: DirectorVisit): Page {
  const { tournament, query, form } = visit;
  const edited = tournament.ownSystems.find(({ id }) => id === query.raw('edit'));
  const example = EXAMPLE_FORMULAS[query.number('example') || 0];
  const formula = form.has('formula') ? form.text('formula') : (edited ?? example)?.formula;
  return settingsPage('own-systems', 'director/own-systems', {
    systems: tournament.ownSystems,
    edited,
    version: edited && ownSystemVersion(edited),
    formula,
    examples: EXAMPLE_FORMULAS,
    words: FORMULA_WORDS,
    ...tried(tournament, formula ?? ''),
  });
}

function tried(tournament: Tournament, formula: string): object {
  const trial = saveOwnSystem({ ...tournament, ownSystems: [] }, { name: say('Trial'), formula });
  if (!trial.ok) return { fault: trial.problem.message };
  const system = findScoringSystem(trial.value.tournament, trial.value.tournament.ownSystems[0]?.id ?? '');
  return {
    warnings: trial.warnings.map(({ message }) => message),
    samples:
      system &&
      SAMPLE_BOARDS.map(({ name, result }) => ({
        name,
        status: describeResult(result, STANDARD),
        seats: trialScores(system, result, STANDARD),
      })),
  };
}
