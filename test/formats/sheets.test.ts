import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { STANDARD } from '../../diplomacy/standard.ts';
import { withSheet } from '../../formats/sheets/as-tournament.ts';
import { interpretSheet } from '../../formats/sheets/interpret.ts';
import { usualAssumptions } from '../../formats/sheets/seat-record.ts';
import { counts } from '../builders.ts';
import { french } from '../english.ts';
import { BLANK, checkedSheet, read, workbook, workbookOf } from './sheet-files.ts';

describe('a list of players', () => {
  const plain = 'Name,Email\nZoé Lefèvre,zoe@example.org\nIan O’Hara,\n';
  test.each<[string, string | Uint8Array]>([
    ['pasted', plain],
    ['in UTF-8', strToU8(plain)],
    ['in UTF-8 with a mark', strToU8(`\uFEFF${plain}`)],
    [
      'with a title, semicolons and old Mac line ends',
      'Spring Open;\r;\rName;E-mail\rZoé Lefèvre;zoe@example.org\r;\rIan O’Hara;\r',
    ],
    ['in UTF-16 with tabs', Buffer.from(`\uFEFF${plain.replaceAll(',', '\t')}`, 'utf16le')],
    ['in UTF-16 with no mark', Buffer.from(plain, 'utf16le')],
    ['in Windows’ encoding', Buffer.from(plain.replace('’', '\x92'), 'latin1')],
    [
      'in a Mac’s encoding',
      Buffer.from(plain.replace('é', '\x8e').replace('è', '\x8f').replace('’', '\xd5'), 'latin1'),
    ],
    ['with a total beneath', `${plain}\nTotal,2`],
    ['with accents stored apart', plain.normalize('NFD')],
    ['with no header', 'Zoé Lefèvre,zoe@example.org\nIan O’Hara'],
    ['with no header and two name columns', 'Zoé,Lefèvre,zoe@example.org\nIan,O’Hara,'],
    ['in French', 'Nom;Prénom;Courriel\nLefèvre;Zoé;zoe@example.org\nO’Hara;Ian;'],
    [
      'in German',
      'Nr.;Name;Vorname;E-Mail-Adresse;Land\n1;Lefèvre;Zoé;zoe@example.org;Frankreich\n2;O’Hara;Ian;;Irland',
    ],
    ['in Italian', 'Cognome,Nome,Posta elettronica\nLefèvre,Zoé,zoe@example.org\nO’Hara,Ian,'],
    ['in Spanish', 'Nombre,Apellidos,Correo electrónico\nZoé,Lefèvre,zoe@example.org\nIan,O’Hara,'],
    [
      'from a form',
      'Timestamp,Team name,Your full name?,"Which e-mail, if any?"\n1/2/2027 9:00,Owls,Zoé Lefèvre,zoe@example.org\n1/2/2027 9:05,Owls,Ian O’Hara,',
    ],
    ['pasted and numbered', 'Entries so far:\n1) Zoé Lefèvre (zoe@example.org)\n\n2) Ian O’Hara'],
    [
      'pasted from a chat',
      '```\n| Name | Email |\n|---|---|\n| Zoé Lefèvre | zoe@example.org |\n| Ian O’Hara | |\n```',
    ],
    ['above a million empty rows', plain + ',\n'.repeat(1_000_000)],
    [
      'as a workbook with a formatted cell in its last row',
      workbook(
        [['Player', 'Email'], ['Zoé Lefèvre', 'zoe@example.org'], ['Ian O’Hara']],
        '<row r="1048576"><c r="E1048576" s="1"/></row>',
      ),
    ],
    ['with someone twice', `${plain}zoe lefevre,\n`],
    [
      'as a workbook',
      workbook([['Entries'], ['Player', 'Email'], ['Zoé Lefèvre', 'zoe@example.org'], ['Ian O’Hara']]),
    ],
  ])('%s', async (_, file) => {
    expect((await read(file)).players).toMatchObject([
      { name: 'Zoé Lefèvre', email: 'zoe@example.org' },
      { name: 'Ian O’Hara', email: '' },
    ]);
  });

  test('from DipTV, with ids and preferences', async () => {
    const { players } = await read(
      'Id,First Name,Last Name,Preferences,Backstabbr Username,WDR URL\n4,Ian,O’Hara,FET,ian#1,https://example.org/players/123',
    );
    expect(players).toMatchObject([
      { name: 'Ian O’Hara', details: { wdrId: '123', preferences: ['france', 'england', 'turkey'] } },
    ]);
  });

  test('in an encoding that is not Unicode names it, and takes another', async () => {
    const request = {
      given: Buffer.from('Name\n\xa3ukasz Invented', 'latin1'),
      assumed: usualAssumptions(BLANK),
    };
    expect(await interpretSheet(request)).toMatchObject({
      value: { encoding: 'windows-1252', accented: ['£ukasz Invented'] },
    });
    expect(await interpretSheet({ ...request, encoding: 'windows-1250' })).toMatchObject({
      value: { sheet: { value: { players: [{ name: 'Łukasz Invented' }] } } },
    });
    expect(
      await interpretSheet({ ...request, given: strToU8('Łukasz Invented'), encoding: 'windows-1250' }),
    ).toMatchObject({
      value: { encoding: null, sheet: { value: { players: [{ name: 'Łukasz Invented' }] } } },
    });
  });

  test('a guess is said aloud', async () => {
    expect((await read('Zoé,Lefèvre\nIan,O’Hara')).warnings).toContain('Check their order');
  });
});

const NAMES = ['Ann', 'Ben', 'Cat', 'Dan', 'Eve', 'Fay', 'Gus'];
const table = (header: string, row: (name: string, index: number) => string) =>
  [header, ...NAMES.map(row)].join('\n');
const FINAL = [0, 12, 5, 0, 2, 3, 12];
const finals = table(
  'Round,Board,Power,Player,Centres,Year',
  (name, index) => `1,1,${'AEFGIRT'[index]},${name},${FINAL[index]},1907`,
);

describe('a sheet of results', () => {
  const seats = STANDARD.sides.map(({ id }, player) => ({ power: id, player }));
  test.each([
    ['with final counts', finals],
    [
      'with merged cells, as floats',
      table(
        'Rd,Table,Country,Name,SCs,Final year',
        (name, index) =>
          `${index ? ',' : 'Round 1,T1'},${STANDARD.sides[index]?.name.slice(0, 3)}.,${name},${FINAL[index]}.0,${index ? '' : 1907}`,
      ),
    ],
    [
      'in German',
      table(
        'Runde;Brett;Macht;Spieler;Zentren;Jahr',
        (name, index) =>
          `1;1;${['Österreich', 'England', 'Frankreich', 'Deutschland', 'Italien', 'Russland', 'Türkei'][index]};${name};${FINAL[index]};1907`,
      ),
    ],
  ])('%s', async (_, file) => {
    expect((await read(file)).boards).toMatchObject([
      {
        round: 1,
        label: '1',
        seats,
        result: { centres: { 1907: counts(...FINAL) }, eliminated: {}, ending: { type: 'time' } },
      },
    ]);
  });

  test('with a column for each year, left blank once a power is out, and a draw', async () => {
    const file = table(
      'Power,Player,1906,1907,1908,Result',
      (name, index) =>
        `${'AEFGIRT'[index]},${name},${FINAL[index]},${FINAL[index] || ''},,${FINAL[index] === 12 ? 'draw' : ''}`,
    );
    expect((await read(file)).boards[0]?.result).toEqual({
      centres: { 1906: counts(...FINAL), 1907: counts(...FINAL) },
      eliminated: {},
      ending: { type: 'draw', powers: ['england', 'turkey'] },
    });
  });

  test('DipTV’s board call is seating, with no results', async () => {
    const sheet = await read(
      table(
        'Round,Board,Power,Player Name,Player Id,Backstabbr Username',
        (name, index) =>
          `2,R2B1,${index ? STANDARD.sides[index]?.name : 'Austria-Hungary'},${name},${index},`,
      ),
    );
    expect(withSheet(BLANK, sheet)).toMatchObject({
      value: {
        rounds: [
          { state: 'planned' },
          { state: 'released', boards: [{ name: 'R2B1', result: { centres: {} } }] },
        ],
      },
    });
  });
});

describe('the round of a board', () => {
  const seat = (name: string, index: number) => `${'AEFGIRT'[index]},${name},${FINAL[index]}`;
  const block = table('Power,Player,SCs', seat);
  test.each([
    ...['R2B1', '2-1', 'Round 2 - Table 1', 'B1R2'].map((label) =>
      table('Game,Power,Player,SCs', (...who) => `${label},${seat(...who)}`),
    ),
    table('Session,Power,Player,SCs', (...who) => `2,${seat(...who)}`),
    `Invented Open - Round 2 results\n${block}`,
  ])('is read from %#', async (file) => {
    expect(await read(file)).toMatchObject({
      boards: [{ round: 2 }],
      warnings: expect.not.stringContaining('its rounds'),
    });
  });

  test('follows title rows, and is otherwise assumed aloud', async () => {
    expect((await read(`Round 1\n${block}\nRound 3\n${block}`)).boards).toMatchObject([
      { round: 1 },
      { round: 3 },
    ]);
    expect((await read(block)).warnings).toContain('go into round 1');
  });

  test('follows a workbook’s tabs, which a refusal names', async () => {
    const rows = block.split('\n').map((line) => line.split(','));
    expect(
      (await read(workbookOf({ Notes: [['Bring tape']], 'Round 1': rows, R2: rows }))).boards,
    ).toMatchObject([{ round: 1 }, { round: 2 }]);
    await expect(read(workbookOf({ R1: rows, R2: [...rows, ['Spain', 'Hal', '1']] }))).rejects.toThrow(
      'Row 9 of “R2”',
    );
  });
});

test.each([
  [',3WD,3WD,,Survived,,drew', { ending: { type: 'draw', powers: ['england', 'france', 'turkey'] } }, ''],
  [
    'Draw,,,,,,',
    { ending: { type: 'draw', powers: ['england', 'france', 'italy', 'russia', 'turkey'] } },
    '',
  ],
  ['Elim 1904,,,out 1906,,,', { eliminated: { austria: 1904, germany: 1906 }, ending: { type: 'time' } }, ''],
  ['in progress,,,,,,', { ending: null }, ''],
  [
    'L,W,L,L,L,L,L',
    { ending: { type: 'concession', power: 'england' } },
    'Row 3: England is marked as the winner',
  ],
  [',W,,,,,W', { ending: { type: 'time' } }, 'Row 8: A second power'],
  [',,stalemate,,,,', { ending: { type: 'time' } }, 'Row 4: “stalemate” is not a result'],
])('the results %s', async (words, result, warning) => {
  const sheet = await read(
    table(
      'Round,Power,Player,SCs,Year,Result',
      (name, index) => `1,${'AEFGIRT'[index]},${name},${FINAL[index]},1907,${words.split(',')[index]}`,
    ),
  );
  expect(sheet.boards).toMatchObject([{ result }]);
  expect(warning ? sheet.warnings.slice(0, warning.length) : sheet.warnings).toBe(warning);
});

test('a sign-up form’s club, and who has paid', async () => {
  const { players } = await read('Name,Which club do you play with?,Paid\nAnn,Owls,yes\nBen,n/a,no');
  expect(players.map(({ details }) => details)).toEqual([{ club: 'Owls', paid: true }, { paid: false }]);
});

test.each<[string | Uint8Array, string]>([
  [
    'Round,Board,Austria,England,France,Germany,Italy,Russia,Turkey\n1,1,A,B,C,D,E,F,G',
    'Give each seat a row',
  ],
  [finals.replace('1,1,F', '1,1,Spain'), 'Row 4: “Spain” is not a power'],
  [finals.replace('1,1,F', '1,1,E'), 'Row 4: England is already on this board, in row 3'],
  [finals.replace('Cat,5', 'Cat,five'), 'Row 4: “five” is not a whole number'],
  [finals.replace('Cat,5', 'Cat,'), 'Row 4: France has no count for 1907'],
  [finals.replace('Cat,5', 'Cat,9'), 'add up to 38'],
  [finals.replace('Cat,5,1907', 'Cat,5,1906'), 'Row 4: The final year is 1906 here'],
  [finals.replace('1,1,A', 'n/a,1,A'), 'Row 2: “n/a” is not a round'],
  [finals.replace('1,1,A', ',1,A'), 'Row 2: This row has no round'],
  ['Name,Player\nAnn,Ben', 'Two columns could be “Full name”'],
  ['Name,Email\n,ann@example.org', 'Row 2: There is an e-mail address'],
  ['Ann <a@example.org> Ben <b@example.org>', 'several people'],
  ['Name\n"Ann\nBen', 'Row 2 opens a quotation mark'],
  ['Name,Email\n', 'no rows under them'],
  ['', 'nothing in this file'],
  ['{"format": "topboard/1"}', 'This is a JSON file'],
  ['Name\n"Ann Ash, Ben Birch, Cy Cedar"', 'several people'],
  [finals.replace('1,1,F', '1,1,'), 'Row 4: This board has counts, but this row has no power'],
  ['Ada Invented France 11', 'Austria'],
  [strToU8('%PDF-1.7'), 'not a table'],
  ['x\n'.repeat(20_001), 'over 20000 rows'],
  [new Uint8Array(6 * 2 ** 20), 'over 5 MB'],
  [zipSync({ 'xl/sharedStrings.xml': new Uint8Array(41 * 2 ** 20) }), 'once unpacked'],
  [workbook([['Name']], '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'), 'far beyond its table'],
])('refusal %#', async (file, message) => {
  await expect(read(file)).rejects.toThrow(message);
});

test.each([
  [finals.replace('Cat,5', 'Cat,'), 'Ligne 4 : La France n’a pas de décompte pour 1907.'],
  ['Nom,Joueur\nAnn,Ben', 'Ligne 1 : Deux colonnes pourraient être « Nom complet ».'],
  [
    workbookOf({
      R1: [
        ['Pays', 'Nom', 'SCs'],
        ['Espagne', 'Hal', '1'],
      ],
    }),
    'Ligne 2 de « R1 » : « Espagne » n’est pas une puissance.',
  ],
])('refusal %# in French', async (file, message) => {
  expect(french(await checkedSheet(file)).problem.message).toContain(message);
});

test('the French headings and results that our refusals ask for are understood', async () => {
  const sheet = await read(
    table(
      'Ronde,Puissance,Nom,Centres,Année,Résultat',
      (name, index) =>
        `2,${'AEFGIRT'[index]},${name},${FINAL[index]},1907,${FINAL[index] === 12 ? 'nulle' : ''}`,
    ),
  );
  expect(sheet).toMatchObject({ warnings: '', boards: [{ round: 2, result: { ending: { type: 'draw' } } }] });
});

test('no bytes, and no damage to a real sheet, make the reader throw or hang', async () => {
  const damaged = (file: Uint8Array) =>
    fc
      .array(
        fc.tuple(fc.nat(file.length - 1), fc.oneof(fc.nat(255), fc.constantFrom(...strToU8(',;"\n\t-0@')))),
        { maxLength: 6 },
      )
      .map((edits) => {
        const copy = file.slice();
        for (const [at, byte] of edits) copy[at] = byte;
        return copy;
      });
  const repetitive = fc
    .tuple(fc.constantFrom('@', '"', ' ', '-', ',', 'a@', '1.', '|-'), fc.nat(50_000))
    .map(([piece, times]) => strToU8(`Name\n${piece.repeat(times)}x`));
  const files = fc.oneof(
    fc.uint8Array({ maxLength: 300 }),
    damaged(strToU8(finals)),
    damaged(workbook([['Name'], ['Ann']])),
    repetitive,
  );
  await fc.assert(
    fc.asyncProperty(files, async (file) => {
      const sheet = await checkedSheet(file);
      const made = sheet.ok ? withSheet(BLANK, sheet.value) : sheet;
      expect(made.ok || made.problem.message).toBeTruthy();
    }),
    { numRuns: 250 },
  );
});
