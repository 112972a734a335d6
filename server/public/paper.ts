import type { Checked } from '../../diplomacy/problem.ts';
import { DOCUMENTS } from '../../print/documents.ts';
import type { Printed } from '../../print/print.ts';
import type { View } from '../../tournament/views/view.ts';
import { say } from '../../words/message.ts';
import { paperIn } from '../forms/paper.ts';
import { found } from '../http/http-error.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { type Reply, shownFile } from '../http/reply.ts';
import { get, type Route } from '../http/route.ts';
import type { PublicVisit } from '../http/visit.ts';
import { printSources } from '../printing/print-sources.ts';

const BLANK_FORMS = DOCUMENTS.filter((document) => document.public);

export const PAPER_ROUTES: readonly Route[] = [
  ...pageRoutes({
    path: '/t/:slug/paper',
    access: 'public',
    cached: true,
    page: () => ({ template: 'public/paper', title: say('Blank forms'), data: { documents: BLANK_FORMS } }),
  }),
  get('public', '/t/:slug/paper/:document', blankForm),
];

/** Each is made once until the tournament changes, so a whole room asking costs the director's printing nothing. */
const made = new WeakMap<View, Map<string, Promise<Checked<Printed>>>>();

async function blankForm(visit: PublicVisit): Promise<Reply> {
  const { view, services, query } = visit;
  const { id } = found(
    BLANK_FORMS.find((document) => document.id === visit.param('document')),
    'form',
  );
  const order = { document: id, round: null, paper: paperIn(query, visit), choices: {} };
  const key = `${id} ${order.paper}`;
  const known = made.get(view) ?? new Map<string, Promise<Checked<Printed>>>();
  const printing =
    known.get(key) ??
    printSources(services.store, view, null).then((sources) =>
      services.slowWork.run('print', { sources, order }),
    );
  made.set(view, known.set(key, printing));
  printing.catch(() => known.delete(key));
  const printed = await printing;
  return shownFile(`${id}.pdf`, found(printed.ok ? printed.value.pdf : null, 'form'));
}
