import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import type { Outcome } from '../../tournament/change.ts';
import { LOCKED } from '../../tournament/locking.ts';
import { setLocked } from '../../tournament/room/lock.ts';
import { detailsVersion, editDetails } from '../../tournament/setup/details.ts';
import { editRules, rulesVersion } from '../../tournament/setup/rules.ts';
import { findScoringSystem } from '../../tournament/standings/board-scores.ts';
import { describeRules } from '../../tournament/standings/describe-rules.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { say } from '../../words/message.ts';
import { readRules, rulesFields } from '../forms/rules.ts';
import { command, type Done } from '../http/actions.ts';
import type { Form } from '../http/form.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import type { Page } from '../rendering/page.ts';

export const SETTINGS_ROUTES: readonly Route[] = [
  ...pageRoutes({
    path: '/director/t/:slug/settings',
    access: 'director',
    page: rulesPage,
    actions: {
      rules: command((tournament, form) => withTypedRules(tournament, form, form.raw('version'))),
    },
  }),
  ...pageRoutes({
    path: '/director/t/:slug/event',
    access: 'director',
    page: eventPage,
    actions: {
      details: command((tournament, form) =>
        editDetails(tournament, {
          version: form.raw('version'),
          name: form.text('name'),
          venue: form.text('venue'),
        }),
      ),
      lock: command((tournament, form) => setLocked(tournament, { locked: form.has('locked') })),
      erase,
    },
  }),
];



function withTypedRules(tournament: Tournament, form: Form, version: string): Outcome {
  const rules = readRules(form, tournament.rules);
  return rules.ok ? editRules(tournament, { version, rules: rules.value }) : rules;
}

function rulesPage({ tournament, form }: DirectorVisit): Page {
  const version = rulesVersion(tournament);
  const isStale = !form.has('_preview') && form.raw('version') !== version;
  const typed = form.has('scoring') && !isStale ? withTypedRules(tournament, form, version) : null;
  const shown = typed?.ok ? typed.value.tournament : tournament;
  const system = findScoringSystem(shown, shown.rules.scoring);
  return settingsPage('settings', 'director/settings', {
    version: form.has('_preview') ? form.raw('version') : version,
    sentence:
      typed && !typed.ok
        ? typed.problem.message
        : say('Boards are scored by {system}. {rules}', {
            system: system?.name,
            rules: describeRules(shown),
          }),
    system,
    ...rulesFields(tournament),
  });
}

function eventPage({ tournament }: DirectorVisit): Page {
  const { name, venue, slug, locked } = tournament;
  return settingsPage('event', 'director/event', {
    name,
    venue,
    slug,
    locked,
    version: detailsVersion(tournament),
  });
}

async function erase({ services: { store }, tournament, form }: DirectorVisit): Promise<Checked<Done>> {
  if (tournament.locked) return LOCKED;
  if (form.text('slug') !== tournament.slug) {
    return refuse(
      'not-confirmed',
      'slug',
      say('Nothing was deleted. To be sure, type “{slug}” in the box.', { slug: tournament.slug }),
    );
  }
  await store.backups.make('before-delete');
  await store.tournaments.erase(tournament.slug);
  return accept({
    summary: say('Deleted {tournament}. A backup was made first', { tournament: tournament.name }),
    next: '/director',
  });
}
