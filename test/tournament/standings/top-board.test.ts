import { describe, expect, it } from 'vitest';
import { topBoardOrder } from '../../../tournament/standings/top-board-order.ts';
import { aBoard, aTournament, ids } from '../../builders.ts';
import { awarded, played, ranks, roundEach, rowOf, withSeat } from './boards.ts';

// England (p2) and Turkey (p7) end on 12, and England picked later.
function aFinal(top = {}, parts = {}) {
  const pickOrder = ['p3', 'p6', 'p7', 'p2', 'p5', 'p1', 'p4'];
  return played([0, 12, 5, 0, 2, 3, 12], {
    eliminated: { austria: 1906, germany: 1904 },
    top: { decides: 1, method: 'french', seeds: ids(1, 7), pickOrder, ...top },
    ...parts,
  });
}

describe('the order of a top board', () => {
  const orderOf = (board) =>
    topBoardOrder(aTournament(), board).map(({ place, player, aheadBy }) => `${place} ${player} ${aheadBy}`);

  it('goes by centres, then later elimination, then the later pick', () => {
    expect(orderOf(aFinal())).toEqual([
      '1 p2 later-pick',
      '2 p7 centres',
      '3 p3 centres',
      '4 p6 centres',
      '5 p5 centres',
      '6 p1 later-elimination',
      '7 p4 null',
    ]);
  });

  it('starts with a winner, whatever the centres', () => {
    expect(orderOf(aFinal({}, { ending: { type: 'concession', power: 'france' } }))[0]).toBe('1 p3 win');
  });

  it('lets a finisher inherit the pick', () => {
    const replacements = [{ player: 'p8', year: 1904, credit: 'finisher' }];
    expect(orderOf(withSeat(aFinal(), 'england', { replacements }))[0]).toBe('1 p8 later-pick');
  });

  it('leaves equals level when the picks are unknown', () => {
    expect(orderOf(aFinal({ pickOrder: [] })).slice(0, 2)).toEqual(['1 p2 null', '1 p7 centres']);
  });

  it('is empty before the first count', () => {
    expect(orderOf(aBoard({ top: aFinal().top }))).toEqual([]);
  });
});

describe('the first four of the tournament', () => {
  const qualifying = awarded([300, 200, 100], { players: ['p8', 'p1', 'p7'] });
  const after = (final, players = 8) => aTournament({ players, rounds: roundEach(qualifying, final) });
  const leaders = (tournament) => ranks(tournament).split(', ').slice(0, 4).join(', ');

  it.each([
    ['the final decides one place', aFinal(), '1 p2, 2 p8, 3 p1, 4 p7'],
    ['the final decides three', aFinal({ decides: 3 }), '1 p2, 2 p7, 3 p3, 4 p8'],
    ['the final is still in play', aFinal({}, { ending: null }), '1 p8, 2 p1, 3 p7, 4 p2'],
    [
      'totals must part finalists whose picks are unknown',
      aFinal({ pickOrder: [] }),
      '1 p7, 2 p2, 3 p8, 4 p1',
    ],
  ])('when %s', (_, final, expected) => {
    expect(leaders(after(final))).toBe(expected);
  });

  it('when the winner is unranked', () => {
    const players = ids(1, 8).map((id) => ({ unranked: id === 'p2' }));
    expect(leaders(after(aFinal(), players))).toBe('1 p7, 2 p8, 3 p1, null p2');
  });

  it('say whose place the final settled, and count its scores', () => {
    const tournament = after(aFinal());
    expect(rowOf(tournament, 'p2')).toMatchObject({
      total: expect.closeTo(44.172, 3),
      settledBy: { type: 'top-board', place: 1 },
    });
    expect(rowOf(tournament, 'p7').settledBy).toBeNull();
  });
});
