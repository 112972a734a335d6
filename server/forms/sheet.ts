// How the director says that a sheet is to be read.

import { accept, type Checked } from '../../diplomacy/problem.ts';
import { usualAssumptions } from '../../formats/sheets/as-tournament.ts';
import { type Grid, widthOf } from '../../formats/sheets/grid.ts';
import { isRole, ROLE_NAMES } from '../../formats/sheets/headings.ts';
import type { Layout } from '../../formats/sheets/layout.ts';
import { readSheet } from '../../formats/sheets/reading.ts';
import type { Assumptions } from '../../formats/sheets/seat-record.ts';
import type { SheetImport } from '../../tournament/importing/import-sheet.ts';
import { type Match, matchPlayers } from '../../tournament/importing/matching.ts';
import { variantOf } from '../../tournament/lookup.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { field } from '../http/fields.ts';
import type { Form } from '../http/form.ts';

export interface Understanding extends SheetImport {
  readonly matches: readonly (Match | null)[];
}

const ASSUMPTIONS = {
  finalYear: field.optional(field.number),
  round: field.optional(field.number),
  inPlay: field.ticked,
};

export function readLayout(form: Form, grid: Grid): Checked<Layout> {
  const role = field.optional(field.choice(Object.keys(ROLE_NAMES).filter(isRole)));
  const columns = Array.from({ length: widthOf(grid) }, (_, column) => column);
  const roles = form.read(Object.fromEntries(columns.map((column) => [column, role])), 'role.');
  if (!roles.ok) return roles;
  const first = form.read({ start: field.optional(field.number) });
  if (!first.ok) return first;
  return accept({
    start: Math.max(0, first.value.start ?? 0),
    roles: columns.map((column) => roles.value[column] ?? 'ignored'),
  });
}

export function assumptionsOf(tournament: Tournament): Assumptions {
  return usualAssumptions(variantOf(tournament), tournament.rules.lastYear);
}

export function understand(
  tournament: Tournament,
  form: Form,
  grid: Grid,
  layout: Layout,
): Checked<Understanding> {
  const typed = form.read(ASSUMPTIONS);
  if (!typed.ok) return typed;
  const usual = assumptionsOf(tournament);
  const { finalYear, round, inPlay } = typed.value;
  const sheet = readSheet(grid, layout, {
    ...usual,
    finalYear: finalYear ?? usual.finalYear,
    round: round ?? usual.round,
    ended: !inPlay,
  });
  if (!sheet.ok) return sheet;
  const matches = matchPlayers(tournament, sheet.value.players);
  const known = matches.map((match, index) =>
    match && (match.sure || form.raw(`same.${index}`) === match.player.id) ? match.player.id : null,
  );
  return accept({ sheet: sheet.value, matches, known }, sheet.warnings);
}
