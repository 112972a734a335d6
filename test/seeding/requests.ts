import { seededRandom, shuffled } from '../../diplomacy/random.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import { powersOf } from '../../diplomacy/variant.ts';
import { FLAW_KINDS, flawsOf, totalFlaws } from '../../seeding/flaws.ts';
import { seatBoards } from '../../seeding/seat-boards.ts';
import { ids } from '../builders.ts';

export const POWERS = powersOf(STANDARD);
export const shapes = (count, powers = POWERS) =>
  Array.from({ length: count }, () => ({ powers, pinned: {} }));

export function aRequest(size, parts = {}) {
  const boards = shapes((size + (parts.double?.length ?? 0)) / 7);
  return {
    players: ids(1, size),
    history: [],
    apart: [],
    double: [],
    roundsLeft: 1,
    seed: 1,
    boards,
    ...parts,
  };
}

export function seated(request) {
  const seating = seatBoards(request);
  if (!seating.ok) throw new Error(seating.problem.code);
  return seating.value.boards;
}

export const totalsOf = (request, boards) => totalFlaws(flawsOf(request, boards));
export function rankOf(request, boards) {
  const totals = totalsOf(request, boards);
  return FLAW_KINDS.reduce((rank, kind) => rank * 1000 + totals[kind], 0);
}

export function dealt(people, boards) {
  const queue = [...people];
  return boards.map(({ powers }) => Object.fromEntries(powers.map((power) => [power, queue.shift()])));
}

/** A request with a random past, in which some of the people are absent now. */
export function untidyRequest(seed, boards, doubles, rounds) {
  const random = seededRandom(seed);
  const size = boards.flatMap(({ powers }) => powers).length - doubles;
  const everyone = () => shuffled(ids(1, size + doubles + 1), random);
  const history = Array.from({ length: rounds }, () => dealt(everyone(), boards));
  const apart = [everyone().slice(0, 2), everyone().slice(0, 2)];
  return aRequest(size, { boards, history, apart, double: ids(1, doubles), seed });
}

export function* orders(items) {
  if (items.length === 0) yield [];
  for (const [index, item] of items.entries()) {
    for (const rest of orders(items.toSpliced(index, 1))) yield [item, ...rest];
  }
}
