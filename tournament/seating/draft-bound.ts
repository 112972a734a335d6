import { type Bound, type BoundRequest, lowerBound } from '../../seeding/bound.ts';
import { type FlawTotals, flawsOf, totalFlaws } from '../../seeding/flaws.ts';
import { boundAsPlaced } from '../../seeding/placed-bound.ts';
import { type Proof, proveMeetings } from '../../seeding/proof.ts';
import type { BoardShape } from '../../seeding/request.ts';
import { type Message, say } from '../../words/message.ts';
import type { Board } from '../board.ts';
import { boardPlayers } from '../board.ts';
import type { Round } from '../round.ts';
import { cutIn } from '../stages/cut-boards.ts';
import { STAGE_NAMES } from '../stages/stage.ts';
import { oversizedTeams } from '../teams/powers.ts';
import type { Tournament } from '../tournament.ts';
import { groupPlayers } from './grouping.ts';
import { isOutsideSeating } from './kept-boards.ts';
import { asPlayed, historyFor, pairsToKeepApart, playedPower } from './past-boards.ts';
import { boardsHeld } from './roll.ts';

export interface DraftBound extends Bound, Proof {
  /** The director's choices that raise the bound, such as "the pool". It holds for the seatings that keep them. */
  readonly given: readonly Message[];
}

/**
 * The least flaws with which the same people could fill the same seats. `totals` are the round's own.
 * Boards outside the seating count as they stand.
 */
export function boundOf(tournament: Tournament, round: Round, totals: FlawTotals): DraftBound {
  const request = boundRequest(tournament, round);
  const fixed = totalFlaws(flawsOf(request, request.alongside ?? []));
  const bound = lowerBound(request);
  const proof = proveMeetings(request, bound, {
    notApart: totals['not-apart'] - fixed['not-apart'],
    repeatedPowers: totals['repeated-power'] - fixed['repeated-power'],
    meetings: totals['repeat-meeting'] - fixed['repeat-meeting'],
  });
  const free = { repeatedPowers: bound.repeatedPowers, meetings: proof.meetings };
  const least = boundAsPlaced(request, free);
  const isRaised = least.repeatedPowers > free.repeatedPowers || least.meetings > free.meetings;
  return {
    given: [
      ...(hasFlaws(fixed) ? [say('the boards that were seated separately')] : []),
      ...(isRaised ? choicesIn(request, tournament, round) : []),
    ],
    notApart:
      bound.notApart +
      fixed['not-apart'] +
      oversizedTeams(tournament, round).reduce((total, { pairs }) => total + pairs, 0),
    // A seating by hand that gives someone one power twice can slip under the bound.
    repeatedPowers: Math.min(least.repeatedPowers + fixed['repeated-power'], totals['repeated-power']),
    meetings: least.meetings + fixed['repeat-meeting'],
    isConditional: proof.isConditional && least.meetings === proof.meetings,
    crowds: bound.crowds,
  };
}

function hasFlaws(totals: FlawTotals): boolean {
  return Object.values(totals).some((count) => count > 0);
}

/** Whether the round has a pool or a grouping, and everyone sits where it puts them. */
export function keepsGrouping(tournament: Tournament, round: Round): boolean {
  return (boundRequest(tournament, round).placings ?? []).length > 0;
}

function choicesIn({ boards, placings = [] }: BoundRequest, tournament: Tournament, round: Round): Message[] {
  const { seating } = round;
  return [
    ...(placings.length > 0 && cutIn(tournament, round).length > 0 ? [STAGE_NAMES.cut] : []),
    ...(boards.some(({ pinned }) => Object.keys(pinned).length > 0) ? [say('the pinned seats')] : []),
    ...(placings.length > 0 && seating.pool.length > 0 ? [say('the pool')] : []),
    ...(placings.length > 0 && seating.grouping === 'by-standing' ? [say('the grouping by standing')] : []),
  ];
}

function boundRequest(tournament: Tournament, round: Round): BoundRequest {
  const outside = round.boards.filter((board) => isOutsideSeating(tournament, board));
  const seated = round.boards
    .filter((board) => !outside.includes(board) && board.seats.some(({ player }) => player !== null))
    .map((board) => ({ ...board, seats: board.seats.map((seat) => ({ ...seat, replacements: [] })) }));
  const held = boardsHeld({ ...round, boards: seated });
  const players = tournament.players.map(({ id }) => id).filter((id) => held.has(id));
  const isUnpicked = seated.some(({ seats }) => seats.some(({ power }) => power === null));
  const field = {
    players,
    double: players.filter((player) => (held.get(player) ?? 0) > 1),
    boards: seated.map(shapeOf),
    seed: round.seed ?? 0,
  };
  const { placings } = groupPlayers(tournament, round, field);
  // A swap by hand, or a result that has moved the standings, may have left the grouping behind.
  const isKept = placings.every(({ player, first, last }) =>
    seated.every(
      (board, place) => (place >= first && place <= last) || !boardPlayers(board).includes(player),
    ),
  );
  return {
    ...field,
    placings: isKept ? placings : [],
    history: historyFor(tournament, round),
    alongside: asPlayed(outside, tournament.variant),
    apart: pairsToKeepApart(tournament),
    powers: isUnpicked ? 'at-table' : round.seating.powers,
  };
}

function shapeOf(board: Board): BoardShape {
  const seats = board.seats.flatMap((seat) =>
    seat.player === null
      ? []
      : { power: playedPower(board, seat, board.variant), player: seat.player, pinned: seat.pinned },
  );
  return {
    powers: seats.map(({ power }) => power),
    pinned: Object.fromEntries(
      seats.filter(({ pinned }) => pinned).map(({ power, player }) => [power, player]),
    ),
  };
}
