import { foldName } from '../../diplomacy/names.ts';
import { problem } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import type { Player } from '../player.ts';
import type { Fees, OwnQuestion, SignUpTerms } from '../sign-up/terms.ts';
import type { Faults } from './faults.ts';
import {
  firstRepeated,
  LIMITS,
  languageFaults,
  nameFaults,
  numberFaults,
  textFaults,
  wholeNumberFaults,
} from './faults.ts';
import { isWallClockTime } from './wall-clock.ts';

const MOST_QUESTIONS = 12;
const MOST_CHOICES = 20;
const MOST_FEES = 12;
const MOST_MONEY = 10_000_000;
const LONGEST_CURRENCY = 10;

export function* termsFaults({ opensAt, closesAt, places, questions }: SignUpTerms): Faults {
  for (const [field, time] of Object.entries({ opensAt, closesAt }))
    if (time !== '' && !isWallClockTime(time))
      yield problem(
        'not-a-time',
        field,
        say('The time is not a date and time. Write it like 2027-03-06T09:30, or leave it empty.'),
      );
  if (opensAt !== '' && closesAt !== '' && closesAt <= opensAt)
    yield problem(
      'closes-first',
      'closesAt',
      say('Sign-up would close before it opens. Correct one of the two times.'),
    );
  if (places !== null)
    yield* wholeNumberFaults(places, 'places', say('The number of places'), 1, LIMITS.players);
  if (questions.length > MOST_QUESTIONS)
    yield problem(
      'too-many',
      'text',
      say('A sign-up form can have {most} questions at most. Leave some out.', { most: MOST_QUESTIONS }),
    );
  for (const question of questions) yield* questionFaults(question);
  if (
    firstRepeated(questions.map(({ id }) => id)) ??
    firstRepeated(questions.map(({ text }) => foldName(text)))
  )
    yield problem('named-twice', 'text', say('Two questions are the same. Keep one.'));
}

export function* questionFaults({ id, text, choices }: OwnQuestion): Faults {
  if (!/^q\d{1,9}$/.test(id))
    yield problem('bad-id', 'id', say('A question’s id is “q” and a number. Correct it.'));
  yield* nameFaults(text, 'text', say('The question'), LIMITS.reasonLength);
  for (const choice of choices) yield* nameFaults(choice, 'choices', say('A choice'));
  if (choices.length > MOST_CHOICES)
    yield problem(
      'too-many',
      'choices',
      say('A question can have {most} choices at most. Leave some out.', { most: MOST_CHOICES }),
    );
}

export function* feeFaults({ currency, amounts, payAt }: Fees): Faults {
  yield* textFaults(currency, 'currency', say('The currency'), LONGEST_CURRENCY);
  for (const { name, amount } of amounts) {
    yield* nameFaults(name, 'amounts', say('The name of a fee'));
    yield* numberFaults(amount, 'amounts', say('An amount'), 0, MOST_MONEY);
  }
  if (amounts.length > MOST_FEES || firstRepeated(amounts.map(({ name }) => name)))
    yield problem(
      'too-many',
      'amounts',
      say('List {most} fees at most, each with its own name.', { most: MOST_FEES }),
    );
  yield* textFaults(payAt, 'payAt', say('The payment page'), LIMITS.reasonLength);
  if (payAt !== '' && !/^https?:\/\/[^\s/]+\S*$/.test(payAt))
    yield problem(
      'not-an-address',
      'payAt',
      say('The payment page must be a web address that starts with https://. Copy it from your browser.'),
    );
}

/** A round, question or fee that has gone since is no fault: it is passed over. */
export function* entryFaults({ plans, answers, fee, amountPaid, paidBy, language, queued }: Player): Faults {
  for (const round of plans ?? []) yield* wholeNumberFaults(round, 'plans', say('A round'), 1, LIMITS.rounds);
  for (const [id, answer] of Object.entries(answers))
    yield* textFaults(answer, `answer.${id}`, say('An answer'), LIMITS.reasonLength);
  yield* textFaults(fee, 'fee', say('The name of a fee'));
  if (amountPaid !== null) yield* numberFaults(amountPaid, 'amount', say('An amount'), 0, MOST_MONEY);
  yield* textFaults(paidBy, 'method', say('The way of paying'));
  yield* languageFaults(language);
  if (queued !== null)
    yield* wholeNumberFaults(queued, 'queued', say('The place on the waiting list'), 1, LIMITS.points);
}
