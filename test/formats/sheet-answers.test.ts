// What people type into sign-up forms and lists. All names are invented.
import { describe, expect, test } from 'vitest';
import { read } from './sheet-files.ts';

const answering = async (heading: string, cell: string) => {
  const { players, warnings } = await read(`Name\t${heading}\nAda Invented\t${cell}`);
  return { ...players[0]?.details, warnings };
};

describe('a column of payments', () => {
  test.each([
    '£20',
    '20',
    '20,00 €',
    'cash',
    'Yes - PayPal',
    'Paid in full',
    'Paid at the door',
    'Paid by Will',
    'Paid, no receipt',
    '✅',
    '✔️',
    'OK',
    'TRUE',
    '2027-01-04',
    '4 Jan',
    'x',
    'Payé',
  ])('%s is paid', async (cell) =>
    expect(await answering('Paid', cell)).toEqual({ paid: true, warnings: '' }),
  );
  test.each([
    'no',
    'Not paid',
    'Unpaid',
    '0',
    '£0.00',
    'Not yet',
    'hasn’t paid',
    'I’ll pay cash',
    'Card declined',
    '£20 to collect',
    'à régler 20€',
    'will pay cash',
    'Cash on the day',
    'owes 10',
    '❌',
    'FALSE',
    '-',
  ])('%s is not', async (cell) =>
    expect(await answering('Paid', cell)).toEqual({ paid: false, warnings: '' }),
  );
  test.each(['ask Bo', '£10 of £20', 'Invoice sent 3/4', 'Yes, will pay on the day', 'half', 'paid?', '-20'])(
    '%s is named, and decides nothing',
    async (cell) =>
      expect(await answering('Paid', cell)).toEqual({
        warnings: expect.stringContaining(`Row 2: “${cell}” under “Paid”`),
      }),
  );
  test.each(['Have you paid?', 'Payment', 'Entry fee paid', 'Avez-vous payé ?'])(
    'may be headed %s',
    async (heading) => expect(await answering(heading, 'yes')).toEqual({ paid: true, warnings: '' }),
  );
});

test.each([
  [
    'Are you a member of a club?',
    'Yes',
    { warnings: 'One column is not used: “Are you a member of a club?”.' },
  ],
  ['Are you a member of a club?', 'Yes - Owls', { club: 'Owls' }],
  [
    'Are you in a club?\tWhich club?',
    'Yes\tOwls',
    { club: 'Owls', warnings: expect.stringContaining('Are you in') },
  ],
  [
    'Are you in a club?\tIf so, which club?',
    'Yes I am\tOwls',
    { club: 'Owls', warnings: expect.stringContaining('Are you in') },
  ],
  ['Amount to be paid', '20', { warnings: expect.stringContaining('not used') }],
  ['Which power would you prefer not to play?', 'Italy', { warnings: expect.stringContaining('not used') }],
  ['Club', 'No Quarter', { club: 'No Quarter' }],
  ['Preferences', 'No preference', {}],
  ['Preferences', 'Any', {}],
  ['Preferences', 'France', { preferences: ['france'] }],
  [
    'Which powers do you prefer?',
    '1. Italy 2. Turkey, then Austria',
    { preferences: ['italy', 'turkey', 'austria'] },
  ],
  ['1st choice\t2nd choice', 'Russia\tEngland', { preferences: ['russia', 'england'] }],
  ['Preferences', 'Spain', { warnings: expect.stringContaining('“Spain” under “Power preferences”') }],
  [
    'Unranked\tStatus\tHandicap',
    'yes\twithdrawn\t-2,5',
    { unranked: true, status: 'withdrawn', handicap: -2.5 },
  ],
  ['Email', 'ada at example.org', { warnings: expect.stringContaining('Write one e-mail address') }],
  ['Country\tShirt\tEmpty', 'France\tM', { warnings: 'These columns are not used: “Country” and “Shirt”.' }],
])('%s: %s', async (heading, cell, details) => {
  expect(await answering(heading, cell)).toEqual({ warnings: '', ...details });
});

test.each([
  ['Smith, John', ['John Smith'], 'was read as John Smith'],
  [
    'Ada Invented\nSmith, John\nvan der Berg, Anna Maria',
    ['Ada Invented', 'John Smith', 'Anna Maria van der Berg'],
    'Row 2',
  ],
  ['1. Smith, John <j@example.org>\n2. Bo Madeup, Jr', ['John Smith', 'Bo Madeup, Jr'], 'Row 1'],
  ['#1 Ada\n#2 Bo Madeup\n(3) Cy', ['Ada', 'Bo Madeup', 'Cy'], ''],
  ['Ada Invented, Bo Madeup, Cy Fiction', ['Ada Invented', 'Bo Madeup', 'Cy Fiction'], 'read as 3 people'],
  ['Ada Invented,Bo Madeup,Cy Fiction', ['Ada Invented', 'Bo Madeup', 'Cy Fiction'], 'read as 3 people'],
  [
    'Ada Invented, Bo Madeup and Cy Fiction\nDee Fable',
    ['Ada Invented', 'Bo Madeup', 'Cy Fiction', 'Dee Fable'],
    'Row 1',
  ],
  [
    'To: Invented, Ada <a@example.org>; "Bo Madeup" <b@example.org>',
    ['Ada Invented', 'Bo Madeup'],
    'as Ada Invented',
  ],
  ['Name\nSmith, John\nBo Madeup', ['John Smith', 'Bo Madeup'], 'Row 2'],
  [
    '> Ada Invented ✅\n> Mel\nWaiting list:\nBo Madeup - paid £20',
    ['Ada Invented', 'Mel', 'Bo Madeup'],
    '“Waiting list:”, looks like a title',
  ],
  [
    'Ada Invented\nSent from my phone',
    ['Ada Invented', 'Sent from my phone'],
    'does not look like one person',
  ],
  ['Ada Invented\nParticipants\nBo Madeup', ['Bo Madeup'], '“Ada Invented”, looks like a title'],
  ['Full name,Preferred first name\nAda Invented,Addy', ['Ada Invented'], 'not used'],
  ['Buyer first name,Attendee first name,Attendee last name\nBo,Ada,Invented', ['Ada Invented'], 'not used'],
  ['Ada Invented,France,34\nBo Madeup,Belgium,28', ['Ada Invented', 'Bo Madeup'], 'not used'],
  [
    'Ada Invented, Night Owls\nBo Madeup, Night Owls',
    ['Ada Invented', 'Bo Madeup'],
    'column 2 (“Night Owls”)',
  ],
  ['Anatole France\nBo Madeup', ['Anatole France', 'Bo Madeup'], ''],
  ['Ada Invented, France\nBo Madeup, Italy', ['Ada Invented', 'Bo Madeup'], 'column 2 (“France”)'],
  ['Name\nZo\ufffd Invented', ['Zo\ufffd Invented'], 'damaged letters'],
])('the list %j', async (text, names, warning) => {
  const { players, warnings } = await read(text);
  expect(players.map(({ name }) => name)).toEqual(names);
  expect(warning ? warnings.includes(warning) : warnings === '', warnings).toBe(true);
});

test.each([
  'Ada Invented, ada@example.org, yes\nBo Madeup, no\nCy Fiction',
  'Ada Invented\tyes\nBo Madeup\tno\nCy Fiction',
  'Ada,Invented,yes\nBo,Madeup,no\nCy,Fiction,',
  'Ada Invented, paid\nBo Madeup, unpaid\nCy Fiction',
  'Ada Invented (paid)\nBo Madeup - not paid\nCy Fiction',
])('a list with no headings says who has paid: %j', async (text) => {
  expect((await read(text)).players.map(({ name, details }) => [name, details.paid])).toEqual([
    ['Ada Invented', true],
    ['Bo Madeup', false],
    ['Cy Fiction', undefined],
  ]);
});

test('a person’s later row prevails, and its blanks say nothing', async () => {
  const { players } = await read(
    'Name,Email,Club,Paid\nzoe invented,,Owls,no\nZoé Invented,z@example.org,,yes',
  );
  expect(players).toMatchObject([
    { name: 'Zoé Invented', email: 'z@example.org', details: { club: 'Owls', paid: true } },
  ]);
});
