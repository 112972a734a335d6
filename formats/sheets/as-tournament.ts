import { accept, type Checked } from '../../diplomacy/problem.ts';
import type { Variant } from '../../diplomacy/variant.ts';
import { importSheet } from '../../tournament/importing/import-sheet.ts';
import type { Sheet } from '../../tournament/importing/sheet.ts';
import { freeSlug } from '../../tournament/setup/create.ts';
import { newTournament, type Tournament } from '../../tournament/tournament.ts';
import { checkTournament } from '../../tournament/validity.ts';
import { guessLayout } from './layout.ts';
import { readSheet } from './reading.ts';
import type { Assumptions } from './seat-record.ts';
import { readGrid } from './sheet.ts';

const USUAL_COUNTS = 7;

export function usualAssumptions(variant: Variant, lastYear: number | null): Assumptions {
  return {
    variant,
    finalYear: lastYear ?? variant.firstCountYear + (USUAL_COUNTS - 1) * variant.yearsBetweenCounts,
    round: 1,
    ended: true,
  };
}

/** Reads a file by our own guess at its columns, where there is no page on which to correct them. */
export async function readSheetUnaided(bytes: Uint8Array, variant: Variant): Promise<Checked<Sheet>> {
  const grid = await readGrid(bytes);
  if (!grid.ok) return grid;
  const { layout, warnings } = guessLayout(grid.value);
  const sheet = readSheet(grid.value, layout, usualAssumptions(variant, null));
  return sheet.ok ? accept(sheet.value, [...grid.warnings, ...warnings, ...sheet.warnings]) : sheet;
}

export function tournamentOfSheet(sheet: Sheet, name: string): Checked<Tournament> {
  const imported = importSheet(newTournament(freeSlug(name, []), name), { sheet, known: [] });
  if (!imported.ok) return imported;
  const checked = checkTournament(imported.value.tournament);
  return checked.ok ? accept(checked.value, imported.warnings) : checked;
}
