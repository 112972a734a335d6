import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainRows } from '../../formats/tables/cells.ts';
import { TABLES } from '../../formats/tables/tables.ts';
import { formatXlsx } from '../../formats/tables/xlsx.ts';
import { SCORING_SYSTEMS } from '../../scoring/systems.ts';
import { CREDITS } from '../../tournament/board.ts';
import { TIE_BREAK_IDS } from '../../tournament/rules.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { aBoard, aTournament, counts, ids } from '../builders.ts';
import { anyResult } from '../scoring/results.ts';
import { csvOf, movedBySheets, standingsInBrief } from './sheet-files.ts';

const rowsOf = (tournament: Tournament, table: string) =>
  plainRows(TABLES.find(({ id }) => id === table)?.rows(tournament) ?? []);
const ended = (...centres: number[]) => ({
  centres: { 1907: counts(...centres) },
  ending: { type: 'time' } as const,
});

test('the standings count only the better of two boards, as the page does', () => {
  const boards = [
    aBoard({ id: 'a', ...ended(4, 5, 5, 5, 5, 5, 5) }),
    aBoard({ id: 'b', players: ['p1', ...ids(8, 13)], ...ended(10, 4, 4, 4, 4, 4, 4) }),
  ];
  const rows = rowsOf(
    aTournament({ players: 13, rounds: [{ boards }], rules: { twoBoards: 'best' } }),
    'standings',
  );
  expect(rows[1]).toEqual([1, 'Player 1', '', 51.020408, 51.020408]);
});

test('the results give a leaver and a substitute each their own points', () => {
  const board = aBoard(ended(10, 4, 4, 4, 4, 4, 4));
  const seats = board.seats.map((seat, index) =>
    index ? seat : { ...seat, replacements: [{ player: 'p8', year: 1905, credit: 'starter' as const }] },
  );
  const rows = rowsOf(aTournament({ players: 8, rounds: [{ boards: [{ ...board, seats }] }] }), 'boards');
  expect(rows.slice(1, 3).map((row) => [row[3], row[8]])).toEqual([
    ['Player 1', 51.020408],
    ['Player 8', 0],
  ]);
});

const PLAYERS = ids(1, 16);
const NAMES = [
  'Al Same',
  'Al Same',
  'Jon Invented',
  'John Invented',
  '=1+1 Bo',
  'Smith, Jo',
  'Zoé "Z"; Ł',
  ...ids(8, 16).map((id) => `Guest ${id}`),
];
const rarely = <T>(value: fc.Arbitrary<T>) => fc.option(value, { freq: 2 });
const system = fc.constantFrom(...SCORING_SYSTEMS.map(({ id }) => id));

const anyBoard = fc.record({
  result: anyResult,
  scoring: rarely(system),
  multiplier: fc.constantFrom(1, 1, 1.5),
  counts: fc.constantFrom(true, true, true, false),
  credit: rarely(fc.constantFrom(...CREDITS)),
  override: rarely(fc.integer({ min: -5, max: 50 })),
});
const anyRound = fc.record({
  order: fc.shuffledSubarray(PLAYERS, { minLength: PLAYERS.length }),
  boards: fc.array(anyBoard, { minLength: 1, maxLength: 2 }),
  multiplier: fc.constantFrom(1, 2),
  playsTwice: fc.boolean(),
});
const anyPlayer = fc.record({
  unranked: fc.constantFrom(false, false, true),
  status: fc.constantFrom('registered', 'registered', 'withdrawn'),
  handicap: fc.constantFrom(0, 0, -1.25),
  paid: fc.boolean(),
  preferences: fc.subarray(['italy', 'france', 'austria']),
});

const anyEvent = fc
  .record({
    players: fc.array(anyPlayer, { minLength: PLAYERS.length, maxLength: PLAYERS.length }),
    rounds: fc.array(anyRound, { minLength: 1, maxLength: 3 }),
    scoring: system,
    twoBoards: fc.constantFrom('best', 'sum'),
    tieBreaks: fc.shuffledSubarray([...TIE_BREAK_IDS], { maxLength: 3 }),
    hasTopBoard: fc.boolean(),
  })
  .map(({ players, rounds, hasTopBoard, ...rules }) =>
    aTournament({
      players: players.map((player, index) => ({ ...player, name: NAMES[index] ?? '' })),
      rules: { ...rules, sitOutPoints: 12 },
      adjustments: [3, -0.5].map((points, index) => ({
        id: `a${index}`,
        player: 'p2',
        points,
        reason: 'Invented',
      })),
      teams: [{ id: 'owls', name: 'Owls', players: ids(2, 4) }],
      rounds: rounds.map(({ order, boards, multiplier, playsTwice }, round) => ({
        multiplier,
        attendance: new Map([[order[15] ?? '', 'sitting-out']]),
        boards: boards.map(({ result, credit, override, ...settings }, index) => {
          const seated = order.slice(index * (playsTwice ? 6 : 7)).slice(0, 7);
          const isTop = hasTopBoard && index === 0 && round === rounds.length - 1;
          const top = isTop
            ? { decides: 3, method: 'french' as const, seeds: seated, pickOrder: seated.toReversed() }
            : null;
          const board = aBoard({
            id: `${round + 1}-${index + 1}`,
            players: seated,
            ...result,
            ...settings,
            top,
          });
          const seats = board.seats.map((seat, place) => ({
            ...seat,
            replacements: credit && place === 0 ? [{ player: order[14] ?? '', year: 1903, credit }] : [],
            override: override !== null && place === 1 ? { score: override, reason: 'Invented' } : null,
          }));
          return { ...board, seats };
        }),
      })),
    }),
  );

test('the players and results, as CSV or XLSX, import to the same standings', {
  timeout: 120_000,
}, async () => {
  await fc.assert(
    fc.asyncProperty(anyEvent, fc.constantFrom('comma', 'semicolon', 'tab', 'xlsx'), async (event, form) => {
      const moved = await movedBySheets(event, async (table) =>
        form === 'xlsx' ? formatXlsx(rowsOf(event, table)) : csvOf(event, table, form),
      );
      expect(standingsInBrief(moved)).toEqual(standingsInBrief(event));
      expect(rowsOf(moved, 'players')).toEqual(rowsOf(event, 'players'));
    }),
    { numRuns: 80 },
  );
});
