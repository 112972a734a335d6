// What a change touched, found by comparing what each audience saw before with what it sees now.

import { isDeepStrictEqual as isSame } from 'node:util';
import type { GameRecord } from '../../adjudicator/game/record.ts';
import type { Board, BoardId, PublicBoard } from '../../tournament/board.ts';
import type { Clock } from '../../tournament/clock/clock.ts';
import { allBoards, findBoard, findTopBoard } from '../../tournament/lookup.ts';
import { isCalled, OFFERS } from '../../tournament/round.ts';
import type { PublicTournament, Report, Tournament } from '../../tournament/tournament.ts';
import { PUBLIC } from '../../tournament/views/audience.ts';
import { visibleGame } from '../../tournament/views/game-view.ts';
import { isRaceInDoubt, type PublicView, viewOf } from '../../tournament/views/view.ts';
import { type Topic, topicsOfBoard } from './topics.ts';

export function touchedInTournament(before: Tournament, after: Tournament): Topic[] {
  return [
    ...inPublic(viewOf(before, PUBLIC), viewOf(after, PUBLIC)),
    ...(isRaceInDoubt(before) === isRaceInDoubt(after) ? [] : ['results' as const]),
    ...onOwnBoards(before, after),
    ...ofOwnPlayers(before, after),
    ...ofNotices(before, after),
  ];
}

export function touchedInGame(
  whole: Tournament,
  id: BoardId,
  before: GameRecord,
  after: GameRecord,
): Topic[] {
  const view = viewOf(whole, PUBLIC);
  const board = findBoard(view.tournament, id)?.board;
  const isSeen = board && !isSame(visibleGame(view, board, before), visibleGame(view, board, after));
  return isSeen ? [`board ${id}`, `shown ${id}`, 'shows'] : [`board ${id}`];
}

export function touchedInClocks(
  whole: Tournament,
  before: readonly Clock[],
  after: readonly Clock[],
): Topic[] {
  const scopes = differing(before, after, ({ scope }) => JSON.stringify(scope)).map(({ scope }) => scope);
  const topics = scopes.flatMap((scope): Topic[] => {
    const board = 'board' in scope ? findBoard(whole, scope.board)?.board : undefined;
    return ['clocks', ...(board ? topicsOfBoard(board) : ['room' as const])];
  });
  // The front page links to the clocks only if there are any.
  return before.length === after.length ? topics : [...topics, 'event'];
}

function inPublic(before: PublicView, after: PublicView): Topic[] {
  const boards = differing(boardsOf(before.tournament), boardsOf(after.tournament), ({ id }) => id);
  const topics = boards.flatMap(({ id }): Topic[] => ['results', `shown ${id}`]);
  if (!isSame(eventIn(before), eventIn(after))) topics.push('event');
  if (!isSame(roomIn(before), roomIn(after))) topics.push('room');
  return topics;
}

function eventIn({ tournament, concealed, hasRace }: PublicView): unknown {
  const rounds = tournament.rounds.map((round) => ({ ...round, boards: round.boards.map(({ id }) => id) }));
  return [{ ...tournament, rounds }, concealed, hasRace];
}

function roomIn({ tournament, announced }: PublicView): unknown {
  const top = findTopBoard(tournament)?.board;
  return [
    tournament.rounds.map(({ state, startsAt }) => [state, startsAt]),
    [top?.top, top?.seats.map(({ power, player }) => [power, player])],
    tournament.awards.filter(({ voting }) => voting),
    tournament.locked,
    tournament.bulletins,
    announced,
  ];
}

/** Not of a draft's boards, which their players do not know of. */
function onOwnBoards(before: Tournament, after: Tournament): Topic[] {
  const called = (whole: Tournament): { board: Board; reports: readonly Report[] }[] => {
    const reports = [...whole.reports, ...whole.droppedReports];
    return allBoards(whole)
      .filter(({ round, board }) => isCalled(round, board))
      .map(({ board }) => ({ board, reports: reports.filter((report) => report.board === board.id) }));
  };
  return differing(called(before), called(after), ({ board }) => board.id).flatMap(({ board }) =>
    topicsOfBoard(board),
  );
}

function ofOwnPlayers(before: Tournament, after: Tournament): Topic[] {
  const edited =
    before.players === after.players ? [] : differing(before.players, after.players, ({ id }) => id);
  const answered = after.rounds.flatMap(({ attendance }, index) => {
    const earlier = before.rounds[index]?.attendance ?? new Map();
    return earlier === attendance ? [] : differing([...earlier], [...attendance], ([player]) => player);
  });
  const inCut = differing(before.madeCut, after.madeCut, (id) => id);
  const offered = after.rounds.flatMap(({ offers }, index) =>
    OFFERS.flatMap((offer) =>
      differing(before.rounds[index]?.offers[offer] ?? [], offers[offer], (id) => id),
    ),
  );
  return [...edited.map(({ id }) => id), ...answered.map(([id]) => id), ...inCut, ...offered].map(
    (id): Topic => `player ${id}`,
  );
}

function ofNotices(before: Tournament, after: Tournament): Topic[] {
  return differing(before.bulletins, after.bulletins, ({ id }) => id).flatMap(
    ({ board, player }): Topic[] => {
      const placed = board === null ? undefined : findBoard(after, board);
      if (placed) return isCalled(placed.round, placed.board) ? topicsOfBoard(placed.board) : [];
      return player === null ? [] : [`player ${player}`];
    },
  );
}

function boardsOf({ rounds }: PublicTournament): PublicBoard[] {
  return rounds.flatMap((round) => round.boards);
}

/** Both versions of whatever changed, and whatever came or went. */
function differing<Item>(
  before: readonly Item[],
  after: readonly Item[],
  keyOf: (item: Item) => string,
): Item[] {
  const gone = new Map(before.map((item) => [keyOf(item), item]));
  const fresh = after.filter((item) => !(isSame(gone.get(keyOf(item)), item) && gone.delete(keyOf(item))));
  return [...gone.values(), ...fresh];
}
