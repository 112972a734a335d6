import { importArchive } from '../../db/archives.ts';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { decodeText } from '../../formats/text.ts';
import { parseTournamentFile } from '../../formats/tournament-file/parse.ts';
import { allBoards } from '../../tournament/lookup.ts';
import { freeSlug } from '../../tournament/setup/create.ts';
import { say } from '../../words/message.ts';
import type { Done } from '../http/actions.ts';
import { BODY_LIMITS } from '../http/body.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { directorPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import type { Page } from '../rendering/page.ts';

export const OPEN_FILE_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/open',
  access: 'director',
  page,
  actions: { open },
});

function textFrom({ form, upload }: DirectorVisit): Checked<string> {
  if (form.has('contents')) return accept(form.raw('contents'));
  if (!upload) return refuse('no-file', 'file', say('Choose a tournament file first.'));
  if (upload.bytes.length > BODY_LIMITS.signedIn)
    return refuse(
      'too-big',
      'file',
      say('This file is too big to review here. Open it with “topboard import”.'),
    );
  return decodeText(upload.bytes);
}

async function open(visit: DirectorVisit): Promise<Checked<Done>> {
  const { store } = visit.services;
  const read = parseTournamentFile(visit.form.raw('contents'));
  if (!read.ok) return read;
  const replace = visit.form.has('replace');
  const { tournament } = read.value;
  const slug = visit.form.has('copy')
    ? freeSlug(tournament.slug, await store.tournaments.slugs())
    : tournament.slug;
  const imported = await importArchive(
    store,
    visit.nextAuthor(),
    { ...read.value, tournament: { ...tournament, slug } },
    replace,
  );
  return imported.ok
    ? accept({ summary: imported.value.summary, next: directorPath({ slug: imported.value.subject }) })
    : imported;
}

async function page(visit: DirectorVisit): Promise<Page> {
  const text = visit.form.has('_form') ? textFrom(visit) : null;
  const read = text?.ok ? parseTournamentFile(text.value) : text;
  const tournament = read?.ok ? read.value.tournament : null;
  const data = {
    fault: read && !read.ok && read.problem.message,
    warnings: read?.ok && read.warnings.map(({ message }) => message),
    contents: text?.ok && text.value,
    name: tournament?.name,
    holds:
      tournament &&
      [
        say('{count, plural, one {# player} other {# players}}', { count: tournament.players.length }),
        say('{count, plural, one {# round} other {# rounds}}', { count: tournament.rounds.length }),
        say('{count, plural, one {# board} other {# boards}}', { count: allBoards(tournament).length }),
      ].join(', '),
    isTaken: tournament && (await visit.services.store.tournaments.slugs()).includes(tournament.slug),
  };
  return { template: 'director/open-file', title: say('Open a tournament file'), data };
}
