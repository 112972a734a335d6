import { seatBoards } from '../../../seeding/seat-boards.ts';
import { boardPlayers } from '../../../tournament/board.ts';
import { applySeating, planSeating } from '../../../tournament/seating/draft.ts';
import { checkTournament } from '../../../tournament/validity.ts';
import { accepted, aTournament, ids } from '../../builders.ts';
import { english } from '../../english.ts';

export const called = (size) => ({
  state: 'roll-call',
  attendance: new Map(ids(1, size).map((id) => [id, 'playing'])),
});

/** Everyone has answered for every round. */
export const present = (size, { rounds = 1, ...parts } = {}) =>
  aTournament({ players: size, rounds: Array.from({ length: rounds }, () => called(size)), ...parts });

/** p1 leads, then p2, and so on. */
export const inOrder = (size) =>
  ids(1, size).map((player, index) => ({ id: player, player, points: size - index, reason: 'Seeded' }));

export const options = (parts) => ({
  options: { grouping: 'mixed', pool: [], powers: 'fewest-repeats', ...parts },
});

export function seatingChange(tournament, input = {}) {
  const planned = planSeating(tournament, { round: 1, seed: 1, ...input });
  if (!planned.ok) throw new Error(english(planned.problem.message));
  const plan = structuredClone(planned.value);
  const change = accepted(applySeating(tournament, { plan, seating: accepted(seatBoards(plan.request)) }));
  accepted(checkTournament(change.tournament));
  return change;
}

export const draft = (tournament, input) => seatingChange(tournament, input).tournament;
export const boardsOf = (tournament, round = 1) => tournament.rounds[round - 1].boards;
export const tablesOf = (tournament, round) =>
  boardsOf(tournament, round).map((board) => new Set(boardPlayers(board)));
