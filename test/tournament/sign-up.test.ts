import fc from 'fast-check';
import { expect, test } from 'vitest';
import { markPaid } from '../../tournament/roster/edit.ts';
import { mergePlayers } from '../../tournament/roster/merge.ts';
import { waysToMakeBoards } from '../../tournament/seating/sevens.ts';
import { editTerms, removeQuestion, termsVersion } from '../../tournament/sign-up/editing.ts';
import { editFees, paymentVersion, recordPayment, takingsOf } from '../../tournament/sign-up/fees.ts';
import { forecastOf } from '../../tournament/sign-up/forecast.ts';
import {
  changeOwnEntry,
  entryVersion,
  returnSelf,
  withdrawSelf,
} from '../../tournament/sign-up/own-entry.ts';
import { SIGN_UP_LIMITS, signUp } from '../../tournament/sign-up/signing-up.ts';
import { crowdOf, waitingList } from '../../tournament/sign-up/waiting-list.ts';
import { afterUndo } from '../../tournament/undo.ts';
import { checkTournament } from '../../tournament/validity.ts';
import { versionOf } from '../../tournament/version.ts';
import { aBoard, accepted, apply, aTournament, ids, refusalOf } from '../builders.ts';
import { english } from '../english.ts';
import { offering } from '../messages/events.ts';

const never = () => false;
const applying =
  (name: string, more = {}) =>
  (tournament) =>
    signUp(
      tournament,
      { name, email: `${name}@example.org`, plans: [1], language: 'en', ...more },
      { hasPassed: never, byMail: true },
    );
const DIET = { id: 'q1', text: 'Diet', choices: ['Any', 'Vegan'], required: true };

test.each([
  [{ email: 'ada@example.org, bo@example.org' }, 'odd-email at email'],
  [{ email: 'ada@example' }, 'odd-email at email'],
  [{ name: 'Win at www.example.org' }, 'not-a-name at name'],
  [{ name: ' ' }, 'blank at name'],
  [{ plans: [] }, 'blank at plans'],
  [{ plans: [3] }, 'unknown-round at plans'],
  [{ answers: {} }, 'blank at answer.q1'],
  [{ answers: { q1: 'Fish' } }, 'unknown-choice at answer.q1'],
  [{ fee: 'Free' }, 'unknown-choice at fee'],
])('a sign-up with %o is refused', (more, refusal) => {
  expect(
    refusalOf(applying('Ada', { answers: { q1: 'Any' }, ...more })(offering({ questions: [DIET] }))),
  ).toBe(refusal);
});

test('one address takes a family, and no crowd', () => {
  const family = ids(1, SIGN_UP_LIMITS.atOneAddress).map((name) =>
    applying(name, { email: 'home@example.org' }),
  );
  expect(refusalOf(applying('More', { email: 'home@example.org' })(apply(offering(), ...family)))).toBe(
    'too-many at ',
  );
});

test('whatever people do, no place is given twice or left free, and the queue keeps its order', () => {
  const step = fc.tuple(
    fc.constantFrom('sign-up', 'sign-up', 'withdraw', 'return', 'more-places'),
    fc.integer({ min: 1, max: 9 }),
  );
  fc.assert(
    fc.property(fc.array(step, { maxLength: 30, size: 'max' }), (steps) => {
      let tournament = offering({ places: 2 });
      for (const [kind, number] of steps) {
        const queue = waitingList(tournament.players).map(({ name }) => name);
        const id = tournament.players[number - 1]?.id ?? '';
        const outcome = {
          'sign-up': () => applying(`N${number}`)(tournament),
          withdraw: () => withdrawSelf(tournament, id),
          return: () => returnSelf(tournament, id, never),
          'more-places': () =>
            editTerms(tournament, {
              ...tournament.signUp,
              places: tournament.signUp.places + 1,
              guaranteesSeat: false,
              version: termsVersion(tournament),
            }),
        }[kind]();
        const leaver = kind === 'withdraw' && tournament.players[number - 1]?.name;
        if (outcome.ok) tournament = outcome.value.tournament;
        const { taken, waiting } = crowdOf(tournament.players);
        expect(checkTournament(tournament).ok).toBe(true);
        expect(waiting > 0 ? taken === tournament.signUp.places : taken <= tournament.signUp.places).toBe(
          true,
        );
        expect(new Set(tournament.players.map(({ name }) => name)).size).toBe(tournament.players.length);
        const still = waitingList(tournament.players)
          .map(({ name }) => name)
          .filter((name) => queue.includes(name));
        const stayed = queue.filter((name) => name !== leaver);
        expect(still).toEqual(stayed.slice(stayed.length - still.length));
      }
    }),
  );
});

test('a player changes only the rounds still to come, and gains no guarantee after the close', () => {
  const parts = { players: [{ plans: [1] }], rounds: [{ state: 'roll-call' }, {}] };
  const change = (tournament, plans, hasPassed) =>
    changeOwnEntry(
      tournament,
      { player: 'p1', plans, version: entryVersion(tournament.players[0]) },
      hasPassed,
    );
  const guaranteed = offering(
    { closesAt: '2027-01-01T00:00' },
    { ...parts, rules: { signUpGuaranteesSeat: true } },
  );
  expect(accepted(change(guaranteed, [2], never)).tournament.players[0].plans).toEqual([1, 2]);
  expect(refusalOf(change(guaranteed, [2], () => true))).toBe('sign-up-closed at plans');
});

test('a question takes its answers with it', () => {
  const before = offering({ questions: [DIET] }, { players: [{ answers: { q1: 'Vegan' } }] });
  expect(accepted(removeQuestion(before, 'q1')).tournament.players[0].answers).toEqual({});
});

test.each([
  [false, [[1], [1], [1], [1], [1], [1], [1], [1]], 'Sitting out: Player 8.'],
  [true, [[1], [2], [1], [1], [1], [1], [1], [1]], 'Sitting out: Player 2.'],
  [true, [[1], [1], [1], [1], [1], [1], [1], [1]], 'Sitting out: Player 8 (was guaranteed a seat).'],
])('with a guarantee (%s) and plans %j: %s', (signUpGuaranteesSeat, plans, who) => {
  const attendance = new Map(ids(1, 8).map((id) => [id, 'playing']));
  const tournament = aTournament({
    players: plans.map((own) => ({ plans: own })),
    rules: { signUpGuaranteesSeat },
    rounds: [{ attendance }, {}],
  });
  expect(english(waysToMakeBoards(tournament, 1).value.ways.find(({ id }) => id === 'sit-out').who)).toBe(
    who,
  );
});

test('the forecast counts those with a place, and whoever said nothing in every round', () => {
  const players = [
    ...Array(7).fill({ plans: [1] }),
    {},
    { plans: [1, 2], status: 'pending', queued: 1 },
    { status: 'withdrawn' },
  ];
  expect(forecastOf(aTournament({ players, rounds: 2 }))).toEqual([
    { round: 1, players: 8, unsaid: 1, boards: 2 },
    { round: 2, players: 1, unsaid: 1, boards: 1 },
  ]);
});

test('the treasurer’s totals count deposits, ticks and those who withdrew, and a renamed fee keeps its players', () => {
  const fees = {
    currency: '€',
    payAt: '',
    amounts: [
      { name: 'Full', amount: 40.1 },
      { name: 'Student', amount: 20.2 },
    ],
  };
  const players = [
    {},
    { fee: 'Student' },
    {},
    { paid: true },
    { status: 'withdrawn', paid: true, amountPaid: 40.1, paidBy: 'Cash' },
    { fee: 'Student' },
  ];
  const amounts = fees.amounts.with(1, { name: 'Young', amount: 20.2 });
  const tournament = apply(
    aTournament({ fees, players }),
    (now) =>
      recordPayment(now, {
        player: 'p1',
        amount: 10.1,
        method: 'cash',
        version: paymentVersion(now.players[0]),
      }),
    (now) => markPaid(now, { player: 'p2', paid: true }),
    (now) => editFees(now, { ...fees, amounts, version: versionOf(fees) }),
  );
  expect(takingsOf(tournament)).toEqual({
    received: 70.4,
    owed: 90.3,
    unknown: 1,
    withoutPlace: 40.1,
    byMethod: [
      { method: 'cash', players: 2, amount: 50.2 },
      { method: '', players: 1, amount: 20.2 },
    ],
  });
});

test('nobody who has a seat goes back to being unlisted, by an undo, a return or a merge', () => {
  const seated = (status: string) =>
    offering(
      {},
      {
        players: [{ status }, ...Array(6).fill({}), { status: 'pending' }],
        rounds: [{ state: 'draft', boards: [aBoard()] }],
      },
    );
  expect(afterUndo(seated('pending'), seated('registered'))).toBeNull();
  expect(refusalOf(returnSelf(seated('withdrawn'), 'p1', never))).toBe('player-seated at ');
  expect(
    accepted(mergePlayers(seated('withdrawn'), { keep: 'p8', drop: 'p1' })).tournament.players.at(-1).status,
  ).toBe('withdrawn');
});
