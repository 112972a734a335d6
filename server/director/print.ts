import { DOCUMENTS } from '../../print/documents.ts';
import { PAPER_IDS, PAPERS, paperFor } from '../../print/paper.ts';
import { Halt, type Reply, shownFile } from '../http/reply.ts';
import { get, type Route } from '../http/route.ts';
import { screen } from '../http/screen.ts';
import type { Visit } from '../http/visit.ts';
import type { Page } from '../rendering/page.ts';

export const PRINT_ROUTES: readonly Route[] = [
  ...screen({ path: '/director/t/:slug/print', access: 'director', page }),
  get('director', '/director/t/:slug/print/:document', pdf),
];

function page({ tournament, request }: Visit): Page {
  const seated = tournament.rounds.filter((round) => round.boards.length > 0);
  return {
    template: 'director/print',
    title: 'Print',
    section: 'Print',
    data: {
      documents: DOCUMENTS,
      rounds: seated.map(({ number }) => ({ value: number, label: `Round ${number}` })),
      round: seated.at(-1)?.number,
      papers: PAPER_IDS.map((id) => ({ value: id, label: PAPERS[id].name })),
      paper: paperFor(request.headers['accept-language'] ?? ''),
    },
  };
}

async function pdf(visit: Visit): Promise<Reply> {
  const { view, tournament, query, request } = visit;
  const document = visit.param('document');
  const paper = query.has('paper')
    ? query.choice('paper', PAPER_IDS)
    : paperFor(request.headers['accept-language'] ?? '');
  const job = { view: { ...view }, document, paper, round: query.optionalNumber('round'), choices: {} };
  const printed = await visit.services.slowWork.run('print', job);
  if (!printed.ok) throw new Halt(404, printed.problem.message);
  return shownFile(`${tournament.slug}-${document}.pdf`, printed.value.pdf);
}
