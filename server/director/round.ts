import { isReleased } from '../../tournament/round.ts';
import { releaseRound, withdrawRelease } from '../../tournament/seating/release.ts';
import { hasCounts } from '../../tournament/seating/round-boards.ts';
import { command, directorOnly } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { directorPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { Visit } from '../http/visit.ts';
import { isDirector } from '../http/visit.ts';
import { type BoardCard, boardCard } from '../presenters/board.ts';
import { switchingScreens } from '../projector/switching.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';
import { DRAFT_ACTIONS, draftPage } from './draft.ts';
import { type RoundHead, roundHead, roundPage } from './round-head.ts';

export interface RoundData extends RoundHead {
  readonly boards: readonly BoardCard[];
  readonly printPath: string;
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

function boardsPage(visit: Visit): Page {
  const { view, round } = visit;
  return roundPage(
    visit,
    ROUND({
      ...roundHead(visit, 'boards'),
      boards: isReleased(round) ? round.boards.map((board) => boardCard(view, { round, board })) : [],
      printPath: directorPath(view.tournament, 'print'),
      canWithdraw: isReleased(round) && !round.boards.some(hasCounts),
    }),
  );
}
