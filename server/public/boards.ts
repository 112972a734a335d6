import { lastYear } from '../../diplomacy/result.ts';
import { centreGraph } from '../../pictures/charts/centre-graph.ts';
import { boardTitle, callByName, sittingOutNames, tableTitle } from '../../tournament/board-call.ts';
import { findTopBoard, variantOf } from '../../tournament/lookup.ts';
import type { PublicRound } from '../../tournament/round.ts';
import { isReleased } from '../../tournament/round.ts';
import { systemFor } from '../../tournament/standings/board-scores.ts';
import { describeVote } from '../../tournament/votes/wording.ts';
import { say } from '../../words/message.ts';
import { gameSeen } from '../games/shown.ts';
import { found } from '../http/http-error.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { boardPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { PublicVisit } from '../http/visit.ts';
import { boardCard, centreChart } from '../presenters/board.ts';
import { chipOf } from '../presenters/power.ts';
import { shownRotation } from '../presenters/rotation.ts';
import { roundLine } from '../presenters/round.ts';
import { shownSelection } from '../presenters/selection.ts';
import type { Page } from '../rendering/page.ts';

export const BOARD_ROUTES: readonly Route[] = [
  ...pageRoutes({ path: '/t/:slug/rounds/:round', access: 'public', cached: true, page: callByBoardPage }),
  ...pageRoutes({
    path: '/t/:slug/rounds/:round/by-name',
    access: 'public',
    cached: true,
    page: callByNamePage,
  }),
  ...pageRoutes({ path: '/t/:slug/boards/:name', access: 'public', cached: true, page: boardPage }),
  ...pageRoutes({ path: '/t/:slug/top-board', access: 'public', cached: true, page: topBoardPage }),
];

function boardCallPage(visit: PublicVisit, listing: (round: PublicRound) => object): Page {
  const { view, tournament } = visit;
  const round = found(isReleased(visit.round) ? visit.round : null, say('board call yet'));
  return {
    template: 'public/board-call',
    title: say('Round {round}', { round: round.number }),
    section: 'boards',
    data: {
      round: roundLine(view, round),
      rounds: tournament.rounds
        .filter(isReleased)
        .map(({ number }) => ({ number, current: number === round.number })),
      sittingOut: sittingOutNames(tournament, round).join(', '),
      ...listing(round),
    },
  };
}

function callByBoardPage(visit: PublicVisit): Page {
  return boardCallPage(visit, (round) => ({
    boards: round.boards.map((board) => boardCard(visit.view, { round, board })),
  }));
}

function callByNamePage(visit: PublicVisit): Page {
  const { tournament } = visit;
  return boardCallPage(visit, (round) => ({
    byName: true,
    seats: callByName(tournament, round).map(({ name, player, board, power }) => ({
      name,
      player,
      chip: chipOf(variantOf(tournament, board), power),
      href: boardPath(tournament, board),
      board: boardTitle(board),
      table: tableTitle(board),
    })),
  }));
}

async function boardPage(visit: PublicVisit): Promise<Page> {
  const { view, tournament, placed } = visit;
  const { round, board } = placed;
  return {
    template: 'public/board',
    title: boardTitle(board),
    section: 'boards',
    data: {
      board: boardCard(view, placed),
      released: isReleased(round),
      isRecorded: (await gameSeen(visit, board)).length > 0,
      chart: centreChart(tournament, board),
      graph: lastYear(board.result) !== null && centreGraph(board.result, variantOf(tournament, board)),
      votes: board.votes.map((vote) => describeVote(vote, variantOf(tournament, board))),
      rotation: !view.concealed.has(board.id) && shownRotation(tournament, board),
      system: systemFor(tournament, round, board),
    },
  };
}

function topBoardPage({ view, tournament }: PublicVisit): Page {
  const placed = found(findTopBoard(tournament), say('top board yet'));
  return {
    template: 'public/top-board',
    title: say('The top board'),
    section: 'final',
    data: { board: boardCard(view, placed), selection: shownSelection(tournament, placed.board) },
  };
}
