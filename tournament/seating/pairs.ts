import { seededRandom, shuffled } from '../../diplomacy/random.ts';
import type { Variant } from '../../diplomacy/variant.ts';
import { type Board, boardPlayers, type Seat, seatOf } from '../board.ts';
import { seedFrom } from '../version.ts';

/**
 * Deals the second countries that a board lacks, once all its paired sides are picked. The same seed, board
 * and players always give the same pairs.
 */
export function withPairsDealt(board: Board, { pairing }: Variant, seed: number | null): Board {
  if (!pairing) return board;
  const seats = pairing.sides.flatMap((power) => seatOf(board, power) ?? []);
  const lacking = seats.filter(({ pairedWith }) => pairedWith === null);
  if (seats.length < pairing.sides.length || lacking.length === 0) return board;
  const free = pairing.countries.filter(({ id }) => seats.every(({ pairedWith }) => pairedWith !== id));
  const lot = seedFrom([seed, board.name, boardPlayers(board)]);
  const dealt = shuffled(free, seededRandom(lot));
  const paired = (seat: Seat): Seat =>
    lacking.includes(seat) ? { ...seat, pairedWith: dealt[lacking.indexOf(seat)]?.id ?? null } : seat;
  return { ...board, seats: board.seats.map(paired) };
}
