// The options last printed with on the Print page. Pages start from them; addresses and the command never do.
import { type PrintDocument, SIDES, usualLanguage } from '../../print/document.ts';
import { DOCUMENTS } from '../../print/documents.ts';
import type { PrintOrder } from '../../print/print.ts';
import { type DocumentChoices, documentChoicesIn, PAPER_AND_SIDES, usualPaper } from '../forms/paper.ts';
import type { ValuesOf } from '../http/fields.ts';
import { Form } from '../http/form.ts';
import type { DirectorVisit } from '../http/visit.ts';

/** Pads are best printed at home, so pages leave them out of the pack. The command has always put them in. */
export const AT_FIRST: Readonly<Record<string, string>> = { 'round-pack.pads': 'no' };

const REMEMBERED = [
  ...Object.keys(PAPER_AND_SIDES),
  ...DOCUMENTS.flatMap(({ id, options }) => [
    ...options.map((option) => `${id}.${option.id}`),
    `${id}.language`,
  ]),
];

/** As the Print page's fields. */
export async function rememberedOptions({ services, tournament }: DirectorVisit): Promise<Form> {
  const stored = await services.store.settings.get(`print-options ${tournament.slug}`);
  return new Form(new URLSearchParams(stored ?? AT_FIRST));
}

export function rememberOptions({ services, tournament, form }: DirectorVisit): Promise<void> {
  const chosen = REMEMBERED.filter((name) => form.raw(name)).map((name): [string, string] => [
    name,
    form.raw(name),
  ]);
  return services.store.settings.set(`print-options ${tournament.slug}`, String(new URLSearchParams(chosen)));
}

export type Subject = Pick<PrintOrder, 'round' | 'board'>;

export function orderFor(
  visit: DirectorVisit,
  { id, byBoard }: PrintDocument,
  { round, board, paper, sides }: Subject & ValuesOf<typeof PAPER_AND_SIDES>,
  { language, choices }: DocumentChoices,
): PrintOrder {
  return {
    document: id,
    round,
    board: byBoard ? (board ?? null) : null,
    paper: paper ?? usualPaper(visit),
    language: language ?? usualLanguage(visit.tournament, visit.language),
    choices: sides ? { ...choices, sides } : choices,
  };
}

/** From the Print page's fields. What no longer fits its choices is left to the default. */
export function orderIn(
  visit: DirectorVisit,
  fields: Form,
  document: PrintDocument,
  subject: Subject,
): PrintOrder {
  const shared = fields.read(PAPER_AND_SIDES);
  const chosen = documentChoicesIn(fields, document, `${document.id}.`);
  const order = orderFor(
    visit,
    document,
    { ...subject, ...(shared.ok ? shared.value : { paper: null, sides: null }) },
    chosen.ok ? chosen.value : { language: null, choices: {} },
  );
  // Defaults are left out, so that one order has one key wherever it is kept.
  const isDefault = ([id, choice]: [string, string]): boolean =>
    [...document.options, SIDES].some(
      (option) => option.id === id && !option.unchosen && option.choices[0]?.[0] === choice,
    );
  return {
    ...order,
    choices: Object.fromEntries(Object.entries(order.choices).filter((entry) => !isDefault(entry))),
  };
}
