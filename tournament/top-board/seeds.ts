import { problem, refuse } from '../../diplomacy/problem.ts';
import { seededRandom } from '../../diplomacy/random.ts';
import { powersOf } from '../../diplomacy/variant.ts';
import { listOf, say } from '../../words/message.ts';
import { type Board, boardPlayers, newBoard, newSeat, seatHolders } from '../board.ts';
import { TOP_BOARD_NAME } from '../board-name.ts';
import { changed, type Outcome } from '../change.ts';
import { needPlayer, needRound, unchanged, withPlayer, withRound } from '../editing.ts';
import { findBoardNamed, findPlayer, findTopBoard, playerName, variantOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import { isReleased, type Round, reopened } from '../round.ts';
import { USUAL_TOP_BOARD } from '../rules.ts';
import { nextBoardId, nextBoardName } from '../seating/board-names.ts';
import { withFixedTables } from '../seating/fixed-tables.ts';
import { withPairsDealt } from '../seating/pairs.ts';
import { withoutBoard } from '../seating/round-boards.ts';
import { withCutFactor } from '../stages/cut-boards.ts';
import type { Tournament } from '../tournament.ts';
import { firstRefusal } from '../validity/faults.ts';
import { seedFrom } from '../version.ts';
import { selectionMethod } from './methods.ts';
import { boardToLeave, emptiedSeat, seedFaults, seedWarnings } from './seed-check.ts';
import { needSelection, type SelectionStep, scoredRefusal } from './selection.ts';
import { hasScores } from './selection-state.ts';

interface Seeding {
  readonly round: number;
  /** Seed 1 first. */
  readonly seeds: readonly PlayerId[];
  /** The random seed, for a method that needs one. Without it, the same finalists always get the same powers. */
  readonly lot?: number;
}

export function setDecline(
  tournament: Tournament,
  input: { readonly player: PlayerId; readonly declines: boolean },
): Outcome {
  const found = needPlayer(tournament, input.player);
  if (!found.ok) return found;
  const player = found.value;
  if (player.declinesTopBoard === input.declines) return unchanged('set-decline', tournament);
  const isSeated = findTopBoard(tournament)?.board.top?.seeds.includes(player.id);
  const stillSeated = problem(
    'still-seated',
    '',
    say(
      '{player} already has a seat on the top board. To give it to a reserve, start again from the seeds.',
      { player: player.name },
    ),
  );
  return changed(
    'set-decline',
    input.declines
      ? say('Noted that {player} declines the top board', { player: player.name })
      : say('Noted that {player} would play on the top board', { player: player.name }),
    withPlayer(tournament, { ...player, declinesTopBoard: input.declines }),
    input.declines && isSeated ? [stillSeated] : [],
  );
}

/** The seeds are the director's to choose: ones that the standings do not give get only a warning. */
export function confirmSeeds(tournament: Tournament, input: Seeding): Outcome {
  const found = needRound(tournament, input.round);
  if (!found.ok) return found;
  const round = found.value;
  const { seeds } = input;
  const existing = findTopBoard(tournament);
  if (existing) {
    const isRepeat =
      existing.round === round && JSON.stringify(existing.board.top?.seeds) === JSON.stringify(seeds);
    if (isRepeat) return unchanged('confirm-seeds', tournament);
    return refuse(
      'top-board-exists',
      'seeds',
      say('Round {round} already has a top board. To change it, start again from the seeds.', {
        round: existing.round.number,
      }),
    );
  }
  const refusal = firstRefusal(seedFaults(tournament, round, seeds));
  if (refusal) return refusal;
  const leaving = seeds.filter((id) => boardToLeave(round, id));
  const boards = [
    withCutFactor(tournament, round, newTopBoard(tournament, round, input)),
    ...reopened(round).boards.map((board) => without(board, leaving)),
  ];
  const confirmed = withRound(
    tournament,
    withFixedTables(tournament, { ...round, boards, state: isReleased(round) ? 'released' : 'draft' }),
  );
  const names = listOf(seeds.map((id, index) => `${index + 1} ${playerName(tournament, id)}`));
  return changed(
    'confirm-seeds',
    say('Confirmed the seeds of the top board in round {round}: {names}', { round: round.number, names }),
    confirmed,
    [...leaving.map((id) => emptiedSeat(tournament, round, id)), ...seedWarnings(confirmed, seeds)],
  );
}

export function dissolveTopBoard(tournament: Tournament, input: SelectionStep): Outcome {
  const found = needSelection(tournament, input);
  if (!found.ok) return found;
  const { round, board } = found.value;
  if (hasScores(board)) return scoredRefusal(board);
  const dissolved = withoutBoard(tournament, found.value);
  return changed(
    'dissolve-top-board',
    say('Removed the top board of round {round}', { round: round.number }),
    dissolved,
  );
}

function without(board: Board, leaving: readonly PlayerId[]): Board {
  if (!boardPlayers(board).some((id) => leaving.includes(id))) return board;
  const seats = board.seats.map((seat) =>
    seatHolders(seat).some((id) => leaving.includes(id))
      ? { ...newSeat(seat.power, null), pairedWith: seat.pairedWith }
      : seat,
  );
  return { ...board, seats };
}

function newTopBoard(tournament: Tournament, round: Round, { seeds, lot }: Seeding): Board {
  const { decides, method, ties, lastYear } = tournament.rules.topBoard ?? USUAL_TOP_BOARD;
  const name = findBoardNamed(tournament, TOP_BOARD_NAME)
    ? nextBoardName(tournament, round.number)
    : TOP_BOARD_NAME;
  const random = seededRandom(lot ?? seedFrom([tournament.slug, seeds]));
  const preferences = seeds.map((id) => findPlayer(tournament, id)?.preferences ?? []);
  const dealt = selectionMethod(method).deal?.(preferences, powersOf(variantOf(tournament)), random);
  const seats = seeds.map((id, index) => newSeat(dealt?.[index] ?? null, id));
  const top = { decides, method, ties, seeds, pickOrder: selectionMethod(method).openingLine(seeds) };
  const board = newBoard(nextBoardId(tournament), name, tournament.variant, seats);
  return withPairsDealt({ ...board, top, lastYear }, variantOf(tournament), null);
}
