import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatTournamentFile } from '../../formats/tournament-file/format.ts';
import { parseTournamentFile } from '../../formats/tournament-file/parse.ts';
import { bareArchive } from '../../tournament/archive.ts';
import { standingsOf } from '../../tournament/standings/standings.ts';
import { aBoard, aTournament, counts } from '../builders.ts';
import { english, french } from '../english.ts';

const file = (parts: object) => JSON.stringify({ format: 'topboard/1', name: 'Small Open', ...parts });

test.each([
  [file({ format: 'topboard/3' }), 'from a newer Topboard'],
  ['[1, 2]', 'not a tournament file'],
  ['{\n"format": "topboard/1",\n"name" "x"}', 'not valid JSON on line 3'],
  [file({ players: [{ id: 'p1' }] }), '“players[0].name” is missing'],
  [file({ rules: { scoring: 'best' } }), 'no scoring system called “best”'],
  [file({ rounds: [{ boards: [{ seats: { spain: null } }] }] }), 'Board 1-1: there is no power “spain”'],
  [file({ rounds: [{ boards: [{ centres: { '01905': counts(5, 5, 5, 5, 5, 5, 4) } }] }] }), 'centres.01905'],
  [file({ games: { b9: [] } }), 'no board has that id'],
])('refusal %#', (text, message) => {
  expect(english(parseTournamentFile(text))).toMatchObject({
    problem: { message: expect.stringContaining(message) },
  });
});

test.each([
  [
    '{"name": "x" "venue": ""}',
    'Ce JSON n’est pas valide au caractère 14. Corrigez-le, ou enregistrez-le de nouveau.',
  ],
  [
    '{"name": ',
    'Ce JSON n’est pas valide : il s’arrête trop tôt. Corrigez-le, ou enregistrez-le de nouveau.',
  ],
  ['[1,]', 'Ce JSON n’est pas valide près de « [1,] ». Corrigez-le, ou enregistrez-le de nouveau.'],
  [file({ venue: 3 }), 'Le champ « venue » est incorrect. Il faut un texte, entre guillemets.'],
  [
    file({ rules: { twoBoards: 'both' } }),
    'Le champ « rules.twoBoards » est incorrect. Il faut "best" ou "sum".',
  ],
  [file({ apart: [['p1', 'p2', 'p3']] }), 'Le champ « apart[0] » est incorrect. Il faut au plus 2 éléments.'],
  [
    file({ rounds: [{ boards: [{ centres: { last: {} } }] }] }),
    'Le champ « rounds[0].boards[0].centres.last » est incorrect. Il faut une année, par exemple 1905.',
  ],
  [
    file({ rounds: [{ boards: [{ ending: { type: 'tie' } }] }] }),
    'Le champ « rounds[0].boards[0].ending.type » est incorrect. Il faut "solo", "concession", "draw", "win" ou "time".',
  ],
])('a library’s English stays out of refusal %#', (text, message) => {
  expect(french(parseTournamentFile(text)).problem.message).toBe(message);
});

test('a misspelt field is pointed out, not passed over', () => {
  expect(parseTournamentFile(file({ rules: { tiebreaks: [] } }))).toMatchObject({
    warnings: [{ field: 'rules.tiebreaks' }],
  });
});

test.each([
  [{}, { decides: 3, method: 'french' }],
  [{ topBoard: null }, null],
])('with the rules %j, a top board among the rounds gives the rule %j', (rules, topBoard) => {
  const { players } = aTournament({ players: 7 });
  const pickOrder = players.map(({ id }) => id);
  const seats = Object.fromEntries(
    Object.keys(counts(5, 5, 5, 5, 5, 5, 4)).map((power, index) => [power, pickOrder[index]]),
  );
  const rounds = [{ boards: [{ seats, top: { decides: 3, pickOrder } }] }];
  expect(parseTournamentFile(file({ rules, players, rounds }))).toMatchObject({
    value: { tournament: { rules: { topBoard } } },
  });
});

test('weights make the rest count for nothing, and a round finishes with its boards', () => {
  const rounds = [{ boards: [{ centres: { 1905: counts(18, 4, 4, 4, 2, 1, 1) } }] }, { boards: [{}] }, {}];
  expect(parseTournamentFile(file({ rules: { total: { weights: [1] } }, rounds }))).toMatchObject({
    value: {
      tournament: {
        slug: 'small-open',
        rules: { total: { rest: 0 } },
        rounds: [{ state: 'finished' }, { state: 'released' }, { state: 'planned' }],
      },
    },
  });
});

test('whatever value is put anywhere in a file, it is refused in words or can be scored', () => {
  const board = aBoard({
    centres: { 1904: counts(0, 9, 5, 5, 5, 5, 5) },
    top: { decides: 1, method: 'french', seeds: [], pickOrder: ['p1', 'p2', 'p3', 'p4', 'p5', 'p6', 'p7'] },
  });
  const event = aTournament({
    teams: [{ id: 't1', name: 'Owls', players: ['p1'] }],
    ownSystems: [{ id: 'own-x', name: 'X', formula: 'centres' }],
    rounds: [{ boards: [board] }],
  });
  const text = formatTournamentFile({
    ...bareArchive(event),
    games: {
      b1: [
        {
          type: 'phase',
          phase: 'S1901M',
          orders: { france: ['Par - Bur'] },
          read: { france: ['A par - bur'] },
        },
      ],
    },
  });
  const places = (value: unknown): string[][] =>
    typeof value === 'object' && value !== null
      ? Object.entries(value).flatMap(([key, inner]) => [
          [key],
          ...places(inner).map((path) => [key, ...path]),
        ])
      : [];
  const values = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom('__proto__', 'constructor', 'p1', 'austria', 1e308, -1, 0.5, null, ''),
  );
  fc.assert(
    fc.property(fc.constantFrom(...places(JSON.parse(text))), values, (path, value) => {
      const damaged = JSON.parse(text);
      path.slice(0, -1).reduce((inner, key) => inner[key], damaged)[path.at(-1) ?? ''] = value;
      const read = parseTournamentFile(JSON.stringify(damaged));
      if (read.ok)
        expect(standingsOf(read.value.tournament).rows.every(({ total }) => Number.isFinite(total))).toBe(
          true,
        );
      else expect(english(read.problem.message)).toMatch(/\.$/);
    }),
    { numRuns: 1500 },
  );
});
