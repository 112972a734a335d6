import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { parseLogo } from '../../formats/logo.ts';
import type { PrintDocument, Sources } from '../../print/document.ts';
import { DOCUMENTS, findDocument } from '../../print/documents.ts';
import { PAPER_IDS, PAPERS } from '../../print/paper.ts';
import type { PrintOrder } from '../../print/print.ts';
import { allOf, say } from '../../words/message.ts';
import { paperIn } from '../forms/paper.ts';
import { type Done, done } from '../http/actions.ts';
import type { Form } from '../http/form.ts';
import { found, HttpError } from '../http/http-error.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { directorPath } from '../http/paths.ts';
import { type Reply, shownFile } from '../http/reply.ts';
import { get, type Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { roundChoices } from '../presenters/choices.ts';
import { printSources } from '../printing/print-sources.ts';
import type { Page } from '../rendering/page.ts';
import { writeJournal } from '../room/journals.ts';
import { addressWarnings } from './room.ts';

export const PRINT_ROUTES: readonly Route[] = [
  ...pageRoutes({
    path: '/director/t/:slug/print',
    access: 'director',
    page,
    actions: { print: order, logo: setLogo },
  }),
  get('director', '/director/t/:slug/print/:document', pdf),
];

function sourcesOf({ services, view }: DirectorVisit): Promise<Sources> {
  return printSources(services.store, view, services.address.current());
}

/** The page's fields are named for their document; a PDF's own address needs no such prefix. */
function orderFrom(
  visit: DirectorVisit,
  form: Form,
  { id, options }: PrintDocument,
  prefix: string,
): PrintOrder {
  const chosen = options
    .filter((option) => form.has(prefix + option.id))
    .map((option) => [option.id, form.raw(prefix + option.id)]);
  return {
    document: id,
    round: form.optionalNumber('round'),
    paper: paperIn(form, visit),
    choices: Object.fromEntries(chosen),
  };
}

/** Notes which address goes onto paper, so that we can warn when it changes, and sends the browser to the PDF. */
async function order(visit: DirectorVisit): Promise<Checked<Done>> {
  const { form, services, tournament } = visit;
  const document = found(findDocument(form.raw('document')), 'document');
  // Paper matters most when the disk is in trouble, so failing to take this note must not stop it.
  if (document.addressed)
    await services.store.settings.set('address-printed', services.address.current()).catch(() => {});
  const { round, paper, choices } = orderFrom(visit, form, document, `${document.id}.`);
  const query = new URLSearchParams({ round: String(round ?? ''), paper, ...choices });
  return accept({ summary: '', next: `${directorPath(tournament, 'print', document.id)}?${query}` });
}

async function pdf(visit: DirectorVisit): Promise<Reply> {
  const document = found(findDocument(visit.param('document')), 'document');
  const printed = await visit.services.slowWork.run('print', {
    sources: await sourcesOf(visit),
    order: orderFrom(visit, visit.query, document, ''),
  });
  if (!printed.ok) throw new HttpError(404, printed.problem.message);
  return shownFile(`${visit.tournament.slug}-${document.id}.pdf`, printed.value.pdf);
}

async function setLogo(visit: DirectorVisit): Promise<Checked<Done>> {
  const logo = visit.form.has('remove') ? accept(null) : parseLogo(visit.upload?.bytes ?? new Uint8Array());
  if (!logo.ok) return logo;
  const trial = {
    sources: { ...(await sourcesOf(visit)), logo: logo.value },
    order: { document: 'poster', round: null, paper: 'a4', choices: {} },
  } as const;
  if (!(await visit.services.slowWork.run('print', trial).catch(() => null))) {
    return refuse(
      'damaged-picture',
      'file',
      say('That picture is damaged and would not print. Save it again.'),
    );
  }
  const step = {
    command: 'set-logo',
    summary: logo.value ? say('Set the logo') : say('Removed the logo'),
    value: logo.value ? [logo.value] : [],
  };
  return done(await writeJournal(visit, visit.services.store.logos, 'logo', () => accept(step)));
}

async function page(visit: DirectorVisit): Promise<Page> {
  const { tournament, form, query, services } = visit;
  const sent = form.has('round') ? form : query;
  const round = sent.has('round')
    ? sent.optionalNumber('round')
    : (tournament.rounds.findLast(({ boards }) => boards.length > 0)?.number ?? null);
  const sources = await sourcesOf(visit);
  const orders = DOCUMENTS.map((document) => ({
    ...orderFrom(visit, sent, document, `${document.id}.`),
    round,
  }));
  const previews = await services.slowWork.run('preview', { sources, orders });
  const unprintable = [
    ...new Set(previews.flatMap((preview) => (preview.ok ? preview.value.unprintable : []))),
  ];
  const affected = tournament.players
    .filter(({ name }) => unprintable.some((character) => name.includes(character)))
    .map(({ name }) => name);
  const fontWarning = say(
    'No font here has {unprintable}, so each would print as a question mark. Respell {affected} first.',
    { unprintable: unprintable.join(' '), affected: allOf(affected) || say('the text that holds them') },
  );
  return {
    template: 'director/print',
    title: say('Print'),
    section: 'print',
    data: {
      unreachable: !services.address.reachesPhones(),
      warnings: [...(await addressWarnings(visit)), ...(unprintable.length > 0 ? [fontWarning] : [])],
      rounds: roundChoices(tournament.rounds),
      round,
      papers: PAPER_IDS.map((id) => ({ value: id, label: PAPERS[id].name })),
      paper: paperIn(sent, visit),
      hasLogo: sources.logo !== null,
      documents: DOCUMENTS.map(({ id, name, description, options }, index) => {
        const preview = previews[index];
        const fields = options.map((option) => ({
          field: `${id}.${option.id}`,
          label: option.label,
          choices: option.choices.map(([value, label]) => ({ value, label })),
        }));
        return {
          id,
          name,
          description,
          options: fields,
          preview: preview?.ok && preview.value,
          fault: preview && !preview.ok && preview.problem.message,
        };
      }),
    },
  };
}
