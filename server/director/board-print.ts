import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { PrintButtons } from '../printing/buttons.ts';
import { boardButtons } from '../printing/buttons.ts';
import { template } from '../rendering/template.ts';
import { type BoardHead, boardHead, boardPage } from './board-head.ts';

export interface BoardPrintData extends BoardHead, PrintButtons {}

const BOARD_PRINT = template<BoardPrintData>('director/board-print');

export const BOARD_PRINT_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/boards/:board/print',
  access: 'director',
  whenLent: 'allowed',
  page: async (visit) =>
    boardPage(visit, BOARD_PRINT({ ...boardHead(visit, 'print'), printButtons: await boardButtons(visit) })),
});
