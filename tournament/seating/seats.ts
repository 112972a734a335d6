import { accept, type Checked, type Refusal, refuse } from '../../diplomacy/problem.ts';
import { type ByPower, type Power, powerName, powersOf, type Variant } from '../../diplomacy/variant.ts';
import { allOf, type Message, say } from '../../words/message.ts';
import { type Board, type BoardId, boardPlayers, newSeat, type Seat, seatOf } from '../board.ts';
import { boardCalled } from '../board-name.ts';
import { changed, type Outcome } from '../change.ts';
import { staleRefusal, unchanged, withBoard } from '../editing.ts';
import { findPlayer, namesOf, type PlacedBoard, playerName, variantOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import { withResettledBoard } from '../rotation/resettle.ts';
import { withCutFactor } from '../stages/cut-boards.ts';
import type { Tournament } from '../tournament.ts';
import { versionOf } from '../version.ts';
import { withPairsDealt } from './pairs.ts';
import { hasCounts } from './round-boards.ts';
import { needOrdinaryBoard } from './seat-address.ts';
import { boardWarnings, seatsRefusal, unknownPowerRefusal } from './seat-check.ts';

interface SeatsInput {
  readonly board: BoardId;
  /** A power that is null or left out has no player. */
  readonly seats: ByPower<PlayerId | null>;
  /** `versionOf(board.seats)` */
  readonly version: string;
}

/** Sets who started as each power. The result, replacements and overrides stay with their powers. */
export function seatPlayers(tournament: Tournament, input: SeatsInput): Outcome {
  const found = needSeats(tournament, input);
  if (!found.ok) return found;
  const { round, board: before, variant } = found.value;
  const seats = powersOf(variant).map((power) => reseated(before, power, input.seats[power] ?? null));
  const altered = seats.filter((seat) => !before.seats.includes(seat));
  if (altered.length === 0) return unchanged('seat-players', tournament);
  if (input.version !== versionOf(before.seats))
    return staleRefusal(say('the seats of board {board}', { board: boardCalled(before.name) }));
  const board = withCutFactor(tournament, round, withPairsDealt({ ...before, seats }, variant, round.seed));
  const seated = boardPlayers(before);
  const refusal = seatsRefusal(tournament, board, seated);
  if (refusal) return refusal;
  const { value: after, warnings } = withResettledBoard(tournament, board);
  const summary = say('Seated {seats} on board {board}', {
    seats: describeSeats(tournament, altered, variant),
    board: boardCalled(board.name),
  });
  return changed('seat-players', summary, after, [...warnings, ...boardWarnings(after, board, seated)]);
}

function needSeats(
  tournament: Tournament,
  input: SeatsInput,
): Checked<PlacedBoard & { readonly variant: Variant }> {
  const found = needOrdinaryBoard(tournament, input.board);
  if (!found.ok) return found;
  const variant = variantOf(tournament, found.value.board);
  return unknownPowerRefusal(input.seats, variant) ?? accept({ ...found.value, variant });
}

function reseated(board: Board, power: Power, player: PlayerId | null): Seat {
  const seat = seatOf(board, power) ?? newSeat(power, player);
  return seat.player === player ? seat : { ...seat, player };
}

function describeSeats(tournament: Tournament, seats: readonly Seat[], variant: Variant): Message {
  return allOf(
    seats.map(({ player, power }) =>
      say('{player} as {power}', {
        player: findPlayer(tournament, player)?.name ?? say('nobody'),
        power: powerName(variant, power ?? ''),
      }),
    ),
  );
}

/** Records the powers picked at the table. The board keeps its players, and each must get one. */
export function assignPowers(tournament: Tournament, input: SeatsInput): Outcome {
  const found = needSeats(tournament, input);
  if (!found.ok) return found;
  const { round, board: before, variant } = found.value;
  const picks = powersOf(variant).map((power) => ({ power, player: input.seats[power] ?? null }));
  if (picks.every(({ power, player }) => seatOf(before, power)?.player === player)) {
    return unchanged('assign-powers', tournament);
  }
  if (input.version !== versionOf(before.seats))
    return staleRefusal(say('the seats of board {board}', { board: boardCalled(before.name) }));
  const refusal = picksRefusal(tournament, before, picks);
  if (refusal) return refusal;
  const seats = picks.map(({ power, player }) => {
    const seat = before.seats.find(
      (each) => each.player === player && (player !== null || each.power === power),
    );
    return {
      ...(seat ?? newSeat(power, null)),
      power,
      pairedWith: seatOf(before, power)?.pairedWith ?? null,
    };
  });
  const board = withPairsDealt({ ...before, seats }, variant, round.seed);
  const after = withBoard(tournament, board);
  const picked = seats.filter(({ player }) => player !== null);
  const summary = say('Gave out the powers on board {board}: {seats}', {
    board: boardCalled(board.name),
    seats: describeSeats(tournament, picked, variant),
  });
  return changed('assign-powers', summary, after, boardWarnings(after, board, boardPlayers(before)));
}

function picksRefusal(
  tournament: Tournament,
  board: Board,
  picks: readonly { power: Power; player: PlayerId | null }[],
): Refusal | null {
  if (hasCounts(board)) {
    const message = say(
      'Board {board} has centre counts, so its powers cannot change. Correct its players instead.',
      { board: boardCalled(board.name) },
    );
    return refuse('has-counts', 'board', message);
  }
  const starters = board.seats.flatMap((seat) => seat.player ?? []);
  const waiting = new Set(starters);
  for (const { power, player } of picks) {
    if (player === null || waiting.delete(player)) continue;
    const name = playerName(tournament, player);
    return starters.includes(player)
      ? refuse(
          'seated-twice',
          `seats.${power}`,
          say('{name} has two powers. Give each player one.', { name }),
        )
      : refuse(
          'not-on-board',
          `seats.${power}`,
          say('{name} is not on board {board}. Choose one of its players.', {
            name,
            board: boardCalled(board.name),
          }),
        );
  }
  if (waiting.size === 0) return null;
  const message = say(
    '{names} {names_count, plural, one {has} other {have}} no power. Give each player one.',
    {
      names: namesOf(tournament, [...waiting]),
    },
  );
  return refuse('no-power', 'seats', message);
}
