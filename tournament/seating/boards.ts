import { accept, type Checked, type Problem, problem, refuse } from '../../diplomacy/problem.ts';
import type { ByPower, Variant } from '../../diplomacy/variant.ts';
import type { Lineup } from '../../seeding/request.ts';
import { seatBoards } from '../../seeding/seat-boards.ts';
import { type Message, named, say } from '../../words/message.ts';
import { type Board, type BoardId, boardPlayers } from '../board.ts';
import { boardCalled } from '../board-name.ts';
import { changed, type Outcome } from '../change.ts';
import { needBoard, needRound, needVariant } from '../editing.ts';
import { namesOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import { isReleased, type Round } from '../round.ts';
import { withSuitableSystems } from '../setup/suitable-systems.ts';
import { withCutFactor } from '../stages/cut-boards.ts';
import type { Tournament } from '../tournament.ts';
import { withPairsDealt } from './pairs.ts';
import { asPlayed } from './past-boards.ts';
import { hasCounts, nextBoard, withAddedBoard, withoutBoard } from './round-boards.ts';
import { boardWarnings, seatsRefusal, unknownPowerRefusal } from './seat-check.ts';

export interface NewBoardInput {
  readonly round: number;
  /** A power that is null or left out has no player. */
  readonly seats: ByPower<PlayerId | null>;
  /** With a seed, the filled powers are shared at random among their players, and the empty ones stay empty. */
  readonly randomSeed?: number | undefined;
  /** Left out, the tournament's. */
  readonly variant?: string | undefined;
  /** False for a side game. Left out, the board counts, whatever its variant. */
  readonly counts?: boolean | undefined;
}

/** Adds to a draft, or makes one. In a released round it is a late board, public at once. */
export function addBoard(tournament: Tournament, input: NewBoardInput): Outcome {
  const found = needRound(tournament, input.round);
  if (!found.ok) return found;
  const round = found.value;
  const known = needVariant(tournament, input.variant ?? tournament.variant);
  if (!known.ok) return known;
  const variant = known.value;
  let board = nextBoard(tournament, round.number, input.seats, variant);
  const refusal = unknownPowerRefusal(input.seats, variant) ?? seatsRefusal(tournament, board, []);
  if (refusal) return refusal;
  const players = boardPlayers(board);
  if (players.length === 0 && isReleased(round)) {
    return refuse(
      'no-players',
      'seats',
      say('A late board is public at once, so it needs players. Choose them.'),
    );
  }
  if (input.randomSeed !== undefined && players.length > 0) {
    const dealt = dealPowers(tournament, round, board, input.randomSeed);
    if (!dealt.ok) return dealt;
    board = nextBoard(tournament, round.number, dealt.value, variant);
  }
  board = withPairsDealt({ ...board, counts: input.counts ?? true }, variant, input.randomSeed ?? round.seed);
  board = withCutFactor(tournament, round, board);
  const { value: after, warnings } = withSuitableSystems(
    tournament,
    withAddedBoard(tournament, round, board),
  );
  return changed('add-board', additionSummary(tournament, round, board), after, [
    ...warnings,
    ...rotationWarnings(board, variant),
    ...boardWarnings(after, board, []),
  ]);
}

function additionSummary(tournament: Tournament, round: Round, board: Board): Message {
  const players = boardPlayers(board);
  if (players.length === 0)
    return say('Added board {board} with no players yet', { board: boardCalled(board.name) });
  const values = { board: boardCalled(board.name), names: namesOf(tournament, players) };
  return isReleased(round)
    ? say('Added late board {board} for {names}', values)
    : say('Added board {board} for {names}', values);
}

function* rotationWarnings(board: Board, { name, rotation, sides }: Variant): Iterable<Problem> {
  if (!rotation) return;
  if (board.counts)
    yield problem(
      'decides-board-alone',
      '',
      say('Points in {variant} decide only that board, and are not added to any total.', {
        variant: named(name),
      }),
    );
  if (boardPlayers(board).length < sides.length) return;
  yield problem(
    'no-chair-short',
    'seats',
    say('{variant} is made for fewer than {sides} players. If this is a mistake, leave a seat empty.', {
      variant: named(name),
      sides: sides.length,
    }),
  );
}

/** One board takes a few milliseconds, so this needs no worker. */
function dealPowers(tournament: Tournament, round: Round, board: Board, seed: number): Checked<Lineup> {
  const powers = board.seats.flatMap((seat) => (seat.player === null ? [] : (seat.power ?? [])));
  const seating = seatBoards({
    players: boardPlayers(board),
    history: tournament.rounds
      .filter((other) => other !== round)
      .map(({ boards }) => asPlayed(boards, board.variant)),
    alongside: asPlayed(round.boards, board.variant),
    apart: [],
    double: [],
    roundsLeft: 1,
    seed,
    boards: [{ powers, pinned: {} }],
  });
  return seating.ok ? accept(seating.value.boards[0] ?? {}) : seating;
}

export function removeBoard(tournament: Tournament, input: { board: BoardId }): Outcome {
  const found = needBoard(tournament, input.board);
  if (!found.ok) return found;
  const { round, board } = found.value;
  if (hasCounts(board)) {
    const message = say(
      'Board {board} has centre counts, so it cannot be removed. If it was never played, clear its result first.',
      { board: boardCalled(board.name) },
    );
    return refuse('has-counts', 'board', message);
  }
  const after = withoutBoard(tournament, found.value);
  return changed(
    'remove-board',
    say('Removed board {board} from round {round}', { board: boardCalled(board.name), round: round.number }),
    after,
  );
}
