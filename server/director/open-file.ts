import { importArchive } from '../../db/archives.ts';
import { readGames } from '../../db/games.ts';
import type { Receipt } from '../../db/ledger.ts';
import { findSubmission } from '../../db/log.ts';
import type { Store } from '../../db/store.ts';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { ENCODINGS } from '../../formats/encodings.ts';
import { freeSlug } from '../../tournament/setup/create.ts';
import { versionOf } from '../../tournament/version.ts';
import { type Message, say } from '../../words/message.ts';
import { action, type Done } from '../http/actions.ts';
import { BODY_LIMITS } from '../http/body.ts';
import { field, type ValuesOf } from '../http/fields.ts';
import type { Warnings } from '../http/notices.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { directorPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { holdingsOf } from '../presenters/event-review.ts';
import type { Page } from '../rendering/page.ts';
import type { Choice } from '../rendering/tags.ts';
import { template } from '../rendering/template.ts';
import type { EventRequest, ReviewedEvent } from '../slow-work/event-reading.ts';

/** The tournament here that has the file's address. */
interface Occupant {
  readonly name: string;
  readonly holds: Message;
  /** Of all that a replacement would lose, so that a stale review cannot replace it. */
  readonly version: string;
}

/** Its slug is where it will be stored, unless it replaces the occupant. */
interface Review extends ReviewedEvent, Warnings {
  readonly occupant: Occupant | null;
}

export interface OpenFileData {
  readonly review: Review | null;
  readonly fault: Message | null;
  readonly encodings: readonly Choice[];
}

const OPEN_FILE = template<OpenFileData>('director/open-file');

const OPENING = { slug: field.raw, version: field.raw, replace: field.ticked };

export const OPEN_FILE_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/open',
  access: 'director',
  page,
  actions: { open: action(OPENING, open) },
});

function requestOf({ form, uploads }: DirectorVisit): EventRequest {
  return {
    files: form.has('contents') ? form.raw('contents') : uploads,
    encoding: ENCODINGS.find(({ value }) => value === form.raw('encoding'))?.value ?? null,
    mostBytes: BODY_LIMITS.signedIn,
  };
}

const STALE = refuse(
  'stale',
  '',
  say(
    'The tournament at this address has changed since you read the file, so nothing was stored. Check it, and choose again.',
  ),
);

async function open(
  visit: DirectorVisit,
  { slug, version, replace }: ValuesOf<typeof OPENING>,
): Promise<Checked<Done>> {
  const { store, slowWork } = visit.services;
  const read = await slowWork.run('readEvent', requestOf(visit));
  if (!read.ok) return read;
  const author = visit.nextAuthor();
  // Before the check for staleness, which a form sent twice would fail because of its own first sending.
  const repeated = await findSubmission(store.database, author.submission);
  if (repeated) return opened(repeated);
  const { archive } = read.value;
  const tournament = replace ? archive.tournament : { ...archive.tournament, slug };
  const occupant = await occupantOf(store, tournament.slug);
  if (replace ? occupant?.version !== version : occupant) return STALE;
  const imported = await importArchive(store, author, { ...archive, tournament }, replace);
  return imported.ok ? opened(imported.value) : imported;
}

function opened({ summary, subject }: Receipt): Checked<Done> {
  return accept({ summary, next: directorPath({ slug: subject }) });
}

async function occupantOf(store: Store, slug: string): Promise<Occupant | null> {
  const tournament = await store.tournaments.read(slug);
  if (!tournament) return null;
  const games = await readGames(store, slug);
  return {
    name: tournament.name,
    holds: holdingsOf(tournament, games.size),
    version: versionOf([tournament, games]),
  };
}

async function page(visit: DirectorVisit): Promise<Page> {
  const review = visit.form.has('_form') ? await reviewOf(visit) : null;
  const body = OPEN_FILE({
    review: review?.ok ? review.value : null,
    encodings: ENCODINGS,
    fault: review && !review.ok ? review.problem.message : null,
  });
  return { title: say('Open a tournament file'), body };
}

async function reviewOf(visit: DirectorVisit): Promise<Checked<Review>> {
  const { store, slowWork } = visit.services;
  const read = await slowWork.run('reviewEvent', requestOf(visit));
  if (!read.ok) return read;
  const { slug } = read.value;
  const occupant = await occupantOf(store, slug);
  return accept({
    ...read.value,
    slug: occupant ? freeSlug(slug, await store.tournaments.slugs()) : slug,
    occupant,
    warnings: read.warnings.map(({ message }) => message),
  });
}
