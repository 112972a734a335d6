import { lastYear } from '../../diplomacy/result.ts';
import { centreGraph } from '../../pictures/charts/centre-graph.ts';
import {
  boardTitle,
  callByName,
  notPlayingIn,
  notPlayingInWords,
  tableTitle,
} from '../../tournament/board-call.ts';
import { findTopBoard, variantOf } from '../../tournament/lookup.ts';
import { isReleased, type PublicRound } from '../../tournament/round.ts';
import { systemFor } from '../../tournament/standings/board-scores.ts';
import type { PublicTournament } from '../../tournament/tournament.ts';
import { describeVote } from '../../tournament/votes/wording.ts';
import { asSentence, type Message, say, type Words } from '../../words/message.ts';
import { gameSeen } from '../games/shown.ts';
import { found } from '../http/http-error.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { boardPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { PublicVisit } from '../http/visit.ts';
import { type BoardCard, boardCard, type CentreChart, centreChart } from '../presenters/board.ts';
import type { ShownOwners } from '../presenters/owners.ts';
import { shownOwners } from '../presenters/owners.ts';
import { type Chip, chipOf } from '../presenters/power.ts';
import { type ShownRotation, shownRotation } from '../presenters/rotation.ts';
import { type RoundLine, roundLine } from '../presenters/round.ts';
import { type ShownSelection, shownSelection } from '../presenters/selection.ts';
import type { PastVotes } from '../presenters/voting.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';

interface CalledName {
  readonly name: string;
  readonly player: string | null;
  readonly chip: Chip;
  readonly href: string;
  readonly board: Message;
  readonly table: Words;
}

export interface BoardCallData {
  readonly round: RoundLine;
  readonly rounds: readonly { readonly number: number; readonly current: boolean }[];
  readonly byName: boolean;
  readonly boards: readonly BoardCard[];
  readonly seats: readonly CalledName[];
  readonly notPlaying: readonly Message[];
  /** The same people, one by one, so that a search finds them. */
  readonly unseated: readonly { readonly name: string; readonly reason: Message }[];
}

export interface BoardData extends PastVotes {
  readonly board: BoardCard;
  readonly released: boolean;
  readonly isRecorded: boolean;
  readonly chart: CentreChart;
  readonly graph: string | null;
  readonly owners: ShownOwners | null;
  readonly rotation: ShownRotation | null;
  readonly system: { readonly id: string; readonly name: Words };
}

export interface TopBoardData {
  readonly board: BoardCard;
  readonly selection: ShownSelection;
  readonly owners: ShownOwners | null;
}

const BOARD_CALL = template<BoardCallData>('public/board-call');
const BOARD = template<BoardData>('public/board');
const TOP_BOARD = template<TopBoardData>('public/top-board');

export const BOARD_ROUTES: readonly Route[] = [
  ...pageRoutes({
    path: '/t/:slug/rounds/:round',
    access: 'public',
    cached: true,
    page: (visit) => boardCallPage(visit, false),
  }),
  ...pageRoutes({
    path: '/t/:slug/rounds/:round/by-name',
    access: 'public',
    cached: true,
    page: (visit) => boardCallPage(visit, true),
  }),
  ...pageRoutes({ path: '/t/:slug/boards/:name', access: 'public', cached: true, page: boardPage }),
  ...pageRoutes({
    path: '/t/:slug/boards/:name/centres/:year',
    access: 'public',
    cached: true,
    page: boardPage,
  }),
  ...pageRoutes({ path: '/t/:slug/top-board', access: 'public', cached: true, page: topBoardPage }),
];

function boardCallPage(visit: PublicVisit, byName: boolean): Page {
  const { view, tournament } = visit;
  const round = found(isReleased(visit.round) ? visit.round : null, 'board call yet');
  const notPlaying = notPlayingIn(tournament, round);
  const body = BOARD_CALL({
    round: roundLine(view, round),
    rounds: tournament.rounds
      .filter(isReleased)
      .map(({ number }) => ({ number, current: number === round.number })),
    byName,
    boards: byName ? [] : round.boards.map((board) => boardCard(view, { round, board })),
    seats: byName ? calledNames(tournament, round) : [],
    notPlaying: notPlaying.map(notPlayingInWords),
    unseated: notPlaying.flatMap(({ reason, names }) => names.map((name) => ({ name, reason }))),
  });
  return { title: say('Round {round}', { round: round.number }), section: 'boards', body };
}

function calledNames(tournament: PublicTournament, round: PublicRound): CalledName[] {
  return callByName(tournament, round).map(({ name, player, board, power }) => ({
    name,
    player,
    chip: chipOf(variantOf(tournament, board), power),
    href: boardPath(tournament, board),
    board: boardTitle(board),
    table: tableTitle(board),
  }));
}

async function boardPage(visit: PublicVisit): Promise<Page> {
  const { view, tournament, placed } = visit;
  const { round, board } = placed;
  return {
    title: boardTitle(board),
    section: 'boards',
    shows: [`shown ${board.id}`],
    body: BOARD({
      board: boardCard(view, placed),
      released: isReleased(round),
      isRecorded: (await gameSeen(visit, board)).length > 0,
      chart: centreChart(tournament, board),
      owners: shownOwners(visit, board),
      graph:
        lastYear(board.result) === null
          ? null
          : centreGraph(board.result, variantOf(tournament, board), { render: visit.language.text }),
      votes: board.votes.map((vote) => asSentence(describeVote(vote, variantOf(tournament, board)))),
      rotation: view.concealed.has(board.id) ? null : shownRotation(tournament, board),
      system: systemFor(tournament, round, board),
    }),
  };
}

function topBoardPage(visit: PublicVisit): Page {
  const { view, tournament } = visit;
  const placed = found(findTopBoard(tournament), 'top board yet');
  return {
    title: say('The top board'),
    section: 'final',
    shows: [`shown ${placed.board.id}`],
    body: TOP_BOARD({
      board: boardCard(view, placed),
      selection: shownSelection(tournament, placed.board),
      owners: shownOwners(visit, placed.board),
    }),
  };
}
