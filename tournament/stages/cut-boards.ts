// The boards of the round after the cut: whose they are, and their factor.

import type { Problem } from '../../diplomacy/problem.ts';
import { problem } from '../../diplomacy/problem.ts';
import { type Message, say } from '../../words/message.ts';
import type { Board, PublicBoard } from '../board.ts';
import { boardCalled } from '../board-name.ts';
import { withRound } from '../editing.ts';
import { cutRound, namesOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import type { PublicRound, Round } from '../round.ts';
import { hasCounts } from '../seating/round-boards.ts';
import { percentOf } from '../standings/figures.ts';
import { addsToTotals } from '../standings/results.ts';
import type { PublicTournament, Tournament } from '../tournament.ts';

/** Who plays this round among themselves. Empty in every round but the cut's. */
export function cutIn(tournament: PublicTournament, round: Pick<PublicRound, 'number'>): readonly PlayerId[] {
  return cutRound(tournament)?.number === round.number ? tournament.madeCut : [];
}

/** Most of its players made the cut. So it stays the cut's board if someone stands in for one of them. */
export function isCutBoard(tournament: PublicTournament, round: PublicRound, board: PublicBoard): boolean {
  const cut = cutIn(tournament, round);
  if (cut.length === 0 || !addsToTotals(board)) return false;
  const starters = board.seats.flatMap(({ player }) => player ?? []);
  return starters.filter((player) => cut.includes(player)).length * 2 > starters.length;
}

/** What goes under the heading of one of the cut's boards. */
export function cutBoardMark(
  tournament: PublicTournament,
  round: PublicRound,
  board: PublicBoard,
): Message | null {
  if (!isCutBoard(tournament, round, board)) return null;
  return board.multiplier === 1
    ? say('The cut')
    : say('The cut: scores count {percent}%', { percent: percentOf(board.multiplier) });
}

/** For a board that has just been seated. A multiplier of the director's own stays. */
export function withCutFactor(tournament: Tournament, round: Round, board: Board): Board {
  const factor = tournament.rules.cut?.multiplier ?? 1;
  if (cutIn(tournament, round).length === 0 || hasCounts(board) || ![1, factor].includes(board.multiplier))
    return board;
  const multiplier = isCutBoard(tournament, round, board) ? factor : 1;
  return multiplier === board.multiplier ? board : { ...board, multiplier };
}

/** After the rule's factor has changed from `former`, the boards that had that one get the new one. */
export function withCutInStep(tournament: Tournament, former: number): Tournament {
  const round = cutRound(tournament);
  const multiplier = tournament.rules.cut?.multiplier ?? former;
  if (!round || multiplier === former) return tournament;
  const boards = round.boards.map((board) =>
    board.multiplier === former && isCutBoard(tournament, round, board) ? { ...board, multiplier } : board,
  );
  return withRound(tournament, { ...round, boards });
}

/** The director may have a reason for any of these, so they only warn. */
export function cutBoardWarnings(tournament: Tournament, round: Round, boards = round.boards): Problem[] {
  const cut = cutIn(tournament, round);
  const factor = tournament.rules.cut?.multiplier ?? 1;
  if (cut.length === 0) return [];
  return boards.filter(addsToTotals).flatMap((board) => {
    const isCut = isCutBoard(tournament, round, board);
    const strays = board.seats.flatMap(({ player }) =>
      player !== null && cut.includes(player) !== isCut ? player : [],
    );
    const values = { board: boardCalled(board.name), names: namesOf(tournament, strays) };
    const mixed = isCut
      ? say(
          'Board {board} is for the cut, but {names} did not make it. Change the seats, or the cut.',
          values,
        )
      : say('Board {board} is not for the cut, but {names} made it. Change the seats, or the cut.', values);
    const isFactorWrong = isCut ? board.multiplier !== factor : factor !== 1 && board.multiplier === factor;
    const wrongFactor = say(
      'Board {board} has the multiplier {multiplier}, and by the rules of the cut it would have {due}. Check its settings.',
      {
        board: values.board,
        multiplier: board.multiplier,
        due: isCut ? factor : 1,
      },
    );
    return [
      ...(strays.length > 0 ? [problem('cut-mixed', 'seats', mixed)] : []),
      ...(isFactorWrong ? [problem('cut-factor', 'seats', wrongFactor)] : []),
    ];
  });
}
