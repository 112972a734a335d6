import { describe, expect, it } from 'vitest';
import { seededRandom, shuffled } from '../../diplomacy/random.ts';
import { finiteField } from '../../seeding/field.ts';
import { foresee } from '../../seeding/foresight.ts';
import { ids } from '../builders.ts';
import { aRequest, seated, totalsOf } from './requests.ts';

/** Each round has its own seed, and lists the players and the earlier boards in its own order. */
function play(size, rounds, { played = rounds, apart = [] } = {}) {
  const history = [];
  const sums = { 'not-apart': 0, 'repeated-power': 0, 'repeat-meeting': 0 };
  for (let round = 0; round < played; round++) {
    const random = seededRandom(size + round);
    const request = aRequest(size, {
      players: shuffled(ids(1, size), random),
      history: history.map((boards) => shuffled(boards, random)),
      apart,
      roundsLeft: rounds - round,
      seed: size * 10 + round,
    });
    history.push(seated(request));
    const totals = totalsOf(request, history.at(-1));
    for (const kind of Object.keys(sums)) sums[kind] += totals[kind];
  }
  return { history, sums };
}

describe('when everyone plays every round', () => {
  it.each([
    [14, 4, 108],
    [21, 4, 90],
    [28, 4, 72],
    [35, 4, 60],
    [42, 4, 36],
    [49, 4, 0],
    [56, 4, 0],
    [63, 4, 0],
    [70, 5, 0],
    [49, 7, 0],
    [84, 7, 0],
    [196, 4, 0],
  ])('%i players in %i rounds have the least possible %i repeat meetings', (size, rounds, least) => {
    expect(play(size, rounds).sums).toEqual({ 'not-apart': 0, 'repeated-power': 0, 'repeat-meeting': least });
  });

  it('keeps pairs apart within the design', () => {
    const apart = ['p1 p2', 'p3 p4', 'p5 p6'].map((pair) => pair.split(' '));
    expect(play(56, 4, { apart }).sums).toEqual({ 'not-apart': 0, 'repeated-power': 0, 'repeat-meeting': 0 });
  });

  it('gives other boards for another seed', () => {
    const { history } = play(49, 4, { played: 1 });
    const tables = (seed) =>
      seated(aRequest(49, { history, roundsLeft: 3, seed }))
        .map((board) => Object.values(board).sort().join())
        .sort();
    expect(tables(1)).not.toEqual(tables(2));
  });

  it('drops the design when attendance changes or a seat was swapped', () => {
    const { history } = play(49, 4, { played: 2 });
    const offers = (parts) => foresee(aRequest(49, { history, roundsLeft: 2, ...parts }), seededRandom(1));
    expect(offers({})).not.toEqual([]);
    expect(offers({ players: ids(2, 50) })).toEqual([]);
    const [first, second, ...rest] = history[1];
    const swapped = [{ ...first, italy: second.italy }, { ...second, italy: first.italy }, ...rest];
    expect(offers({ history: [history[0], swapped] })).toEqual([]);
  });
});

describe('finiteField', () => {
  it.each([2, 7, 8, 9, 16, 25, 27])('of order %i divides and distributes', (order) => {
    const { add, subtract, multiply } = finiteField(order);
    const elements = Array.from({ length: order }, (_, element) => element);
    for (const a of elements.slice(1)) {
      expect(new Set(elements.map((b) => multiply(a, b))).size).toBe(order);
      expect(elements.map((b) => subtract(multiply(a, add(b, 1)), a))).toEqual(
        elements.map((b) => multiply(a, b)),
      );
    }
  });

  it.each([1, 6, 10, 12])('has none of order %i', (order) => {
    expect(finiteField(order)).toBeNull();
  });
});
