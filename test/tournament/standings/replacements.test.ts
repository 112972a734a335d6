import { expect, it } from 'vitest';
import { standingsOf } from '../../../tournament/standings/standings.ts';
import { aTournament } from '../../builders.ts';
import { awarded, played, ranks, roundEach, rowOf, withSeat } from './boards.ts';

/** Each replacement is written "p2 1903 split". None of them answered the roll call. */
function replaced(board, ...written: string[]) {
  const replacements = written.map((text) => {
    const [player, year, credit] = text.split(' ');
    return { player, year: Number(year), credit };
  });
  return withSeat(board, 'austria', { replacements });
}

function totalsAfter(board) {
  const tournament = aTournament({ players: 3, rounds: roundEach(board) });
  return ['p1', 'p2', 'p3'].map((player) => rowOf(tournament, player).total);
}

it.each([
  [['p2 1903 starter'], [80, 0, 0]],
  [['p2 1903 finisher'], [0, 80, 0]],
  [['p2 1903 neither'], [0, 0, 0]],
  [['p2 1903 split'], [20, 60, 0]],
  [['p2 1901 split'], [0, 80, 0]],
  [['p2 1910 split'], [80, 0, 0]],
  [
    ['p2 1903 finisher', 'p3 1906 starter'],
    [0, 80, 0],
  ],
  [
    ['p2 1903 starter', 'p3 1906 split'],
    [50, 0, 30],
  ],
  [
    ['p2 1903 neither', 'p3 1906 split'],
    [0, 0, 30],
  ],
  [
    ['p2 1903 split', 'p3 1905 split'],
    [20, 20, 40],
  ],
  [
    ['p2 1903 split', 'p3 1905 finisher'],
    [20, 0, 60],
  ],
  [
    ['p2 1903 split', 'p1 1905 split'],
    [60, 20, 0],
  ],
])('credits 80 points over eight years after %j', (written, totals) => {
  expect(totalsAfter(replaced(awarded([80]), ...written))).toEqual(totals);
});

it('splits an eliminated power’s score over the years that it lasted', () => {
  const { result } = played([0, 6, 6, 6, 6, 6, 4], { eliminated: { austria: 1904 } });
  expect(totalsAfter(replaced(awarded([80], { result }), 'p2 1904 split'))).toEqual([60, 20, 0]);
});

it('gives the finisher of a split seat its centres and its award', () => {
  const rounds = roundEach(replaced(awarded([80]), 'p2 1905 split'), awarded([50], { players: ['p3'] }));
  const tournament = aTournament({ players: 3, rounds, rules: { tieBreaks: ['total-centres'] } });
  expect(ranks(tournament)).toBe('1 p3, 2 p2, 3 p1');
  expect(standingsOf(tournament).bestCountries.austria).toMatchObject([{ player: { id: 'p2' } }]);
});
