import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seededRandom, shuffled } from '../../diplomacy/random.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import { Arrangement } from '../../seeding/arrangement.ts';
import { costsOf, weigh } from '../../seeding/costs.ts';
import { flawsOf } from '../../seeding/flaws.ts';
import { geographyOf } from '../../seeding/geography.ts';
import { firstOccupants, roomOf, seatingsOf } from '../../seeding/room.ts';
import { fullBoards, seatBoards } from '../../seeding/seat-boards.ts';
import { ids } from '../builders.ts';
import { english } from '../english.ts';
import { aRequest, dealt, POWERS, rankOf, seated, shapes, totalsOf, untidyRequest } from './requests.ts';

describe('seatBoards', () => {
  it('repeats itself for one seed, and differs for another', () => {
    expect(seated(aRequest(21))).toEqual(seated(structuredClone(aRequest(21))));
    expect(seated(aRequest(21, { seed: 2 }))).not.toEqual(seated(aRequest(21)));
  });

  it('gives the closest seating when three people cannot be kept apart on two boards', () => {
    const request = aRequest(14, {
      apart: [
        ['p1', 'p2'],
        ['p2', 'p3'],
        ['p1', 'p3'],
      ],
    });
    expect(flawsOf(request, seated(request)).map(({ kind }) => kind)).toEqual(['not-apart']);
  });

  it('keeps pinned seats and fills only the powers of a short board', () => {
    const six = POWERS.filter((power) => power !== 'italy');
    const boards = [
      { powers: POWERS, pinned: { france: 'p3', turkey: 'p1' } },
      { powers: six, pinned: {} },
    ];
    const [first, second] = seated(aRequest(12, { boards, double: ['p1'] }));
    expect(first).toMatchObject(boards[0].pinned);
    expect(Object.keys(second)).toEqual(six);
    expect(Object.values(second)).toContain('p1');
    expect(second.turkey).not.toBe('p1');
  });

  it('seats everyone, with two-board players on two boards as two powers', () => {
    const sizes = [fc.integer({ min: 2, max: 4 }), fc.nat(7), fc.nat(4)];
    const property = fc.property(fc.nat(), ...sizes, (seed, count, doubles, rounds) => {
      const request = untidyRequest(seed, shapes(count), doubles, rounds);
      const boards = seated(request);
      expect(boards.flatMap(Object.values).sort()).toEqual([...request.players, ...request.double].sort());
      expect(totalsOf(request, boards)).toMatchObject({ 'twice-on-board': 0, 'same-power-twice': 0 });
    });
    fc.assert(property, { numRuns: 15 });
  });

  it('keeps the count of flaws that a full recount gives, through swaps kept and taken back', () => {
    const weights = { samePowerTwice: 1e12, notApart: 1e9, misplaced: 0, repeatedPower: 1e3, meeting: 1 };
    const property = fc.property(fc.nat(), fc.nat(8), (seed, doubles) => {
      const request = untidyRequest(seed, shapes(3), doubles, 3);
      const random = seededRandom(seed);
      const room = roomOf(request);
      const arrangement = new Arrangement(room, costsOf(request, room), firstOccupants(request, random));
      for (let step = 0; step < 20; step++) {
        const [first, second] = shuffled([...room.openSeats], random);
        if (!arrangement.canSwap(first, second)) continue;
        arrangement.swap(first, second);
        arrangement.sharePowers(room.boardOfSeat[first]);
        if (step % 3 === 0) arrangement.takeBack();
        arrangement.keep();
        expect(weigh(arrangement.flaws, weights)).toBe(
          rankOf(request, seatingsOf(request, arrangement.occupants)),
        );
      }
    });
    fc.assert(property, { numRuns: 15 });
  });

  it('gives nobody a power that they hold on a board outside the seating, even to avoid a repeat', () => {
    const boards = shapes(1, ['north', 'south']);
    const request = aRequest(2, {
      boards,
      history: [[{ south: 'p1', north: 'p2' }]],
      alongside: [{ north: 'p1' }],
    });
    expect(seated(request)).toEqual([{ north: 'p2', south: 'p1' }]);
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
    expect(seatBoards(request)).toMatchObject({ ok: false, problem: { code } });
  });
});

describe('the softer wishes', () => {
  const geography = geographyOf(STANDARD);
  const countsOn = (boards, group) =>
    boards.map((board) => Object.values(board).filter((id) => group.includes(id)).length);

  it('spreads groups and two-board players', () => {
    const spread = [ids(5, 8), ids(9, 16)];
    const boards = seated(aRequest(26, { spread, double: ids(1, 2) }));
    expect(countsOn(boards, ids(1, 2))).toEqual([1, 1, 1, 1]);
    expect(countsOn(boards, spread[0])).toEqual([1, 1, 1, 1]);
    expect(countsOn(boards, spread[1])).toEqual([2, 2, 2, 2]);
  });

  it('sends the west east, and keeps old opponents from being neighbours', () => {
    const [first] = dealt(ids(1, 7), shapes(1));
    const history = [[first]];
    const [second] = seated(aRequest(7, { history, geography }));
    for (const power of geography.west)
      expect(geography.west.map((west) => first[west])).not.toContain(second[power]);
    for (const seed of [1, 2, 3, 4, 5, 6]) {
      const [board] = seated(aRequest(7, { history: [[{ north: 'p1', south: 'p2' }]], geography, seed }));
      const pairs = geography.neighbours.map((pair) =>
        pair
          .map((power) => board[power])
          .sort()
          .join(),
      );
      expect(pairs).not.toContain('p1,p2');
    }
  });

  it('takes two second meetings before one third', () => {
    const met = (...pairs) => pairs.map(([west, east]) => [{ west: `p${west}`, east: `p${east}` }]);
    const history = met([1, 2], [1, 2], [1, 3], [2, 4], [1, 4], [1, 4], [2, 3]);
    for (const seed of [1, 2, 3, 4, 5, 6]) {
      const request = aRequest(4, { history, boards: shapes(2, ['north', 'south']), seed });
      expect(flawsOf(request, seated(request)).map(({ cost }) => cost)).toEqual([1, 1]);
    }
  });

  it('never pays for a wish with a flaw', () => {
    const property = fc.property(fc.nat(), fc.nat(3), (seed, rounds) => {
      const plain = untidyRequest(seed, shapes(2), 0, rounds);
      const wishful = { ...plain, geography, spread: [ids(1, 6), ids(4, 11)] };
      expect(rankOf(plain, seated(wishful))).toBe(rankOf(plain, seated(plain)));
    });
    fc.assert(property, { numRuns: 10 });
  });
});

describe('powers by list or by lot', () => {
  const list = (player, rank, ...powers) => ({ player, rank, powers });

  it('serves the lowest ranked first, and those with no list last', () => {
    const preferences = [
      list('p1', 0, 'france', 'england', 'turkey'),
      list('p2', 1, 'france', 'england'),
      list('p3', 2, 'france'),
      list('p4', 9),
    ];
    const [board] = seated(aRequest(7, { powers: 'preferences', preferences }));
    expect(board).toMatchObject({ france: 'p3', england: 'p2', turkey: 'p1' });
  });

  it('serves equals in an order chosen by lot', () => {
    const preferences = [list('p1', 0, 'france'), list('p2', 0, 'france')];
    const winners = ids(1, 12).map(
      (_, seed) => seated(aRequest(7, { powers: 'preferences', preferences, seed }))[0].france,
    );
    expect(new Set(winners)).toEqual(new Set(['p1', 'p2']));
  });

  it.each([
    ['preferences', false],
    ['random', true],
  ])('with %s and no lists, repeats powers: %s', (powers, repeats) => {
    const history = [1, 2, 3].map((turn) => dealt([...ids(turn + 1, 7), ...ids(1, turn)], shapes(1)));
    const requests = [1, 2, 3].map((seed) => aRequest(7, { history, powers, seed }));
    expect(requests.some((request) => totalsOf(request, seated(request))['repeated-power'] > 0)).toBe(
      repeats,
    );
  });

  it('gives nobody one power on two boards, and leaves pins alone', () => {
    const property = fc.property(
      fc.nat(),
      fc.nat(10),
      fc.constantFrom('preferences', 'random'),
      (seed, doubles, powers) => {
        const boards = [...shapes(2), { powers: POWERS, pinned: { austria: 'p1' } }];
        const request = untidyRequest(seed, boards, doubles, 1);
        const lineups = seated({
          ...request,
          powers,
          preferences: request.players.map((id) => list(id, 0, ...POWERS)),
        });
        expect(lineups[2].austria).toBe('p1');
        expect(lineups.flatMap(Object.values).sort()).toEqual([...request.players, ...request.double].sort());
        expect(totalsOf(request, lineups)['same-power-twice']).toBe(0);
      },
    );
    fc.assert(property, { numRuns: 20 });
  });
});

describe('fullBoards', () => {
  it('makes boards, or says how to', () => {
    expect(fullBoards(14, STANDARD).value).toEqual(shapes(2));
    expect(fullBoards(0, STANDARD).problem.code).toBe('no-players');
    expect(english(fullBoards(6, STANDARD).problem.message)).toContain('Add 1 player.');
    expect(english(fullBoards(23, STANDARD).problem.message)).toContain('Leave out 2 players, add 5');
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
