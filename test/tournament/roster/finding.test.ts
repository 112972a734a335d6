import { expect, test } from 'vitest';
import { likelyDuplicates } from '../../../tournament/roster/duplicates.ts';
import { searchPlayers } from '../../../tournament/roster/search.ts';
import { aBoard, aTournament } from '../../builders.ts';

const { players } = aTournament({
  players: [
    'Łukasz Nowak',
    { name: 'Søren Dahl', club: 'Anholt' },
    'Johanna Preuß',
    'Anna O’Neill',
    '山田 太郎',
  ],
});

test.each([
  ['Lukasz', ['p1']],
  ['Soren', ['p2']],
  ['Preuss', ['p3']],
  ['oneill ANNA', ['p4']],
  ['山田', ['p5']],
  ['an', ['p4', 'p3', 'p2']],
  ['.*', []],
  [' ', ['p1', 'p2', 'p3', 'p4', 'p5']],
])('searching for “%s” finds %j (fault 15)', (query, expected) => {
  expect(searchPlayers(players, query).map(({ id }) => id)).toEqual(expected);
});

test.each([
  ['Søren Dahl', 'soren dahl', ['same-name']],
  ['Dahl, Søren', 'Søren Dahl', ['swapped-names']],
  [{ name: 'Ada', email: 'a@example.org' }, { name: 'Bo', email: 'A@example.org' }, ['same-email']],
  ['Jon Smith', 'John Smith', ['one-letter-off']],
  ['Anna Smithe', 'Anna Smith', ['one-letter-off']],
  ['Anna Smith', 'Anna Smyth', ['one-letter-off']],
  ['Anna Smith', 'Anna Simth', ['one-letter-off']],
  ['Anna Smith', 'Anne Smyth', []],
  ['Bo Li', 'Bo Lu', []],
  ['Guest 1', 'Guest 2', []],
  ['Guest 1', 'Guest 12', []],
])('%j and %j: %j', (first, second, reasons) => {
  expect(likelyDuplicates(aTournament({ players: [first, second] })).map(({ reason }) => reason)).toEqual(
    reasons,
  );
});

test.each([
  ['shared a board', { rounds: [{ boards: [aBoard({ players: ['p1', 'p2'] })] }] }],
  ['are kept apart', { apart: [['p2', 'p1']] }],
])('players with the same name who %s are two people', (_name, parts) => {
  expect(likelyDuplicates(aTournament({ players: ['Ada Okoro', 'Ada Okoro'], ...parts }))).toEqual([]);
});

test('many of one name make a list no longer than themselves', () => {
  expect(likelyDuplicates(aTournament({ players: Array(1000).fill('Ada Okoro') }))).toHaveLength(999);
});
