import { refuse } from '../../diplomacy/problem.ts';
import { type ByPower, pairName } from '../../diplomacy/variant.ts';
import { bySemicolons, named, say } from '../../words/message.ts';
import { type BoardId, seatOf } from '../board.ts';
import { boardCalled } from '../board-name.ts';
import { changed, type Outcome } from '../change.ts';
import { needBoard, unchanged, withBoard } from '../editing.ts';
import { variantOf } from '../lookup.ts';
import { needSeat } from '../seating/round-boards.ts';
import type { Tournament } from '../tournament.ts';
import { firstRefusal } from '../validity/faults.ts';
import { pairingFaults } from '../validity/variant-boards.ts';

interface PairsEdit {
  readonly board: BoardId;
  /** A side that is null or left out has no second country. */
  readonly pairs: ByPower<string | null>;
}

export function pairCountries(tournament: Tournament, { board: id, pairs }: PairsEdit): Outcome {
  const found = needBoard(tournament, id);
  if (!found.ok) return found;
  const before = found.value.board;
  const variant = variantOf(tournament, before);
  if (!variant.pairing) {
    return refuse(
      'not-paired',
      'board',
      say('{variant} pairs no countries. Choose a board that does.', { variant: named(variant.name) }),
    );
  }
  for (const [power, country] of Object.entries(pairs)) {
    const seat = needSeat(before, power, `pairs.${power}`);
    if (country !== null && !seat.ok) return seat;
  }
  const seats = before.seats.map((seat) => {
    const pairedWith = seat.power === null ? null : (pairs[seat.power] ?? null);
    return pairedWith === seat.pairedWith ? seat : { ...seat, pairedWith };
  });
  if (seats.every((seat) => before.seats.includes(seat))) return unchanged('pair-countries', tournament);
  const board = { ...before, seats };
  const listed = variant.pairing.sides.map((side) =>
    pairName(variant, side, seatOf(board, side)?.pairedWith ?? null),
  );
  return (
    firstRefusal(pairingFaults(board, variant)) ??
    changed(
      'pair-countries',
      say('Set the pairs on board {board}: {pairs}', {
        board: boardCalled(board.name),
        pairs: bySemicolons(listed),
      }),
      withBoard(tournament, board),
    )
  );
}
