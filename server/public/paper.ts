import { LRUCache } from 'lru-cache';
import { digest } from '../../db/secrets.ts';
import type { Checked } from '../../diplomacy/problem.ts';
import { usualLanguage } from '../../print/document.ts';
import { DOCUMENTS } from '../../print/documents.ts';
import type { PaperId } from '../../print/paper.ts';
import type { Printed, PrintOrder } from '../../print/print.ts';
import type { PublicView } from '../../tournament/views/view.ts';
import { type Message, say } from '../../words/message.ts';
import { PAPER, PAPER_CHOICES, usualPaper } from '../forms/paper.ts';
import { found } from '../http/http-error.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { type Reply, shownFile } from '../http/reply.ts';
import { get, type Route } from '../http/route.ts';
import type { PublicVisit } from '../http/visit.ts';
import type { PageCount } from '../printing/page-counts.ts';
import { pageCounts } from '../printing/page-counts.ts';
import { servedSources } from '../printing/served-sources.ts';
import type { Page } from '../rendering/page.ts';
import type { Choice } from '../rendering/tags.ts';
import { template } from '../rendering/template.ts';

export interface PaperData {
  readonly documents: readonly {
    readonly id: string;
    readonly name: Message;
    readonly count: PageCount | null;
  }[];
  readonly papers: readonly Choice[];
}

const PAPER_PAGE = template<PaperData>('public/paper');

const BLANK_FORMS = DOCUMENTS.filter((document) => document.public);

export const PAPER_ROUTES: readonly Route[] = [
  ...pageRoutes({
    path: '/t/:slug/paper',
    access: 'public',
    page,
  }),
  get('public', '/t/:slug/paper/:document', blankForm),
];

async function page(visit: PublicVisit): Promise<Page> {
  const orders = BLANK_FORMS.map(({ id }) => blankOrder(visit, id, usualPaper(visit)));
  const counts = await pageCounts(visit, orders, blankView(visit.view));
  return {
    title: say('Blank forms'),
    body: PAPER_PAGE({
      documents: BLANK_FORMS.map(({ id, name }, index) => ({ id, name, count: counts[index] ?? null })),
      papers: PAPER_CHOICES,
    }),
  };
}

function blankOrder({ tournament, language }: PublicVisit, document: string, paper: PaperId): PrintOrder {
  return { document, round: null, paper, language: usualLanguage(tournament, language), choices: {} };
}

/** By all that went into it, which no result or check-in alters. */
const MADE = new LRUCache<string, Promise<Checked<Printed>>>({ max: 40 });

async function blankForm(visit: PublicVisit): Promise<Reply> {
  const { view, services } = visit;
  const { id } = found(
    BLANK_FORMS.find((document) => document.id === visit.param('document')),
    'form',
  );
  const order = blankOrder(visit, id, visit.asked(PAPER).paper ?? usualPaper(visit));
  const { paper: sources } = await servedSources(
    visit,
    { address: null, hallAddress: null },
    blankView(view),
  );
  const key = digest(JSON.stringify([order, sources.view.tournament, sources.logo]));
  const printing = MADE.get(key) ?? services.slowWork.runForGuest('print', { sources, order });
  MADE.set(key, printing);
  printing.catch(() => MADE.delete(key));
  const printed = await printing;
  const { fileName, pdf } = found(printed.ok ? printed.value : null, 'form');
  return shownFile(fileName, pdf);
}

function blankView({ tournament }: PublicView): PublicView {
  return {
    tournament: { ...tournament, players: [], rounds: [], teams: [], awards: [], adjustments: [] },
    isDirector: false,
    standings: null,
    hasRace: false,
    race: null,
    concealed: new Set(),
    announced: [],
  };
}
