import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { formatTournamentFile } from '../../formats/tournament-file/format.ts';
import { detailsVersion, editDetails } from '../../tournament/setup/details.ts';
import { editRules, rulesVersion } from '../../tournament/setup/rules.ts';
import { download } from '../http/reply.ts';
import { get, type Route } from '../http/route.ts';
import { command, type Done, screen } from '../http/screen.ts';
import type { Visit } from '../http/visit.ts';
import type { Page } from '../rendering/page.ts';
import { readRules, rulesFields } from './rules-form.ts';

export const SETTINGS_ROUTES: readonly Route[] = [
  ...screen({
    path: '/director/t/:slug/settings',
    access: 'director',
    page,
    actions: {
      details: command((tournament, form) =>
        editDetails(tournament, {
          version: form.raw('version'),
          name: form.text('name'),
          venue: form.text('venue'),
        }),
      ),
      rules: command((tournament, form) =>
        editRules(tournament, { version: form.raw('version'), rules: readRules(form, tournament.rules) }),
      ),
      erase,
    },
  }),
  get('director', '/director/t/:slug/export', ({ tournament }) =>
    download(`${tournament.slug}.json`, formatTournamentFile(tournament)),
  ),
];

function page({ tournament }: Visit): Page {
  return {
    template: 'director/settings',
    title: 'Settings',
    section: 'Settings',
    data: {
      name: tournament.name,
      venue: tournament.venue,
      slug: tournament.slug,
      detailsVersion: detailsVersion(tournament),
      rulesVersion: rulesVersion(tournament),
      ...rulesFields(tournament),
    },
  };
}

async function erase({ services: { store }, tournament, form }: Visit): Promise<Checked<Done>> {
  if (form.text('slug') !== tournament.slug) {
    return refuse(
      'not-confirmed',
      'slug',
      `Nothing was deleted. To be sure, type “${tournament.slug}” in the box.`,
    );
  }
  await store.backups.make('before-delete');
  await store.tournaments.erase(tournament.slug);
  return accept({ summary: `Deleted ${tournament.name}. A backup was made first`, next: '/director' });
}
