import { type Bound, type BoundRequest, lowerBound } from '../../seeding/bound.ts';
import { type FlawTotals, flawsOf, totalFlaws } from '../../seeding/flaws.ts';
import { type Proof, proveMeetings } from '../../seeding/proof.ts';
import type { Round } from '../round.ts';
import type { Tournament } from '../tournament.ts';
import { isOutsideDraw } from './kept-boards.ts';
import { asPlayed, historyFor, pairsToKeepApart, playedPower } from './past-boards.ts';
import { boardsHeld } from './roll.ts';

export interface DraftBound extends Bound, Proof {}

/**
 * The least flaws with which the same people could fill the same seats. `totals` are the round's own.
 * Boards outside the draw count as they stand.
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
  return {
    notApart: bound.notApart + fixed['not-apart'],
    // A seating by hand that gives someone one power twice can slip under the bound.
    repeatedPowers: Math.min(bound.repeatedPowers + fixed['repeated-power'], totals['repeated-power']),
    meetings: proof.meetings + fixed['repeat-meeting'],
    isConditional: proof.isConditional,
    crowds: bound.crowds,
  };
}

function boundRequest(tournament: Tournament, round: Round): BoundRequest {
  const outside = round.boards.filter((board) => isOutsideDraw(tournament, board));
  const drawn = round.boards
    .filter((board) => !outside.includes(board))
    .map((board) => ({ ...board, seats: board.seats.map((seat) => ({ ...seat, replacements: [] })) }));
  const held = boardsHeld({ ...round, boards: drawn });
  const players = tournament.players.map(({ id }) => id).filter((id) => held.has(id));
  const isUnpicked = drawn.some(({ seats }) => seats.some(({ power }) => power === null));
  const boards = drawn.map((board) => ({
    powers: board.seats
      .filter(({ player }) => player !== null)
      .map((seat) => playedPower(board, seat, board.variant)),
    pinned: {},
  }));
  return {
    players,
    double: players.filter((player) => (held.get(player) ?? 0) > 1),
    history: historyFor(tournament, round),
    alongside: asPlayed(outside, tournament.variant),
    apart: pairsToKeepApart(tournament),
    powers: isUnpicked ? 'at-table' : round.draw.powers,
    boards: boards.filter(({ powers }) => powers.length > 0),
  };
}
