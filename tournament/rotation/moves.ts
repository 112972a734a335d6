import { type Power, powersOf, type Variant } from '../../diplomacy/variant.ts';

/**
 * Where the player of each held country goes. They move in the order of their countries: so many places
 * along, and then on past any country that is eliminated or that an earlier mover has taken.
 */
export function movesFrom(
  held: readonly Power[],
  eliminated: readonly Power[],
  variant: Variant,
): Map<Power, Power> {
  const order = powersOf(variant);
  const closed = new Set(eliminated);
  const moves = new Map<Power, Power>();
  for (const [index, country] of order.entries()) {
    if (!held.includes(country)) continue;
    const landing = (index + (variant.rotation?.places ?? 0)) % order.length;
    const onward = [...order.slice(landing), ...order.slice(0, landing)];
    const destination = onward.find((other) => !closed.has(other)) ?? country;
    closed.add(destination);
    moves.set(country, destination);
  }
  return moves;
}
