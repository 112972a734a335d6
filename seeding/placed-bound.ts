import type { Bound } from './bound.ts';
import {
  type BoundRequest,
  freshPowers,
  leastRematches,
  oldTables,
  pairsAmong,
  seatsByPlayer,
} from './bound.ts';
import { shortfall } from './matching.ts';
import type { Placing } from './request.ts';
import { mindsPowers } from './request.ts';

type Least = Pick<Bound, 'repeatedPowers' | 'meetings'>;

/** The boards on which one seat of a player may be, both ends included. */
type Span = Pick<Placing, 'first' | 'last'>;

interface Move {
  readonly span: Span;
  readonly from: number;
  readonly to: number;
}

const NO_BOARD = -1;

/** Raises a bound to what holds for the seatings that keep the request's pinned seats and placings. */
export function boundAsPlaced<T extends Least>(request: BoundRequest, bound: T): T {
  const isFree = request.boards.every(({ pinned }) => Object.keys(pinned).length === 0);
  if (isFree && !request.placings?.length) return bound;
  const spans = spansByPlayer(request);
  const meetings = oldTables(request).reduce(
    (total, table) => total + leastPairs(table.flatMap((player) => spans.get(player) ?? [])),
    leastRematches(request),
  );
  return {
    ...bound,
    repeatedPowers: Math.max(bound.repeatedPowers, forcedRepeats(request, spans)),
    meetings: Math.max(bound.meetings, meetings),
  };
}

/** Among those who can sit on one board only. */
function forcedRepeats(request: BoundRequest, spans: ReadonlyMap<string, readonly Span[]>): number {
  if (!mindsPowers(request)) return 0;
  const fresh = freshPowers(request);
  const tied = [...spans].flatMap(([player, own]) =>
    own.filter(({ first, last }) => first === last).map(({ first }) => ({ player, board: first })),
  );
  return request.boards.reduce((total, { powers, pinned }, place) => {
    const wants = tied
      .filter(({ board }) => board === place)
      .map(({ player }) => {
        const allowed = powers.filter((power) => (pinned[power] ?? player) === player);
        const own = allowed.filter((power) => pinned[power] === player);
        return {
          seats: 1,
          powers: (own.length > 0 ? own : allowed).filter((power) => fresh.get(player)?.includes(power)),
        };
      });
    return total + shortfall(wants, powers);
  }, 0);
}

function spansByPlayer(request: BoundRequest): Map<string, Span[]> {
  const { boards, placings = [] } = request;
  const placed = new Map<string, Span>(placings.map((placing) => [placing.player, placing]));
  const pins = boards.flatMap(({ pinned }, board) =>
    Object.values(pinned).map((player) => ({ player, first: board, last: board })),
  );
  const anywhere = { first: 0, last: boards.length - 1 };
  return new Map(
    [...seatsByPlayer(request)].map(([player, seats]) => {
      const own = pins.filter((pin) => pin.player === player);
      return [
        player,
        Array.from({ length: seats }, (_, seat) => own[seat] ?? placed.get(player) ?? anywhere),
      ];
    }),
  );
}

/** Each seat in turn fills the emptiest board that it can reach, if need be by moving earlier seats along. */
function leastPairs(spans: readonly Span[]): number {
  const seated = new Map<number, Span[]>();
  const load = (board: number): number => seated.get(board)?.length ?? 0;
  for (const span of spans) {
    const moves = movesFor(span, seated);
    const emptiest = [...moves.keys()].reduce((least, board) => (load(board) < load(least) ? board : least));
    for (let move = moves.get(emptiest); move; move = moves.get(move.from)) {
      const left = seated.get(move.from);
      left?.splice(left.indexOf(move.span), 1);
      seated.set(move.to, [...(seated.get(move.to) ?? []), move.span]);
    }
  }
  return [...seated.keys()].reduce((total, board) => total + pairsAmong(load(board)), 0);
}

/** For each board within reach, the move that puts a seat there. */
function movesFor(newcomer: Span, seated: ReadonlyMap<number, readonly Span[]>): Map<number, Move> {
  const moves = new Map<number, Move>();
  const offer = (span: Span, from: number): void => {
    for (let to = span.first; to <= span.last; to++) if (!moves.has(to)) moves.set(to, { span, from, to });
  };
  offer(newcomer, NO_BOARD);
  for (const board of moves.keys()) for (const span of seated.get(board) ?? []) offer(span, board);
  return moves;
}
