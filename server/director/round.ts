import { isReleased } from '../../tournament/round.ts';
import { releaseRound, withdrawRelease } from '../../tournament/seating/release.ts';
import { hasCounts } from '../../tournament/seating/round-boards.ts';
import { command, directorOnly } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit, Visit } from '../http/visit.ts';
import { isDirector } from '../http/visit.ts';
import { type BoardCard, boardCard } from '../presenters/board.ts';
import type { PrintButton, PrintButtons } from '../printing/buttons.ts';
import { homeButtons, roundButtons } from '../printing/buttons.ts';
import { switchingScreens } from '../projector/switching.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';
import { DRAFT_ACTIONS, draftPage } from './draft.ts';
import { type RoundHead, roundHead, roundPage } from './round-head.ts';

export interface RoundData extends RoundHead, PrintButtons {
  readonly boards: readonly BoardCard[];
  readonly canWithdraw: boolean;
}

const ROUND = template<RoundData>('director/round');

export const ROUND_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/rounds/:round',
  access: 'assistant',
  page: (visit) =>
    visit.round.state === 'draft' && isDirector(visit) ? draftPage(visit) : boardsPage(visit),
  actions: {
    release: directorOnly(
      switchingScreens(
        command({ version: field.raw }, (tournament, { version }, { round }) =>
          releaseRound(tournament, { round: round.number, version }),
        ),
      ),
    ),
    ...DRAFT_ACTIONS,
    withdraw: directorOnly(
      command({}, (tournament, _, { round }) => withdrawRelease(tournament, { round: round.number })),
    ),
  },
});

async function boardsPage(visit: Visit): Promise<Page> {
  const { view, round } = visit;
  return roundPage(
    visit,
    ROUND({
      ...roundHead(visit, 'boards'),
      boards: isReleased(round) ? round.boards.map((board) => boardCard(view, { round, board })) : [],
      printButtons: isDirector(visit) ? await printButtons(visit) : [],
      canWithdraw: isReleased(round) && !round.boards.some(hasCounts),
    }),
  );
}

function printButtons(visit: DirectorVisit): Promise<PrintButton[]> {
  return isReleased(visit.round) ? roundButtons(visit) : homeButtons(visit, visit.round.number);
}
