import { importArchive } from '../../db/archives.ts';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { decodeText } from '../../formats/text.ts';
import { parseTournamentFile } from '../../formats/tournament-file/parse.ts';
import { allBoards } from '../../tournament/lookup.ts';
import { freeSlug } from '../../tournament/setup/create.ts';
import { listOf, type Message, say } from '../../words/message.ts';
import type { Done } from '../http/actions.ts';
import { action } from '../http/actions.ts';
import { BODY_LIMITS } from '../http/body.ts';
import { field, type ValuesOf } from '../http/fields.ts';
import type { Warnings } from '../http/notices.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { directorPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';

interface Review extends Warnings {
  readonly name: string;
  readonly holds: Message;
  readonly contents: string;
  readonly isTaken: boolean;
}

export interface OpenFileData {
  readonly review: Review | null;
  readonly fault: Message | null;
}

const OPEN_FILE = template<OpenFileData>('director/open-file');

const OPENING = { contents: field.raw, replace: field.ticked, copy: field.ticked };

export const OPEN_FILE_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/open',
  access: 'director',
  page,
  actions: { open: action(OPENING, open) },
});

function textFrom({ form, uploads: [upload] }: DirectorVisit): Checked<string> {
  if (form.has('contents')) return accept(form.raw('contents'));
  if (!upload) return refuse('no-file', 'file', say('Choose a tournament file first.'));
  if (upload.bytes.length > BODY_LIMITS.signedIn)
    return refuse(
      'too-big',
      'file',
      say('This file is too big to review here. Open it with “topboard import”.'),
    );
  return accept(decodeText(upload.bytes).text);
}

async function open(
  visit: DirectorVisit,
  { contents, replace, copy }: ValuesOf<typeof OPENING>,
): Promise<Checked<Done>> {
  const { store } = visit.services;
  const read = parseTournamentFile(contents);
  if (!read.ok) return read;

  const { tournament } = read.value;
  const slug = copy ? freeSlug(tournament.slug, await store.tournaments.slugs()) : tournament.slug;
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
  const review = visit.form.has('_form') ? await reviewOf(visit) : null;
  const body = OPEN_FILE({
    review: review?.ok ? review.value : null,
    fault: review && !review.ok ? review.problem.message : null,
  });
  return { title: say('Open a tournament file'), body };
}

async function reviewOf(visit: DirectorVisit): Promise<Checked<Review>> {
  const text = textFrom(visit);
  if (!text.ok) return text;
  const read = parseTournamentFile(text.value);
  if (!read.ok) return read;
  const { tournament } = read.value;
  return accept({
    name: tournament.name,
    holds: listOf([
      say('{count, plural, one {# player} other {# players}}', { count: tournament.players.length }),
      say('{count, plural, one {# round} other {# rounds}}', { count: tournament.rounds.length }),
      say('{count, plural, one {# board} other {# boards}}', { count: allBoards(tournament).length }),
    ]),
    contents: text.value,
    isTaken: (await visit.services.store.tournaments.slugs()).includes(tournament.slug),
    warnings: read.warnings.map(({ message }) => message),
  });
}
