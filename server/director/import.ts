import { z } from 'zod';
import { type Checked, refuse } from '../../diplomacy/problem.ts';
import { conform, parseJson } from '../../formats/json.ts';
import type { Grid } from '../../formats/sheets/grid.ts';
import { readGrid } from '../../formats/sheets/sheet.ts';
import { importSheet } from '../../tournament/importing/import-sheet.ts';
import { type Message, say } from '../../words/message.ts';
import { readLayout, understand } from '../forms/sheet.ts';
import { type Done, done } from '../http/actions.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { directorPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { reviewSheet, type SheetReview } from '../presenters/sheet-review.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';

const gridSchema = z.array(
  z.object({ number: z.number(), cells: z.array(z.string()), tab: z.string().optional() }),
);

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

/** The table travels in the form between reading and storing, so nothing is kept until the director agrees. */
async function gridFrom({ form, uploads: [upload] }: DirectorVisit): Promise<Checked<Grid>> {
  if (form.has('grid')) {
    const json = parseJson(form.raw('grid'));
    return json.ok ? conform(gridSchema, json.value) : json;
  }
  if (!upload?.bytes.length && !form.raw('pasted').trim())
    return refuse('no-file', 'file', say('Choose a file, or paste some rows.'));
  return readGrid(upload?.bytes.length ? upload.bytes : new TextEncoder().encode(form.raw('pasted')));
}

async function store(visit: DirectorVisit): Promise<Checked<Done>> {
  const grid = await gridFrom(visit);
  if (!grid.ok) return grid;
  const layout = readLayout(visit.form, grid.value);
  if (!layout.ok) return layout;
  await visit.services.store.backups.make('before-import');
  const imported = await visit.run((tournament) => {
    const understood = understand(tournament, visit.form, grid.value, layout.value);
    return understood.ok ? importSheet(tournament, understood.value) : understood;
  });
  return done(imported, () =>
    directorPath(visit.tournament, layout.value.roles.includes('power') ? 'rounds' : 'players'),
  );
}

async function page(visit: DirectorVisit): Promise<Page> {
  const grid = visit.form.has('_form') ? await gridFrom(visit) : null;
  const body = IMPORT({
    review: grid?.ok ? reviewSheet(visit.tournament, visit.form, grid) : null,
    fault: grid && !grid.ok ? grid.problem.message : null,
  });
  return { title: say('Import a sheet'), section: 'files', body };
}
