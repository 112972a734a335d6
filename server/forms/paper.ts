import { accept, type Checked } from '../../diplomacy/problem.ts';
import type { PrintDocument } from '../../print/document.ts';
import { SIDES } from '../../print/document.ts';
import { PAPER_IDS, PAPERS, type PaperId, paperFor } from '../../print/paper.ts';
import type { PrintOrder } from '../../print/print.ts';
import { languageCodes } from '../../words/languages.ts';
import { field, type Schema } from '../http/fields.ts';
import type { Form } from '../http/form.ts';
import type { Visit } from '../http/visit.ts';
import type { Choice } from '../rendering/tags.ts';

export const PAPER_CHOICES: readonly Choice[] = PAPER_IDS.map((id) => ({
  value: id,
  label: PAPERS[id].name,
}));

export const PAPER = { paper: field.optional(field.choice(PAPER_IDS)) } satisfies Schema;

export const SIDE_CHOICES: readonly Choice[] = SIDES.choices.map(([value, label]) => ({ value, label }));

/** What all the documents on the print page share. */
export const PAPER_AND_SIDES = {
  ...PAPER,
  sides: field.optional(field.choice(SIDES.choices.map(([id]) => id))),
} satisfies Schema;

/** An empty round means blank forms, and an empty board the whole round. */
export const ROUND_AND_BOARD = {
  round: field.ifSent(field.optional(field.number)),
  board: field.optional(field.raw),
} satisfies Schema;

/** What was chosen for one document. Whatever was not is left to its default. */
export interface DocumentChoices {
  readonly language: string | null;
  readonly choices: PrintOrder['choices'];
}

/** The print page puts a document's id before the names of its fields. A PDF's own address has no prefix. */
export function documentChoicesIn(
  form: Form,
  { options }: PrintDocument,
  prefix = '',
): Checked<DocumentChoices> {
  const schema = Object.fromEntries([
    ...options.map(
      ({ id, choices }) => [id, field.optional(field.choice(choices.map(([choice]) => choice)))] as const,
    ),
    ['language', field.optional(field.choice(languageCodes()))] as const,
  ]);
  const read = form.read(schema, prefix);
  if (!read.ok) return read;
  const { language = null, ...choices } = read.value;
  const made = Object.entries(choices).flatMap(([id, choice]) => (choice === null ? [] : [[id, choice]]));
  return accept({ language, choices: Object.fromEntries(made) });
}

/** The usual paper where the browser says that it is. */
export function usualPaper({ request }: Visit): PaperId {
  return paperFor(request.headers['accept-language'] ?? '');
}
