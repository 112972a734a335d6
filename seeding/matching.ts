import type { Power } from '../diplomacy/variant.ts';

/** Someone who needs this many different powers, from those listed. Earlier ones are tried first. */
export interface Want {
  readonly seats: number;
  readonly powers: readonly Power[];
}

/** Meets as many wants as can be met, by augmenting paths. `supply` lists a power once for each seat. */
export function matchPowers(wants: readonly Want[], supply: readonly Power[]): Map<Power, Want[]> {
  const spare = new Map<Power, number>();
  for (const power of supply) spare.set(power, (spare.get(power) ?? 0) + 1);
  const holders = new Map<Power, Want[]>([...spare.keys()].map((power) => [power, []]));

  function serve(want: Want, tried: Set<Power>): boolean {
    const choices = want.powers.filter((power) => holders.get(power)?.includes(want) === false);
    const free = choices.find((power) => (spare.get(power) ?? 0) > 0);
    if (free === undefined) return choices.some((power) => displace(want, power, tried));
    spare.set(free, (spare.get(free) ?? 0) - 1);
    holders.get(free)?.push(want);
    return true;
  }

  function displace(want: Want, power: Power, tried: Set<Power>): boolean {
    if (tried.has(power)) return false;
    tried.add(power);
    const held = holders.get(power) ?? [];
    const moved = held.findIndex((holder) => serve(holder, tried));
    if (moved >= 0) held[moved] = want;
    return moved >= 0;
  }

  for (const want of wants) {
    for (let seat = 0; seat < want.seats; seat++) serve(want, new Set());
  }
  return holders;
}

/** How many seats must go to someone who did not list the power. */
export function shortfall(wants: readonly Want[], supply: readonly Power[]): number {
  const served = [...matchPowers(wants, supply).values()].reduce((total, held) => total + held.length, 0);
  return wants.reduce((total, { seats }) => total + seats, 0) - served;
}
