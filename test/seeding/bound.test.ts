import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { lowerBound } from '../../seeding/bound.ts';
import { boundAsPlaced } from '../../seeding/placed-bound.ts';
import { proveMeetings } from '../../seeding/proof.ts';
import { ids } from '../builders.ts';
import { aRequest, dealt, orders, seated, shapes, totalsOf, untidyRequest } from './requests.ts';

const THREE = ['north', 'south', 'east'];
const TWO = ['north', 'south'];
const ROOMS = [shapes(2, THREE), shapes(3, TWO), [...shapes(1, [...THREE, 'west']), ...shapes(1, TWO)]];

const figuresOf = (totals) => ({
  notApart: totals['not-apart'],
  repeatedPowers: totals['repeated-power'],
  meetings: totals['repeat-meeting'],
});

/** The figures of every seating that keeps the rules that are never broken, best first. */
function bruteForce(request) {
  return [...orders([...request.players, ...request.double])]
    .map((order) => totalsOf(request, dealt(order, request.boards)))
    .filter((totals) => totals['twice-on-board'] + totals['same-power-twice'] === 0)
    .map(figuresOf)
    .sort(
      (a, b) => a.notApart - b.notApart || a.repeatedPowers - b.repeatedPowers || a.meetings - b.meetings,
    );
}

describe('against brute force', () => {
  it('the seating is the best, the bound is never too high, and the proof is exact with one board each', () => {
    const property = fc.property(
      fc.nat(),
      fc.constantFrom(...ROOMS),
      fc.nat(2),
      fc.nat(4),
      (seed, room, doubles, rounds) => {
        const request = untidyRequest(seed, room, doubles, rounds);
        const all = bruteForce(request);
        const [best] = all;
        expect(figuresOf(totalsOf(request, seated(request)))).toEqual(best);
        const bound = lowerBound(request);
        for (const key of ['notApart', 'repeatedPowers', 'meetings']) {
          expect(bound[key]).toBeLessThanOrEqual(Math.min(...all.map((figures) => figures[key])));
        }
        const proof = proveMeetings(request, bound, { ...best, meetings: best.meetings + 3 });
        const rivals = proof.isConditional ? [best] : all;
        expect(proof.meetings).toBeLessThanOrEqual(Math.min(...rivals.map(({ meetings }) => meetings)));
        if (doubles === 0) expect(proof.meetings).toBe(best.meetings);
      },
    );
    fc.assert(property, { numRuns: 40 });
  });
});

it('with pins and placings, the bound is never too high', () => {
  const property = fc.property(
    fc.nat(),
    fc.nat(3),
    fc.array(fc.tuple(fc.nat(2), fc.nat(2)), { minLength: 5, maxLength: 5 }),
    (seed, rounds, ends) => {
      const [first, ...others] = shapes(3, TWO);
      const { history, players } = untidyRequest(seed, shapes(2, THREE), 0, rounds);
      const placings = ends.map((pair, index) => ({
        player: `p${index + 2}`,
        first: Math.min(...pair),
        last: Math.max(...pair),
      }));
      const request = aRequest(6, {
        history,
        placings,
        boards: [{ ...first, pinned: { north: 'p1' } }, ...others],
      });
      const kept = [...orders(players)]
        .filter(
          (order) =>
            order[0] === 'p1' &&
            placings.every(
              ({ player, first, last }) =>
                order.indexOf(player) >= first * 2 && order.indexOf(player) <= last * 2 + 1,
            ),
        )
        .map((order) => figuresOf(totalsOf(request, dealt(order, request.boards))));
      const bound = boundAsPlaced(request, lowerBound(request));
      for (const key of ['repeatedPowers', 'meetings'])
        expect(bound[key]).toBeLessThanOrEqual(Math.min(...kept.map((figures) => figures[key])));
    },
  );
  fc.assert(property, { numRuns: 200 });
});

it('moves earlier seats along to spread an old board over its placings', () => {
  const spans = [
    [1, 2],
    [2, 4],
    [0, 1],
    [4, 4],
    [1, 3],
    [1, 3],
    [4, 4],
  ];
  const placings = spans.map(([first, last], index) => ({ player: `p${index + 1}`, first, last }));
  const request = aRequest(35, { history: [dealt(ids(1, 7), shapes(1))], placings });
  expect(boundAsPlaced(request, lowerBound(request)).meetings).toBe(2);
});

describe('lowerBound', () => {
  it('spreads each old board over the new ones', () => {
    expect(lowerBound(aRequest(21, { history: [dealt(ids(1, 21), shapes(3))] })).meetings).toBe(15);
  });

  it('counts no meeting between two who held one power in turn', () => {
    expect(lowerBound(aRequest(7, { history: [[{ austria: ['p1', 'p2'] }]] })).meetings).toBe(0);
  });

  it('sees when too few are left who have not played a power', () => {
    const history = ids(1, 13).map((id) => [{ italy: id }]);
    expect(lowerBound(aRequest(14, { history })).repeatedPowers).toBe(1);
  });

  it('names those who outnumber the boards', () => {
    const apart = ['p1 p2', 'p2 p3', 'p1 p3', 'p4 p5'].map((pair) => pair.split(' '));
    expect(lowerBound(aRequest(14, { apart }))).toMatchObject({ notApart: 1, crowds: [ids(1, 3)] });
  });
});
