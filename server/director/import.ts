import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { FROM_THE_SHEET, importSheet } from '../../tournament/importing/import-sheet.ts';
import { type Message, say } from '../../words/message.ts';
import { choicesIn, readingAsked } from '../forms/sheet.ts';
import { type Done, done } from '../http/actions.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { directorPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import type { SheetReview } from '../presenters/sheet-review.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';

export interface SheetForm {
  /** Where it posts, if not to its own page. */
  readonly to?: string;
}

export interface ImportData extends SheetForm {
  readonly review: SheetReview | null;
  readonly fault: Message | null;
}

const IMPORT = template<ImportData>('director/import');

export const IMPORT_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/import',
  access: 'director',
  page,
  actions: { import: store },
});

async function store(visit: DirectorVisit): Promise<Checked<Done>> {
  const { services, form, tournament } = visit;
  const given = givenSheet(visit);
  if (!given.ok) return given;
  const asked = readingAsked(tournament, form);
  if (!asked.ok) return asked;
  const read = await services.slowWork.run('readSheet', { ...asked.value, given: given.value });
  if (!read.ok) return read;
  const { sheet } = read.value;
  if (!sheet.ok) return sheet;
  const choices = choicesIn(form, visit.language.text(FROM_THE_SHEET));
  await services.store.backups.make('before-import');
  const imported = await visit.run((now) => importSheet(now, sheet.value, choices, form.raw('plan')));
  return done(imported, () => directorPath(tournament, sheet.value.boards.length > 0 ? 'rounds' : 'players'));
}

async function review(visit: DirectorVisit): Promise<Checked<SheetReview>> {
  const given = givenSheet(visit);
  if (!given.ok) return given;
  return visit.services.slowWork.run('reviewSheet', {
    tournament: visit.tournament,
    given: given.value,
    fields: visit.form.entries().flatMap(([name, values]) => values.map((value) => [name, value] as const)),
    reason: visit.language.text(FROM_THE_SHEET),
  });
}

async function page(visit: DirectorVisit): Promise<Page> {
  const reviewed = visit.form.has('_form') ? await review(visit) : null;
  const body = IMPORT({
    review: reviewed?.ok ? reviewed.value : null,
    fault: reviewed && !reviewed.ok ? reviewed.problem.message : null,
  });
  return { title: say('Import a sheet'), section: 'files', body };
}

function givenSheet({ form, uploads: [upload] }: DirectorVisit): Checked<Uint8Array | string> {
  if (form.has('bytes')) return accept(Buffer.from(form.raw('bytes'), 'base64url'));
  if (form.has('text')) return accept(Buffer.from(form.raw('text'), 'base64url').toString());
  if (upload?.bytes.length) return accept(upload.bytes);
  return form.raw('pasted').trim()
    ? accept(form.raw('pasted'))
    : refuse('no-file', 'file', say('Choose a file, or paste some rows.'));
}
