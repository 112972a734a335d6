import { type Refusal, refuse } from '../../diplomacy/problem.ts';
import { lastYear } from '../../diplomacy/result.ts';
import type { Power } from '../../diplomacy/variant.ts';
import { anyOf, say } from '../../words/message.ts';
import {
  type Board,
  type BoardId,
  CREDITS,
  type Credit,
  currentPlayer,
  type Replacement,
  type Seat,
  seatHolders,
} from '../board.ts';
import { boardCalled } from '../board-name.ts';
import { changed, type Outcome } from '../change.ts';
import { needBoard, unchanged, withBoard } from '../editing.ts';
import { hasEnded, playerName, variantOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import { isCalled } from '../round.ts';
import type { Tournament } from '../tournament.ts';
import { firstRefusal, yearFaults } from '../validity/faults.ts';
import { seatName } from './names.ts';
import { needRegistered } from './roll-call.ts';
import { needSeat } from './round-boards.ts';
import { seatedTwiceRefusal } from './seat-check.ts';

interface ReplacementInput {
  readonly board: BoardId;
  readonly power: Power;
  readonly player: PlayerId;
  /** The first year that the substitute plays. */
  readonly year: number;
  readonly credit: Credit;
}

/** Whoever held the seat stays on record, and the substitute need not have answered the roll call. */
export function replacePlayer(tournament: Tournament, input: ReplacementInput): Outcome {
  const { power, player, year, credit } = input;
  const found = needBoard(tournament, input.board);
  if (!found.ok) return found;
  const { round, board } = found.value;
  if (!isCalled(round, board)) {
    const message = say(
      'Round {round} is still a draft, so nobody has started. Give the seat to the new player instead.',
      { round: round.number },
    );
    return refuse('not-released', 'board', message);
  }
  const held = needSeat(board, power, 'power');
  if (!held.ok) return held;
  const seat = held.value;
  const last = seat.replacements.at(-1);
  if (last?.player === player && last.year === year && last.credit === credit) {
    return unchanged('replace-player', tournament);
  }
  const refusal =
    substituteRefusal(tournament, board, seat, player) ??
    yearRefusal(tournament, board, seat, year) ??
    creditRefusal(credit);
  if (refusal) return refusal;
  const leaver = currentPlayer(seat);
  const name = playerName(tournament, player);
  const values = { name, seat: seatName(tournament, board, power), year };
  const summary =
    leaver === null
      ? say('Brought in {name} as {seat} from {year}', values)
      : say('Replaced {player} with {name} as {seat} from {year}', {
          ...values,
          player: playerName(tournament, leaver),
        });
  const after = withReplacements(tournament, board, seat, [...seat.replacements, { player, year, credit }]);
  return changed('replace-player', summary, after);
}

/** Someone may come back to a seat that they left, but never take a second one on the board. */
function substituteRefusal(
  tournament: Tournament,
  board: Board,
  seat: Seat,
  player: PlayerId,
): Refusal | null {
  const found = needRegistered(tournament, player, 'player');
  if (!found.ok) return found;
  if (currentPlayer(seat) === player) {
    return refuse(
      'already-playing',
      'player',
      say('{name} already has that seat. Choose someone else.', { name: found.value.name }),
    );
  }
  const sitsElsewhere = board.seats.some((other) => other !== seat && seatHolders(other).includes(player));
  return sitsElsewhere ? seatedTwiceRefusal(tournament, board, player, 'player') : null;
}

function yearRefusal(tournament: Tournament, board: Board, seat: Seat, year: number): Refusal | null {
  const impossible = firstRefusal(yearFaults(year, 'year', say('The year'), variantOf(tournament, board)));
  if (impossible) return impossible;
  const previous = seat.replacements.at(-1);
  if (previous && year < previous.year) {
    const name = playerName(tournament, previous.player);
    const message = say(
      '{name} took this seat in {year}. Give that year or a later one, or remove that replacement first.',
      { name, year: previous.year },
    );
    return refuse('replacement-order', 'year', message);
  }
  const last = lastYear(board.result);
  if (last !== null && year > last && hasEnded(tournament, board)) {
    const message = say(
      'Board {board} ended after {last}, so nobody took a seat in {year}. Correct the year.',
      {
        board: boardCalled(board.name),
        last,
        year,
      },
    );
    return refuse('after-the-end', 'year', message);
  }
  return null;
}

function creditRefusal(credit: Credit): Refusal | null {
  if (CREDITS.includes(credit)) return null;
  return refuse(
    'unknown-credit',
    'credit',
    say('Say whose game it is: {credits}.', { credits: anyOf(CREDITS) }),
  );
}

/** Removes the player's latest replacement in the seat. */
export function removeReplacement(
  tournament: Tournament,
  { board: id, power, player }: Pick<ReplacementInput, 'board' | 'power' | 'player'>,
): Outcome {
  const found = needBoard(tournament, id);
  if (!found.ok) return found;
  const { board } = found.value;
  const held = needSeat(board, power, 'power');
  if (!held.ok) return held;
  const seat = held.value;
  const index = seat.replacements.findLastIndex((replacement) => replacement.player === player);
  if (index < 0) return unchanged('remove-replacement', tournament);
  return changed(
    'remove-replacement',
    say('Removed {player} as the replacement for {seat}', {
      player: playerName(tournament, player),
      seat: seatName(tournament, board, power),
    }),
    withReplacements(tournament, board, seat, seat.replacements.toSpliced(index, 1)),
  );
}

function withReplacements(
  tournament: Tournament,
  board: Board,
  seat: Seat,
  replacements: readonly Replacement[],
): Tournament {
  const seats = board.seats.map((other) => (other === seat ? { ...seat, replacements } : other));
  return withBoard(tournament, { ...board, seats });
}
