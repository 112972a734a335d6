import type { PublicSeat } from '../board.ts';
import type { PlayerId } from '../player.ts';

/** A run of years that counts for one player, or for nobody. It lasts until the next begins. */
interface Stint {
  readonly player: PlayerId | null;
  readonly from: number;
}

/** Each replacement settles only the stint then running: a share that was split off earlier stands. */
function stintsOf(seat: PublicSeat): Stint[] {
  const settled: Stint[] = [];
  let running: Stint = { player: seat.player, from: Number.NEGATIVE_INFINITY };
  for (const { player, year, credit } of seat.replacements) {
    if (credit === 'split') {
      settled.push(running);
      running = { player, from: Math.max(year, running.from) };
    } else if (credit !== 'starter') {
      running = { player: credit === 'finisher' ? player : null, from: running.from };
    }
  }
  return [...settled, running];
}

/** Who has the seat's centres, its awards and its place on a top board. */
export function creditedPlayer(seat: PublicSeat): PlayerId | null {
  return stintsOf(seat).at(-1)?.player ?? null;
}

/** Everyone who gets some of the seat's score. */
export function creditedPlayers(seat: PublicSeat): PlayerId[] {
  return stintsOf(seat).flatMap(({ player }) => (player === null ? [] : [player]));
}

/** Each credited player's fraction of the score, for a power that played these years, both included. */
export function sharesOf(seat: PublicSeat, firstYear: number, lastYear: number): Map<PlayerId, number> {
  const end = lastYear + 1;
  const withinGame = (year: number): number => Math.min(Math.max(year, firstYear), end);
  const stints = stintsOf(seat);
  const shares = new Map<PlayerId, number>();
  for (const [index, { player, from }] of stints.entries()) {
    if (player === null) continue;
    const years = withinGame(stints[index + 1]?.from ?? end) - withinGame(from);
    shares.set(player, (shares.get(player) ?? 0) + years / (end - firstYear));
  }
  return shares;
}
