import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { parseLogo } from '../../formats/logo.ts';
import { type PrintDocument, usualLanguage } from '../../print/document.ts';
import { DOCUMENTS, findDocument } from '../../print/documents.ts';
import type { PaperId } from '../../print/paper.ts';
import type { Preview } from '../../print/print.ts';
import { boardsInTableOrder, boardTitle, tableTitle } from '../../tournament/board-call.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { allOf, joined, type Message, say, sentences } from '../../words/message.ts';
import {
  documentChoicesIn,
  PAPER_AND_SIDES,
  PAPER_CHOICES,
  ROUND_AND_BOARD,
  SIDE_CHOICES,
  usualPaper,
} from '../forms/paper.ts';
import { action, type Done, done } from '../http/actions.ts';
import { field, type Schema, type ValuesOf } from '../http/fields.ts';
import { Form } from '../http/form.ts';
import { found, HttpError } from '../http/http-error.ts';
import type { Warnings } from '../http/notices.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { directorPath } from '../http/paths.ts';
import { type Reply, shownFile } from '../http/reply.ts';
import { get, type Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { addressesOf } from '../presenters/addresses.ts';
import { roundChoices } from '../presenters/choices.ts';
import { languageChoices } from '../presenters/languages.ts';
import type { Reach } from '../presenters/link.ts';
import { pagesInWords } from '../printing/page-counts.ts';
import { previewsOf } from '../printing/previews.ts';
import { AT_FIRST, orderFor, orderIn, rememberedOptions, rememberOptions } from '../printing/remembered.ts';
import { servedSources } from '../printing/served-sources.ts';
import type { Page } from '../rendering/page.ts';
import type { Choice } from '../rendering/tags.ts';
import { template } from '../rendering/template.ts';
import { writeJournal } from '../room/journals.ts';
import { addressWarnings } from './room.ts';

interface DocumentCard {
  readonly id: string;
  readonly name: Message;
  readonly description: Message;
  readonly options: readonly {
    readonly field: string;
    readonly label: Message;
    readonly choices: readonly Choice[];
    readonly value: string;
  }[];
  readonly languageField: string;
  readonly language: string;
  /** Its options are shown unfolded, so that one remembered from earlier is no surprise. */
  readonly isUnusual: boolean;
  /** Null if it cannot be printed, and then `fault` says why. */
  readonly preview: { readonly svg: string; readonly pages: Message } | null;
  readonly fault: Message | null;
}

export interface PrintData extends Reach, Warnings {
  readonly rounds: readonly Choice[];
  readonly round: number | null;
  readonly boards: readonly Choice[];
  readonly board: string | null;
  readonly sideChoices: readonly Choice[];
  readonly sides: string;
  readonly papers: readonly Choice[];
  readonly paper: PaperId;
  readonly languages: readonly Choice[];
  readonly usualLanguage: Message;
  readonly hasLogo: boolean;
  readonly documents: readonly DocumentCard[];
  /** Until there are boards. */
  readonly isBeforehand: boolean;
}

const PRINT = template<PrintData>('director/print');

const DAMAGED_LOGO = say(
  'The logo is damaged, so it is left off every document. Choose it again below, or remove it.',
);

const SHARED = { ...ROUND_AND_BOARD, ...PAPER_AND_SIDES } satisfies Schema;

const ORDER = {
  ...SHARED,
  document: field.choice(DOCUMENTS.map(({ id }) => id)),
  remember: field.ticked,
} satisfies Schema;

export const PRINT_ROUTES: readonly Route[] = [
  ...pageRoutes({
    path: '/director/t/:slug/print',
    access: 'director',
    whenLent: 'allowed',
    page,
    actions: { print: action(ORDER, goToPdf), logo: action({ remove: field.ticked }, setLogo) },
  }),
  get('director', '/director/t/:slug/print/:document', pdf),
];

/** Notes the options, and which address goes onto paper so that we can warn when it changes. Then it sends the browser to the PDF. */
async function goToPdf(visit: DirectorVisit, values: ValuesOf<typeof ORDER>): Promise<Checked<Done>> {
  const { form, services, tournament } = visit;
  const document = found(findDocument(values.document), 'document');
  const chosen = documentChoicesIn(form, document, `${document.id}.`);
  if (!chosen.ok) return chosen;
  // Paper matters most when the disk is in trouble, so failing to take these notes must not stop it.
  if (document.addressed)
    await services.store.settings.set('address-printed', addressesOf(visit).address).catch(() => {});
  if (values.remember) await rememberOptions(visit).catch(() => {});
  const { round, board, paper, language, choices } = orderFor(
    visit,
    document,
    { ...values, round: values.round ?? null },
    chosen.value,
  );
  const query = new URLSearchParams({
    round: String(round ?? ''),
    ...(board && { board }),
    paper,
    language,
    ...choices,
  });
  return accept({ summary: null, next: `${directorPath(tournament, 'print', document.id)}?${query}` });
}

async function pdf(visit: DirectorVisit): Promise<Reply> {
  const document = found(findDocument(visit.param('document')), 'document');
  const chosen = documentChoicesIn(visit.query, document);
  if (!chosen.ok) throw new HttpError(404, chosen.problem.message);
  const { round = null, ...shared } = visit.asked(SHARED);
  const order = orderFor(visit, document, { ...shared, round }, chosen.value);
  const { paper: sources } = await servedSources(visit, addressesOf(visit));
  const printed = await visit.services.slowWork.run('print', { sources, order });
  if (!printed.ok) throw new HttpError(404, printed.problem.message);
  return shownFile(`${visit.tournament.slug}-${printed.value.fileName}`, printed.value.pdf);
}

async function setLogo(visit: DirectorVisit, { remove }: { remove: boolean }): Promise<Checked<Done>> {
  const logo = remove ? accept(null) : await uploadedLogo(visit);
  if (!logo.ok) return logo;
  const step = {
    command: 'set-logo',
    summary: logo.value ? say('Set the logo') : say('Removed the logo'),
    value: logo.value ? [logo.value] : [],
  };
  return done(await writeJournal(visit, visit.services.store.logos, 'logo', () => accept(step)));
}

async function uploadedLogo({ uploads, services }: DirectorVisit): Promise<Checked<string>> {
  const given = parseLogo(uploads[0]?.bytes ?? new Uint8Array());
  if (!given.ok) return given;
  const fitted = await services.slowWork.run('fitLogo', given.value);
  return fitted
    ? accept(fitted.paper)
    : refuse('damaged-picture', 'file', say('That picture is damaged and cannot be printed. Save it again.'));
}

/** The previews follow the form, or else the address over what is remembered. */
async function page(visit: DirectorVisit): Promise<Page> {
  const { tournament, form, query, services } = visit;
  const posted = form.read(SHARED);
  const isPosted = posted.ok && posted.value.round !== undefined;
  const latest = tournament.rounds.findLast(({ boards }) => boards.length > 0)?.number ?? null;
  const { round = latest, board } = isPosted ? posted.value : visit.asked(SHARED);
  const fields = isPosted ? form : layered(await rememberedOptions(visit), query);
  const orders = DOCUMENTS.map((document) => orderIn(visit, fields, document, { round, board }));
  const { previews: sources, logo } = await servedSources(visit, addressesOf(visit));
  const previews = await previewsOf(services.slowWork, sources, orders);
  const languages = languageChoices();
  const usual = usualLanguage(tournament, visit.language);
  return {
    title: say('Print'),
    section: 'print',
    body: PRINT({
      unreachable: addressesOf(visit).unreachable,
      warnings: [
        ...(await addressWarnings(visit)),
        ...fontWarnings(tournament, previews),
        ...(logo === 'damaged' ? [DAMAGED_LOGO] : []),
      ],
      rounds: roundChoices(tournament.rounds),
      round,
      papers: PAPER_CHOICES,
      paper: orders[0]?.paper ?? usualPaper(visit),
      boards: boardChoices(tournament),
      board,
      sideChoices: SIDE_CHOICES,
      sides: fields.raw('sides'),
      isBeforehand: latest === null,
      languages,
      usualLanguage: say('As usual ({language})', {
        language: languages.find(({ value }) => value === usual)?.label ?? usual,
      }),
      hasLogo: logo !== null,
      documents: DOCUMENTS.map((document, index) => cardOf(document, fields, previews[index])),
    }),
  };
}

/** The last value of a field wins. */
function layered(...forms: readonly Form[]): Form {
  return new Form(forms.flatMap((form) => form.entries().map(([name]) => [name, form.raw(name)] as const)));
}

/** The latest round's first, since those are the ones reprinted. */
function boardChoices({ rounds }: Tournament): Choice[] {
  return rounds
    .toReversed()
    .flatMap(boardsInTableOrder)
    .map((board) => ({ value: board.id, label: joined(' · ', [boardTitle(board), tableTitle(board)]) }));
}

function cardOf(
  { id, name, description, options }: PrintDocument,
  fields: Form,
  preview: Checked<Preview> | undefined,
): DocumentCard {
  const shown = options.map(({ id: option, label, choices, unchosen }) => ({
    field: `${id}.${option}`,
    label,
    choices: [...(unchosen ? [['', unchosen] as const] : []), ...choices].map(([value, label]) => ({
      value,
      label,
    })),
    value: fields.raw(`${id}.${option}`),
  }));
  const language = fields.raw(`${id}.language`);
  return {
    id,
    name,
    description,
    options: shown,
    languageField: `${id}.language`,
    language,
    isUnusual:
      language !== '' ||
      shown.some(
        ({ field, value, choices }) => value !== '' && value !== (AT_FIRST[field] ?? choices[0]?.value),
      ),
    preview: preview?.ok
      ? { svg: preview.value.svg, pages: pagesInWords(preview.value.pages, fields.raw('sides')) }
      : null,
    fault: preview && !preview.ok ? preview.problem.message : null,
  };
}

function fontWarnings(
  { players }: Tournament,
  previews: readonly (Checked<Preview> | undefined)[],
): Message[] {
  const characters = [
    ...new Set(previews.flatMap((preview) => (preview?.ok ? preview.value.unprintable : []))),
  ];
  if (characters.length === 0) return [];
  const names = players
    .map(({ name }) => name)
    .filter((name) => characters.some((character) => name.includes(character)));
  return [
    sentences(
      say('These characters cannot be printed, and will show as question marks: {characters}.', {
        characters: characters.join(' '),
      }),
      names.length > 0
        ? say('Spell {names} another way first.', { names: allOf(names) })
        : say('Change the text that has them first.'),
    ),
  ];
}
