import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seededRandom, shuffled } from '../../diplomacy/random.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import { powersOf } from '../../diplomacy/variant.ts';
import { Arrangement } from '../../seeding/arrangement.ts';
import { pricing } from '../../seeding/costs.ts';
import { drawBoards, fullBoards } from '../../seeding/draw.ts';
import { FLAW_KINDS, flawsOf, totalFlaws } from '../../seeding/flaws.ts';
import { experienceOf } from '../../seeding/history.ts';
import { firstOccupants, roomOf, seatingsOf } from '../../seeding/room.ts';
import { ids } from '../builders.ts';

const POWERS = powersOf(STANDARD);
const shapes = (count, powers = POWERS) => Array.from({ length: count }, () => ({ powers, pinned: {} }));

function aRequest(size, parts = {}) {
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

function drawn(request) {
  const draw = drawBoards(request);
  if (!draw.ok) throw new Error(draw.problem.message);
  return draw.value.boards;
}

const totalsOf = (request, boards) => totalFlaws(flawsOf(request, boards));
const rankOf = (request, boards) =>
  FLAW_KINDS.reduce((rank, kind) => rank * 1000 + totalsOf(request, boards)[kind], 0);

function dealt(people, boards) {
  const queue = [...people];
  return boards.map(({ powers }) => Object.fromEntries(powers.map((power) => [power, queue.shift()])));
}

/** A request with a random past, in which some of the people are absent now. */
function untidyRequest(seed, boards, doubles, rounds) {
  const random = seededRandom(seed);
  const size = boards.flatMap(({ powers }) => powers).length - doubles;
  const everyone = () => shuffled(ids(1, size + doubles + 1), random);
  const history = Array.from({ length: rounds }, () => dealt(everyone(), boards));
  const apart = [everyone().slice(0, 2), everyone().slice(0, 2)];
  return aRequest(size, { boards, history, apart, double: ids(1, doubles), seed });
}

function* orders(items) {
  if (items.length === 0) yield [];
  for (const [index, item] of items.entries()) {
    for (const rest of orders(items.toSpliced(index, 1))) yield [item, ...rest];
  }
}

describe('drawBoards', () => {
  it.each([
    [14, 108],
    [21, 90],
    [28, 72],
    [98, 0],
  ])('gives %i players the least possible %i repeat meetings in four rounds', (size, least) => {
    const history = [];
    for (let round = 0; round < 4; round++) history.push(drawn(aRequest(size, { history })));
    const totals = history.map((boards, index) =>
      totalsOf({ history: history.slice(0, index), apart: [] }, boards),
    );
    expect(totals.reduce((sum, total) => sum + total['repeat-meeting'], 0)).toBe(least);
    expect(totals.map((total) => total['repeated-power'])).toEqual([0, 0, 0, 0]);
  });

  it('repeats itself for one seed, and differs for another', () => {
    expect(drawn(aRequest(21))).toEqual(drawn(structuredClone(aRequest(21))));
    expect(drawn(aRequest(21, { seed: 2 }))).not.toEqual(drawn(aRequest(21)));
  });

  it('gives the closest draw when three people cannot be kept apart on two boards', () => {
    const request = aRequest(14, {
      apart: [
        ['p1', 'p2'],
        ['p2', 'p3'],
        ['p1', 'p3'],
      ],
    });
    expect(flawsOf(request, drawn(request)).map(({ kind }) => kind)).toEqual(['not-apart']);
  });

  it('keeps pinned seats and fills only the powers of a short board', () => {
    const six = POWERS.filter((power) => power !== 'italy');
    const boards = [
      { powers: POWERS, pinned: { france: 'p3', turkey: 'p1' } },
      { powers: six, pinned: {} },
    ];
    const [first, second] = drawn(aRequest(12, { boards, double: ['p1'] }));
    expect(first).toMatchObject(boards[0].pinned);
    expect(Object.keys(second)).toEqual(six);
    expect(Object.values(second)).toContain('p1');
    expect(second.turkey).not.toBe('p1');
  });

  it('seats everyone, with two-board players on two boards as two powers', () => {
    const sizes = [fc.integer({ min: 2, max: 4 }), fc.nat(7), fc.nat(4)];
    const property = fc.property(fc.nat(), ...sizes, (seed, count, doubles, rounds) => {
      const request = untidyRequest(seed, shapes(count), doubles, rounds);
      const boards = drawn(request);
      expect(boards.flatMap(Object.values).sort()).toEqual([...request.players, ...request.double].sort());
      expect(totalsOf(request, boards)).toMatchObject({ 'twice-on-board': 0, 'same-power-twice': 0 });
    });
    fc.assert(property, { numRuns: 15 });
  });

  it('matches brute force on small boards', () => {
    const property = fc.property(fc.nat(), fc.nat(2), fc.nat(3), (seed, doubles, rounds) => {
      const request = untidyRequest(seed, shapes(2, ['north', 'south', 'east']), doubles, rounds);
      const all = [...orders([...request.players, ...request.double])];
      const least = Math.min(...all.map((order) => rankOf(request, dealt(order, request.boards))));
      expect(rankOf(request, drawn(request))).toBe(least);
    });
    fc.assert(property, { numRuns: 12 });
  });

  it('prices every swap as a full recount would', () => {
    const weights = { samePowerTwice: 1e9, notApart: 1e6, repeatedPower: 1e3, meeting: 1 };
    const property = fc.property(fc.nat(), fc.nat(8), (seed, doubles) => {
      const request = untidyRequest(seed, shapes(3), doubles, 3);
      const random = seededRandom(seed);
      const room = roomOf(request);
      const costs = pricing(request, room, experienceOf(request.history))(weights);
      const arrangement = new Arrangement(room, costs, firstOccupants(request, random));
      let cost = arrangement.totalCost();
      for (let step = 0; step < 20; step++) {
        const [first, second] = shuffled([...room.openSeats], random);
        const rise = arrangement.swapCost(first, second);
        if (rise === Number.POSITIVE_INFINITY) continue;
        arrangement.swap(first, second);
        cost += rise;
        expect(cost).toBe(rankOf(request, seatingsOf(request, arrangement.occupants)));
      }
    });
    fc.assert(property, { numRuns: 15 });
  });

  const pinning = (...pins) => pins.map((pinned) => ({ powers: POWERS, pinned }));
  it.each([
    ['no-players', aRequest(0)],
    ['player-twice', aRequest(7, { players: [...ids(1, 6), 'p1'] })],
    ['double-unknown', aRequest(13, { double: ['p99'] })],
    ['double-twice', aRequest(12, { double: ['p1', 'p1'] })],
    ['too-few-people', aRequest(6, { double: ['p1'] })],
    ['apart-from-self', aRequest(7, { apart: [['p1', 'p1']] })],
    ['seat-count', aRequest(8, { boards: shapes(1) })],
    ['seed', aRequest(7, { seed: 0.5 })],
    ['rounds-left', aRequest(7, { roundsLeft: 0 })],
    ['pinned-unknown', aRequest(7, { boards: pinning({ italy: 'p9' }) })],
    ['pinned-power', aRequest(7, { boards: pinning({ spain: 'p1' }) })],
    ['pinned-twice', aRequest(14, { boards: pinning({ italy: 'p1' }, { france: 'p1' }) })],
    ['no-second-seat', aRequest(13, { double: ['p1'], boards: pinning({ italy: 'p1' }, { italy: 'p1' }) })],
  ])('refuses %s', (code, request) => {
    expect(drawBoards(request)).toMatchObject({ ok: false, problem: { code } });
  });
});

describe('fullBoards', () => {
  it('makes boards, or says how to', () => {
    expect(fullBoards(14, STANDARD).value).toEqual(shapes(2));
    expect(fullBoards(0, STANDARD).problem.code).toBe('no-players');
    expect(fullBoards(6, STANDARD).problem.message).toContain('Add 1 player.');
    expect(fullBoards(23, STANDARD).problem.message).toContain('Leave out 2 players, add 5');
  });
});

describe('flawsOf', () => {
  it('counts a second meeting within the round, and a third at 2', () => {
    const boards = [
      { north: 'a', south: 'b' },
      { north: 'b', south: 'a' },
    ];
    const flaws = flawsOf({ history: [[{ east: 'a', west: 'b' }]], apart: [] }, boards);
    expect(flaws.map(({ kind, boards, cost }) => [kind, boards, cost])).toEqual([
      ['repeat-meeting', [0], 1],
      ['repeat-meeting', [1], 2],
    ]);
  });

  it('gives a substitute the power and the opponents, but no meeting with the starter', () => {
    const request = { history: [[{ north: ['a', 'b'], south: 'c' }]], apart: [] };
    const flaws = flawsOf(request, [{ north: 'b', east: 'a', west: 'c' }]);
    expect(flaws.map(({ kind, players }) => `${kind} ${players}`)).toEqual([
      'repeated-power b',
      'repeat-meeting b,c',
      'repeat-meeting a,c',
    ]);
  });
});
