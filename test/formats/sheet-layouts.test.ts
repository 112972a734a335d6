// One invented board, as other programs and clubs write it.
import { describe, expect, test } from 'vitest';
import { STANDARD } from '../../diplomacy/standard.ts';
import { counts } from '../builders.ts';
import { read } from './sheet-files.ts';

const NAMES = [
  'Ann Alder',
  'Anatole France',
  'Cat Cole',
  'Dan Dunn',
  'Eve Earl',
  'Fay Ford-Fox',
  'Gus O’Gray',
];
const FINAL = [0, 12, 5, 0, 2, 3, 12];
const OUT = [1904, 0, 0, 1906, 0, 0, 0];
const SEATS = STANDARD.sides.map(({ name: power }, index) => ({
  power,
  name: NAMES[index] ?? '',
  count: FINAL[index] ?? 0,
  out: OUT[index] ?? 0,
}));
type Line = (seat: (typeof SEATS)[number], index: number) => string;
const lines = (line: Line) => SEATS.map(line).join('\n');

async function boardsIn(text: string) {
  const { players, boards, warnings } = await read(text);
  return boards.map((board) => ({
    ...board,
    names: board.seats.map(({ player }) => players[player ?? -1]?.name),
    powers: board.seats.map(({ power }) => power),
    warnings,
  }));
}

describe('lines with no headings', () => {
  test.each<Line>([
    ({ power, name, count }) => `${name} ${power} ${count}`,
    ({ power, name, count }) => `${power} ${name} ${count}`,
    ({ power, name, count }) => `${power} (${name}): ${count}; ${count},500 points.`,
    ({ power, name, count }) => `${power}: ${name}, ${count} centres`,
    ({ power, name, count }) => `- **${power}** – ${name} – ${count} SCs (${count}.5 pts)`,
    ({ power, name, count }, index) => `${index + 1}. ${name} (${power}) ${count}`,
    ({ power, name, count }) => `${power.slice(0, 3).toUpperCase()}\t${name}\t${count}`,
    ({ power, name, count }) => `${name},${power},${count}`,
    ({ power, name, count }) => `${count}.250 points; ${power} (${name}): ${count} at the end`,
    ({ power, name, count }) => `${name} (Owls) ${power.slice(0, 3)} ${count}`,
    ({ power, name, count }) => `${power[0]}: ${name} ${count}`,
    ({ power, name, count }) => `${power}: ${name.split(' ').reverse().join(', ')} - 6th, ${count}`,
    ({ power, name, count }) => `${power} played by ${name} finished with ${count} centres`,
    ({ power, name, count }) => `${power} ${name} 4 6 ${count}`,
    ({ power, name, count }) => `${power}（${name}）: 3 -> ${count} (first game)`,
    ({ power, name, count }) => `1;1;${name};${power};${count};1907`,
  ])('layout %#', async (line) => {
    expect(await boardsIn(lines(line))).toMatchObject([
      { names: NAMES, result: { centres: { 1907: counts(...FINAL) } } },
    ]);
  });

  test('a report gives its rounds, boards, years and draw, and names what it leaves out', async () => {
    const board = lines(
      ({ power, name, count, out }) =>
        `${power} (${name}): ${out ? `eliminated in ${out}` : count}${count === 12 ? ', draw' : ''}`,
    );
    const boards = await boardsIn(
      `Round 2\nBoard 3\n${board}\nIt ended after 1909.\nFrance held on.\n\nRound 3, board 1 (1908)\n${board}`,
    );
    const result = {
      eliminated: { austria: 1904, germany: 1906 },
      ending: { type: 'draw', powers: ['england', 'turkey'] },
    };
    expect(boards).toMatchObject([
      { round: 2, label: '3', names: NAMES, result: { ...result, centres: { 1909: counts(...FINAL) } } },
      {
        round: 3,
        label: '1',
        warnings: 'Row 11: “France held on.” is not a seat, so it was left out.',
        result: { centres: { 1908: {} } },
      },
    ]);
  });

  test('a report’s prose moves no board, and years may head the boards', async () => {
    const board = lines(({ power, name, count }) => `${power} (${name}): ${count}`);
    const prose = 'The game turned in 1904.\nCat goes on to the top board in round 3.';
    expect(
      await boardsIn(`The game ended in 1908.\n${board}\n${prose}\nThe next ended in 1906.\n${board}`),
    ).toMatchObject([
      {
        round: 1,
        result: { centres: { 1908: {} } },
        warnings: expect.stringContaining('Row 10: “Cat goes on'),
      },
      { round: 1, result: { centres: { 1906: {} } } },
    ]);
  });

  test('seats alone make boards with no results, a new one where the powers begin again', async () => {
    const text = ['', ' Two']
      .map((more) => lines(({ power, name }) => `${power} - ${name}${more}`))
      .join('\n');
    expect(await boardsIn(text)).toMatchObject([
      { label: '1', names: NAMES, result: { ending: null } },
      { label: '2' },
    ]);
  });
});

test('the World Diplomacy Database’s layout, in which a draw has its size and 1 is a win', async () => {
  const sheet = (draw: (count: number) => number, final = FINAL) =>
    `FIRST NAME,NAME,HOMONYME,ROUND,BOARD,COUNTRY,RANK,SCORE,NB_CENTRE,YEAR_ELIMINATION,DRAW\n${lines(
      ({ power, name, out }, index) =>
        `${name.replace(' ', ',')},1,2,4,0${power.slice(0, 2).toUpperCase()},1,0,${final[index]},${out % 100},${draw(final[index] ?? 0)}`,
    )}`;
  expect(await boardsIn(sheet((count) => (count > 4 ? 3 : 0)))).toMatchObject([
    {
      round: 2,
      names: NAMES,
      warnings: expect.stringContaining('One column is not used: “RANK”.'),
      result: {
        eliminated: { austria: 1904, germany: 1906 },
        ending: { powers: ['england', 'france', 'turkey'] },
      },
    },
  ]);
  expect(await boardsIn(sheet((count) => Number(count === 13), [0, 13, 5, 0, 2, 3, 11]))).toMatchObject([
    { result: { ending: { type: 'concession', power: 'england' } } },
  ]);
  expect((await read(sheet((count) => (count > 4 ? 4 : 0)))).warnings).toContain(
    'a draw of 4 powers, but 3 are marked',
  );
});

test.each([
  'Eliminated',
  'Elimination year',
  'Year of elimination',
  'YEAR_ELIMINATION',
  'Elim.',
  'Out in',
  'Année d’élimination',
])('short years, with eliminations under “%s”', async (heading) => {
  const text = `Player,Power,SCs,Year,${heading}\n${lines(({ power, name, count, out }) => `${name},${power},${count},09,${out ? `'0${out % 100}` : ''}`)}`;
  expect(await boardsIn(text)).toMatchObject([
    { result: { centres: { 1909: counts(...FINAL) }, eliminated: { austria: 1904, germany: 1906 } } },
  ]);
});

test.each(['00,01,02,03', '0,1,2,3', 'CT_00,CT_01,CT_02,CT_03'])(
  'yearly columns headed %s, the last unplayed',
  async (headings) => {
    const text = `Player,Power,${headings}\n${lines(({ power, name }) => `${name},${power},3,4,${power === 'Italy' ? 5 : 4},0`)}`;
    expect((await boardsIn(text))[0]?.result.centres).toEqual({
      1901: counts(4, 4, 4, 4, 4, 4, 4),
      1902: counts(4, 4, 4, 4, 5, 4, 4),
    });
  },
);

test('titles name the boards, a status may be a draw, and flags and seat numbers are not years and ids', async () => {
  const board = (shift: number) =>
    lines(
      ({ power, name, count, out }, index) =>
        `${name},${index + shift},${power},${count},${Number(out > 0)},${count === 12 ? 'Draw' : ''}`,
    );
  const text = `Player,Player ID,Power,SCs,Eliminated,Status\nRound 1 board 4\n${board(1)}\nRound 2\nBoard B\n${board(8)}`;
  const { players, boards, warnings } = await read(text);
  expect([players.length, warnings]).toEqual([
    7,
    expect.stringContaining('not used: “Player ID” and “Eliminated”'),
  ]);
  expect(
    boards.map(({ round, label, result }) => [round, label, result.eliminated, result.ending?.type]),
  ).toEqual([
    [1, '4', {}, 'draw'],
    [2, 'B', {}, 'draw'],
  ]);
});

test('years that only the eliminated give are not the final year', async () => {
  const text = `Player,Power,SCs,Year\n${lines(({ power, name, count, out }) => `${name},${power},${count},${out ? out + 2 : ''}`)}`;
  expect(await boardsIn(text)).toMatchObject([
    { isYearAssumed: true, result: { centres: { 1908: {} }, eliminated: { austria: 1906, germany: 1908 } } },
  ]);
});

test('DipTV’s board call, in French and before the powers are given', async () => {
  const call = (power: Line) =>
    `Ronde,Tables,Power,Joueur,Id du Joueur\n${lines((seat, index) => `1,R1GA,${power(seat, index)},${index < 2 ? 'Al Same' : seat.name},${index}`)}`;
  expect(await boardsIn(call(({ power }) => power.replace('England', 'Grande-Bretagne')))).toMatchObject([
    { label: 'R1GA', powers: STANDARD.sides.map(({ id }) => id) },
  ]);
  expect(await boardsIn(call(() => ''))).toMatchObject([
    { powers: Array(7).fill(null), names: ['Al Same', 'Al Same', ...NAMES.slice(2)] },
  ]);
});

describe('board names that a spreadsheet turned into dates', () => {
  const sheet = (dates: string[], groups = ['A', 'B', 'A', 'B']) =>
    [
      'Board,Power,Player',
      ...dates.map((date, board) => lines(({ power, name }) => `${date},${power},${name} ${groups[board]}`)),
    ].join('\n');

  test.each([
    [['1-Jan', '2-Jan', '1-Feb', '2-Feb']],
    [['01-janv', '01-févr', '02-janv', '02-févr']],
    [['2027-01-01', '2027-02-01', '2027-01-02', '2027-02-02']],
    [['1/1/2027', '1/2/2027', '2/1/2027', '2/2/2027']],
    [['46388', '46389', '46419', '46420']],
  ])('%j', async (dates) => {
    const boards = await boardsIn(sheet(dates));
    expect(boards.map(({ round, label, names }) => [round, label, names[0]?.at(-1)]).join(' ')).toBe(
      '1,1-1,A 1,1-2,B 2,2-1,A 2,2-2,B',
    );
    expect(boards[0]?.warnings).toContain('turned board names into dates');
  });

  test('are refused where the players do not tell the round', async () => {
    await expect(read(sheet(['1-Jan', '1-Feb']))).rejects.toThrow('Add a column headed “Round”');
  });

  test('are not the date of a club night', async () => {
    expect(await boardsIn(sheet(['2027-03-14']))).toMatchObject([{ round: 1, label: '2027-03-14' }]);
  });
});
