import { expect, test } from 'vitest';
import { interpretSheet } from '../../formats/sheets/interpret.ts';
import { usualAssumptions } from '../../formats/sheets/seat-record.ts';
import { parseAmount, parsePlans } from '../../formats/sheets/sign-up.ts';
import { formatCsv } from '../../formats/tables/csv.ts';
import { TABLES } from '../../formats/tables/tables.ts';
import { instantAt, wallClockAt } from '../../formats/zoned-time.ts';
import { nextTimeOfDay } from '../../server/forms/clock.ts';
import { describePlan, planImport } from '../../tournament/importing/import-sheet.ts';
import { offering } from '../messages/events.ts';

test.each([
  ['All', [1, 2, 3]],
  ['1, 3', [1, 3]],
  ['1;2', [1, 2]],
  ['R1 R3', [1, 3]],
  ['Rounds 1 and 2', [1, 2]],
  ['2 - 3', [2, 3]],
  ['Round 1 (Sat 9:30), Round 3 (Sun 10:00)', [1, 3]],
  ['Round 2 - Saturday 17:00', [2]],
  ['Rondes 1 et 3', [1, 3]],
  ['none', []],
  ['Not round 2', null],
  ['1 or 2', null],
  ['Saturday', null],
  ['1.2', null],
  ['4', null],
  ['2027-01-03', null],
])('the rounds “%s” are %j', (cell, rounds) => {
  expect(parsePlans(cell, 3)).toEqual(rounds);
});

test.each([
  ['£20', 20],
  ['12,50 €', 12.5],
  ['CHF 30', 30],
  ['1,000', null],
  ['-5', null],
  ['cash', null],
])('the amount “%s” is %s', (cell, amount) => {
  expect(parseAmount(cell)).toBe(amount);
});

const EVENT = offering(
  { questions: [{ id: 'q1', text: 'Any allergies?', choices: [], required: false }] },
  {
    rounds: 3,
    fees: {
      currency: '€',
      payAt: '',
      amounts: [
        { name: 'Full', amount: 40 },
        { name: 'Student', amount: 20 },
      ],
    },
  },
);

async function planned(tournament, given: string, layout = null) {
  const { sheet } = (await interpretSheet({ given, assumed: usualAssumptions(tournament), layout })).value;
  return planImport(tournament, sheet.value, {
    answering: () => '',
    keepsDetails: false,
    keepsScores: false,
    reason: '',
  }).plan.value;
}

test.each([
  ['Which rounds will you play?', '"Round 1, Round 3"', '2'],
  ['Round 1,Playing round 2?,Round 3', 'yes,no,x', ',Yes,'],
])(
  'a sign-up sheet with “%s” fills the rounds, fees and answers, and its export reads back',
  async (headings, ada, bo) => {
    const sheet = `Name,Email,${headings},Ticket,Amount paid,Payment method,Any allergies?,Preferred language
Ada Invented,ada@example.org,${ada},Student (€20),€20,Cash,Peanuts,Français
Bo Madeup,bo@example.org,${bo},Full,10,PayPal,,`;
    const { tournament } = await planned(EVENT, sheet);
    expect(tournament.players).toMatchObject([
      {
        plans: [1, 3],
        fee: 'Student',
        paid: true,
        amountPaid: 20,
        paidBy: 'Cash',
        answers: { q1: 'Peanuts' },
        language: 'fr',
      },
      { plans: [2], fee: 'Full', paid: false, amountPaid: 10, paidBy: 'PayPal', answers: {}, language: null },
    ]);
    expect(describePlan(await planned(tournament, sheet))).toBeNull();
    const exported = formatCsv(TABLES.find(({ id }) => id === 'players').rows(tournament), 'semicolon');
    expect((await planned(EVENT, exported)).tournament.players).toEqual(tournament.players);
  },
);

test('a column that the director calls an answer becomes a question', async () => {
  const { tournament } = await planned(EVENT, 'Name,Shirt size\nAda Invented,M', {
    start: 1,
    roles: ['name', 'answer'],
  });
  expect([tournament.signUp.questions[1].text, tournament.players[0].answers]).toEqual([
    'Shirt size',
    { q2: 'M' },
  ]);
});

test.each([
  ['Europe/Paris', '2027-03-27T22:00', '09:00', 10],
  ['Europe/Paris', '2027-10-30T22:00', '9.00', 12],
  ['Asia/Kathmandu', '2027-03-27T22:00', '23:00', 1],
])('in %s at %s, a clock that ends at %s runs for %i hours', (zone, now, end, hours) => {
  const start = instantAt(now, zone);
  expect([wallClockAt(start, zone), (nextTimeOfDay(end, start, zone) - start) / 3_600_000]).toEqual([
    now,
    hours,
  ]);
});

test('one odd amount is named, and the others are still read', async () => {
  const given = 'Name,Amount paid\nAda Invented,20\nBo Madeup,cash\nCy Fiction,"1,000"';
  const { sheet } = (await interpretSheet({ given, assumed: usualAssumptions(EVENT) })).value;
  expect(sheet.value.players.map(({ details }) => details)).toEqual([
    { paid: true, amountPaid: 20 },
    { paid: true },
    { paid: true },
  ]);
  expect(sheet.warnings.map(({ code }) => code)).toEqual(['unread-amount-paid']);
});
