import { drawBoards } from '../../../seeding/draw.ts';
import { boardPlayers } from '../../../tournament/board.ts';
import { applyDraw, planDraw } from '../../../tournament/seating/draft.ts';
import { checkTournament } from '../../../tournament/validity.ts';
import { accepted, aTournament, ids } from '../../builders.ts';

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

export function drawChange(tournament, input = {}) {
  const planned = planDraw(tournament, { round: 1, seed: 1, ...input });
  if (!planned.ok) throw new Error(planned.problem.message);
  const plan = structuredClone(planned.value);
  const change = accepted(applyDraw(tournament, { plan, draw: accepted(drawBoards(plan.request)) }));
  accepted(checkTournament(change.tournament));
  return change;
}

export const draft = (tournament, input) => drawChange(tournament, input).tournament;
export const boardsOf = (tournament, round = 1) => tournament.rounds[round - 1].boards;
export const tablesOf = (tournament, round) =>
  boardsOf(tournament, round).map((board) => new Set(boardPlayers(board)));
