import { accept, type Checked } from '../../diplomacy/problem.ts';
import { ENCODINGS } from '../../formats/encodings.ts';
import { parseYear } from '../../formats/sheets/cells.ts';
import { isRole } from '../../formats/sheets/headings.ts';
import type { SheetRequest } from '../../formats/sheets/interpret.ts';
import { usualAssumptions } from '../../formats/sheets/seat-record.ts';
import type { ImportChoices } from '../../tournament/importing/import-sheet.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { field } from '../http/fields.ts';
import type { Form } from '../http/form.ts';

// How the director says that a sheet is to be read and stored.

const ASSUMPTIONS = {
  finalYear: field.optional(field.number),
  round: field.optional(field.number),
  start: field.optional(field.number),
  inPlay: field.ticked,
};

/** A sheet travels in the form between reading and storing, so nothing is kept until the director agrees. */
export interface Carried {
  readonly field: 'bytes' | 'text';
  readonly base64: string;
}

export function carried(given: Uint8Array | string): Carried {
  return {
    field: typeof given === 'string' ? 'text' : 'bytes',
    base64: Buffer.from(given).toString('base64url'),
  };
}

export function readingAsked(tournament: Tournament, form: Form): Checked<Omit<SheetRequest, 'given'>> {
  const typed = form.read(ASSUMPTIONS);
  if (!typed.ok) return typed;
  const { finalYear, round, start, inPlay } = typed.value;
  const usual = usualAssumptions(tournament);
  const columns = form.entries().filter(([name]) => name.startsWith('role.'));
  const roles = columns
    .map((_, column) => form.raw(`role.${column}`))
    .map((role) => (isRole(role) ? role : 'ignored'));
  return accept({
    assumed: {
      ...usual,
      finalYear: parseYear(String(finalYear ?? ''), usual.variant) || usual.finalYear,
      round: round ?? usual.round,
      ended: !inPlay,
    },
    encoding: ENCODINGS.find(({ value }) => value === form.raw('encoding'))?.value ?? null,
    layout: roles.length > 0 ? { start: Math.max(0, Math.floor(start ?? 0)), roles } : null,
  });
}

export function choicesIn(form: Form, reason: string): ImportChoices {
  return {
    answering: (place) => form.raw(`who.${place}`),
    keepsDetails: form.has('keepsDetails'),
    keepsScores: form.has('keepsScores'),
    reason,
  };
}
