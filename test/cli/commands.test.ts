import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { aTournament, counts } from '../builders.ts';
import { readPdf } from '../print/reading.ts';
import { folderWith, scratchFile, scratchFolder, startProduct, topboard } from '../product.ts';
import { Visitor } from '../site.ts';

const lines = (...requests: unknown[]) =>
  requests.map((request) => (typeof request === 'string' ? request : JSON.stringify(request))).join('\n');
const answers = (stdout: string) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('commands that read lines', () => {
  test('score answers every line, and a bad one does not stop the rest', () => {
    const board = { id: 1, centres: { 1907: counts(0, 12, 5, 0, 2, 3, 12) }, unknown: true };
    const { status, stdout, stderr } = topboard(
      ['score', '--system', 'draw-size', '-'],
      lines(board, '{oops', { id: 3, centres: { 1907: { austria: 40 } } }, { id: 4 }),
    );
    expect(answers(stdout)).toEqual([
      { id: 1, scores: { 'draw-size': counts(0, 20, 20, 0, 20, 20, 20) } },
      { id: null, error: expect.stringContaining('not valid JSON') },
      { id: 3, error: expect.stringContaining('England has no count') },
      { id: 4, scores: { 'draw-size': counts() } },
    ]);
    expect([status, stderr]).toEqual([1, expect.stringContaining('line 3')]);
  });

  test('score honours a variant', () => {
    const centres = {
      1460: { 'african-states': 2, 'eastern-states': 3, europeans: 13, 'indian-states': 3, khanates: 4 },
    };
    const [{ scores }] = answers(
      topboard(['score', '--system', 'sum-of-squares', '-'], lines({ variant: 'known-world', centres }))
        .stdout,
    );
    expect(scores['sum-of-squares']).toMatchObject({ europeans: 100, khanates: 0 });
  });

  test('seed needs only players, and says why some cannot be seated', () => {
    const [seated, refused] = answers(
      topboard(['seed', '-'], lines({ players: [...'abcdefg'] }, { players: [...'abcdefgh'] })).stdout,
    );
    expect(Object.values(seated.boards[0]).sort().join('')).toBe('abcdefg');
    expect(refused.error).toContain('Leave out 1 player');
  });

  test('adjudicate says how each order was read', () => {
    const request = {
      units: { russia: ['A mos'] },
      steps: [{ phase: 'S1901M', orders: { russia: ['Moscow to Liv'] } }],
    };
    expect(answers(topboard(['adjudicate', '-'], lines(request)).stdout)[0].steps[0]).toMatchObject({
      units: { russia: ['A lvn'] },
      read: { russia: [{ order: 'A mos - lvn' }] },
    });
  });
});

test.each([
  [['standings', 'missing.json'], 'missing.json: There is no such file'],
  [['export', 'none', '--data', 'no-such-folder'], 'no data here'],
  [['score', '--system', 'best', '-'], 'no scoring system “best”'],
  [['serve', '--port', 'eighty'], 'whole number'],
])('%j gets a message and no stack trace', (args, message) => {
  const { status, stderr } = topboard(args);
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test('import refuses a slug that is taken unless told to replace, and a running server notices', async () => {
  const folder = folderWith(aTournament());
  const visitor = new Visitor(`http://127.0.0.1:${(await startProduct(folder)).port}`);
  expect((await visitor.fetch('/t/test-open')).text).toContain('Test Open');
  const file = scratchFile(
    'event.json',
    JSON.stringify({ format: 'topboard/1', name: 'Renamed', slug: 'test-open' }),
  );
  expect(topboard(['import', file, '--data', folder]).stderr).toContain('--replace');
  expect(topboard(['import', file, '--data', folder, '--replace']).status).toBe(0);
  await expect
    .poll(async () => (await visitor.fetch('/t/test-open')).text, { timeout: 10_000 })
    .toContain('Renamed');
});

test('standings honour teams, from a file with only the fields that it needs', () => {
  const board = {
    seats: { austria: 'a', england: 'b', france: null },
    centres: { 1903: counts(10, 5, 5, 5, 3, 3, 3) },
  };
  const file = {
    format: 'topboard/1',
    name: 'Small',
    players: [
      { id: 'a', name: 'A' },
      { id: 'b', name: 'B' },
    ],
    teams: [{ name: 'Both', players: ['a', 'b'] }],
    rounds: [{ teamRound: true, boards: [board] }],
  };
  const { standings, teams } = JSON.parse(
    topboard(['standings', '-', '--json'], JSON.stringify(file)).stdout,
  );
  expect(standings[0]).toEqual({ rank: 1, player: 'a', name: 'A', score: expect.closeTo(49.505, 3) });
  expect(teams).toEqual([{ rank: 1, name: 'Both', score: expect.closeTo(61.881, 3) }]);
});

test('print names what is wrong with an order', () => {
  const base = [
    '--tournament',
    'test-open',
    '--data',
    folderWith(aTournament()),
    '--out',
    join(scratchFolder(), 'out.pdf'),
  ];
  expect(topboard(['print', 'menu', ...base]).stderr).toContain('no document called “menu”');
  expect(topboard(['print', 'board-call', '--round', '1', ...base]).stderr).toContain('no boards yet');
  expect(topboard(['print', 'order-pads', ...base, '--set', 'per-sheet=3']).stderr).toContain(
    'Use 4, 2 or 1',
  );
  expect(topboard(['print', 'order-pads', ...base, '--set', 'per-sheet=1', 'cover=no']).stderr).toContain(
    'Wrote 20 pages',
  );
});

test('print uses the language asked for, or else the tournament’s, and speaks English itself', async () => {
  const out = join(scratchFolder(), 'out.pdf');
  const base = [
    'print',
    'standings',
    '--tournament',
    'test-open',
    '--data',
    folderWith(aTournament({ language: 'fr' })),
    '--out',
    out,
  ];
  expect(topboard(base).stderr).toContain('Wrote 1 page to');
  expect((await readPdf(readFileSync(out)))[0]).toContain('Classement');
  topboard([...base, '--language', 'en']);
  expect((await readPdf(readFileSync(out)))[0]).toContain('Standings');
  expect(topboard([...base, '--language', 'german'])).toMatchObject({
    status: 1,
    stderr: 'topboard: There is no language “german”. Choose en or fr.\n',
  });
});

test('a forgotten passphrase is reset while the server runs', async () => {
  const folder = scratchFolder();
  const { port, setupPath } = await startProduct(folder);
  const [before, after] = [new Visitor(`http://127.0.0.1:${port}`), new Visitor(`http://127.0.0.1:${port}`)];
  await before.submit(setupPath, 'set-passphrase', { passphrase: 'the first one', again: 'the first one' });
  const link = new URL(topboard(['reset-passphrase', '--data', folder]).stdout);
  expect(
    (
      await after.submit(link.pathname, 'set-passphrase', {
        passphrase: 'the second one',
        again: 'the second one',
      })
    ).path,
  ).toMatch(/^\/director/);
  expect((await before.fetch('/director')).status).toBe(303);
});
