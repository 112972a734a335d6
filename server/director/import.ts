import { z } from 'zod';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { describeResult, lastCounts } from '../../diplomacy/result.ts';
import { conform, parseJson } from '../../formats/json.ts';
import { usualAssumptions } from '../../formats/sheets/as-tournament.ts';
import type { Assumptions } from '../../formats/sheets/board-result.ts';
import { type Grid, widthOf } from '../../formats/sheets/grid.ts';
import { isRole, ROLE_NAMES } from '../../formats/sheets/headings.ts';
import { guessLayout, type Layout } from '../../formats/sheets/layout.ts';
import { readSheet } from '../../formats/sheets/reading.ts';
import { readGrid } from '../../formats/sheets/sheet.ts';
import { formatPreferences } from '../../seeding/preferences.ts';
import { importSheet, type SheetImport } from '../../tournament/importing/import-sheet.ts';
import { type Match, matchPlayers } from '../../tournament/importing/matching.ts';
import { findRound, variantOf } from '../../tournament/lookup.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { say } from '../../words/message.ts';
import { command, type Done } from '../http/actions.ts';
import type { Form } from '../http/form.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { directorPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { labelled } from '../presenters/choices.ts';
import type { Page } from '../rendering/page.ts';

const ROWS_SAMPLED = 3;
const STARTS_OFFERED = 12;

const gridSchema = z.array(
  z.object({ number: z.number(), cells: z.array(z.string()), tab: z.string().optional() }),
);

export const IMPORT_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/import',
  access: 'director',
  page,
  actions: { import: store },
});

interface Understanding extends SheetImport {
  readonly matches: readonly (Match | null)[];
}

/** The table travels in the form between reading and storing, so nothing is kept until the director agrees. */
async function gridFrom({ form, upload }: DirectorVisit): Promise<Checked<Grid>> {
  if (form.has('grid')) {
    const json = parseJson(form.raw('grid'));
    return json.ok ? conform(gridSchema, json.value) : json;
  }
  if (!upload?.bytes.length && !form.text('pasted'))
    return refuse('no-file', 'file', say('Choose a file, or paste some rows.'));
  return readGrid(upload?.bytes.length ? upload.bytes : new TextEncoder().encode(form.raw('pasted')));
}

function layoutFrom(form: Form, grid: Grid): Layout {
  const roles = Array.from({ length: widthOf(grid) }, (_, column) => form.raw(`role.${column}`));
  return {
    start: Math.max(0, form.number('start') || 0),
    roles: roles.map((role) => (isRole(role) ? role : 'ignored')),
  };
}

function assumptionsFrom(form: Form, tournament: Tournament): Assumptions {
  const usual = usualAssumptions(variantOf(tournament), tournament.rules.lastYear);
  return {
    ...usual,
    finalYear: form.optionalNumber('finalYear') ?? usual.finalYear,
    round: form.optionalNumber('round') ?? usual.round,
    ended: !form.has('inPlay'),
  };
}

function understand(tournament: Tournament, form: Form, grid: Grid, layout: Layout): Checked<Understanding> {
  const sheet = readSheet(grid, layout, assumptionsFrom(form, tournament));
  if (!sheet.ok) return sheet;
  const matches = matchPlayers(tournament, sheet.value.players);
  const known = matches.map((match, index) =>
    match && (match.sure || form.raw(`same.${index}`) === match.player.id) ? match.player.id : null,
  );
  return accept({ sheet: sheet.value, matches, known }, sheet.warnings);
}

async function store(visit: DirectorVisit): Promise<Checked<Done>> {
  const grid = await gridFrom(visit);
  if (!grid.ok) return grid;
  await visit.services.store.backups.make('before-import');
  const importing = command(
    (tournament, form) => {
      const understood = understand(tournament, form, grid.value, layoutFrom(form, grid.value));
      return understood.ok ? importSheet(tournament, understood.value) : understood;
    },
    ({ tournament, form }) =>
      directorPath(tournament, layoutFrom(form, grid.value).roles.includes('power') ? 'rounds' : 'players'),
  );
  return importing(visit);
}

async function page(visit: DirectorVisit): Promise<Page> {
  const grid = visit.form.has('_form') ? await gridFrom(visit) : null;
  const data = grid?.ok
    ? reviewOf(
        visit,
        grid.value,
        grid.warnings.map(({ message }) => message),
      )
    : { fault: grid?.problem.message };
  return { template: 'director/import', title: say('Import a sheet'), section: 'files', data };
}

function reviewOf({ tournament, form }: DirectorVisit, grid: Grid, remarks: readonly string[]): object {
  const guess = form.has('grid') ? null : guessLayout(grid);
  const layout = guess?.layout ?? layoutFrom(form, grid);
  const understood = understand(tournament, form, grid, layout);
  const trial = understood.ok ? importSheet(tournament, understood.value) : understood;
  const warnings = [
    ...(guess?.warnings ?? []),
    ...(understood.ok ? understood.warnings : []),
    ...(trial.ok ? trial.warnings : []),
  ];
  return {
    grid: JSON.stringify(grid),
    start: layout.start,
    starts: grid.slice(0, Math.max(STARTS_OFFERED, layout.start + 1)).map(({ number, cells }, index) => ({
      value: index,
      label: say('Row {number}: {cells}', { number, cells: cells.join(', ').slice(0, 40) }),
    })),
    roles: labelled(ROLE_NAMES),
    columns: layout.roles.map((role, column) => ({
      field: `role.${column}`,
      role,
      heading: grid[layout.start - 1]?.cells[column] || say('Column {column}', { column: column + 1 }),
      sample: grid
        .slice(layout.start, layout.start + ROWS_SAMPLED)
        .map(({ cells }) => cells[column] ?? '')
        .filter(Boolean)
        .join(' · ')
        .slice(0, 80),
    })),
    assumed: assumptionsFrom(form, tournament),
    hasBoards: layout.roles.includes('power'),
    fault: !trial.ok && trial.problem.message,
    warnings: [...remarks, ...warnings.map(({ message }) => message)],
    ...(understood.ok ? contentsOf(tournament, understood.value) : {}),
  };
}

function contentsOf(tournament: Tournament, { sheet, matches, known }: Understanding): object {
  const variant = variantOf(tournament);
  return {
    newCount: known.filter((player) => player === null).length,
    doubts: sheet.players.flatMap(({ name }, index) => {
      const match = matches[index];
      return match && !match.sure
        ? [
            {
              field: `same.${index}`,
              id: match.player.id,
              label: say('{name} is {player}', { name, player: match.player.name }),
              why: match.why,
            },
          ]
        : [];
    }),
    players: sheet.players.map((player, index) => ({
      ...player,
      preferences: formatPreferences(player.preferences, variant),
      isKnown: known[index] !== null,
    })),
    boards: sheet.boards.map(({ round, label, seats, result }) => ({
      title: say('Round {round}, board {label}', { round, label }),
      status: describeResult(result, variant),
      isKnown: findRound(tournament, round)?.boards.some((board) =>
        board.seats.every(({ power, player }) => player === (known[seats[power ?? ''] ?? -1] ?? null)),
      ),
      seats: variant.sides
        .map(
          ({ id, name }) =>
            `${name}: ${sheet.players[seats[id] ?? -1]?.name ?? 'nobody'}${counted(lastCounts(result)?.[id])}`,
        )
        .join(' · '),
    })),
  };
}

function counted(centres: number | undefined): string {
  return centres === undefined ? '' : ` (${centres})`;
}
