import type { ProvinceId } from '../../diplomacy/map/provinces.ts';
import type { Power } from '../../diplomacy/variant.ts';
import { POWERS } from '../position.ts';

interface Move {
  readonly power: Power;
  readonly from: ProvinceId;
  readonly to: ProvinceId;
}

/** Each unit leaves before another enters, except in a ring, and a power's moves stay together where they can. */
export function inPlayableSequence<T extends Move>(moves: readonly T[]): T[] {
  const sequence: T[] = [];
  let pending = moves.toSorted((a, b) => POWERS.indexOf(a.power) - POWERS.indexOf(b.power));
  while (pending.length > 0) {
    const run = nextRun(pending, sequence.at(-1)?.power);
    sequence.push(...run);
    pending = pending.filter((move) => !run.includes(move));
  }
  return sequence;
}

function nextRun<T extends Move>(pending: readonly T[], inHand: Power | undefined): T[] {
  const runs = POWERS.map((power) => {
    const own = pending.filter((move) => move.power === power);
    const moves = freeMoves(power, pending);
    return { power, own, moves };
  }).filter(({ own }) => own.length > 0);
  const free = runs.filter(({ moves }) => moves.length > 0);
  const chosen =
    free.find(({ power }) => power === inHand) ??
    free.find(({ own, moves }) => moves.length === own.length) ??
    free[0];
  if (chosen) return chosen.moves;
  // Only rings are left, and any unit may open one.
  return (runs.find(({ power }) => power === inHand)?.own ?? pending).slice(0, 1);
}

/** What a power can move without waiting for another. */
function freeMoves<T extends Move>(power: Power, pending: readonly T[]): T[] {
  const next = pending.find((move) => move.power === power && !pending.some(({ from }) => from === move.to));
  if (!next) return [];
  const rest = pending.filter((move) => move !== next);
  return [next, ...freeMoves(power, rest)];
}
