// The fields that the sign-up form shares with its player's page and the director's.

import { formatStart } from '../../tournament/clock/start-time.ts';
import type { Player } from '../../tournament/player.ts';
import type { PublicRound } from '../../tournament/round.ts';
import { GUARANTEED_SEAT } from '../../tournament/rulebook/play.ts';
import { feeOf, money } from '../../tournament/sign-up/fees.ts';
import type { PublicTournament } from '../../tournament/tournament.ts';
import type { Message } from '../../words/message.ts';
import { joined, say } from '../../words/message.ts';
import { field } from '../http/fields.ts';
import type { Form } from '../http/form.ts';
import type { Choice } from '../rendering/tags.ts';

export interface EntryFields {
  readonly rounds: readonly Choice[];
  readonly plans: readonly number[];
  readonly roundsHint: Message | null;
  /** Empty unless there are several. */
  readonly fees: readonly Choice[];
  readonly fee: string;
  readonly questions: readonly {
    readonly name: string;
    readonly label: string;
    readonly hint: Message | null;
    readonly choices: readonly Choice[];
    readonly value: string;
    readonly required: boolean;
  }[];
}

type Given = Pick<Player, 'plans' | 'answers' | 'fee'>;

export const NOTHING_GIVEN: Given = { plans: null, answers: {}, fee: '' };

export function entryFields(
  tournament: PublicTournament,
  given: Given,
  rounds: readonly PublicRound[],
  isDirector = false,
): EntryFields {
  const { fees, signUp, rules } = tournament;
  return {
    rounds: rounds.map(({ number, startsAt }) => ({
      value: number,
      label: say('Round {round}', { round: number }),
      hint: formatStart(startsAt),
    })),
    plans: given.plans ?? rounds.map(({ number }) => number),
    roundsHint: rules.signUpGuaranteesSeat ? GUARANTEED_SEAT : null,
    fees:
      fees.amounts.length > 1
        ? fees.amounts.map(({ name, amount }) => ({
            value: name,
            label: joined(' · ', [name, money(fees, amount)]),
          }))
        : [],
    fee: feeOf(fees, given)?.name ?? '',
    questions: signUp.questions.map(({ id, text, choices, required }) => {
      const value = given.answers[id] ?? '';
      // An answer that is no longer a choice stays, so that saving never changes it unasked.
      const offered =
        choices.length > 0 && value !== '' && !choices.includes(value) ? [...choices, value] : choices;
      return {
        name: `answer.${id}`,
        label: text,
        hint: required || isDirector ? null : say('Optional.'),
        choices: offered.map((choice) => ({ value: choice, label: choice })),
        value,
        required: required && !isDirector,
      };
    }),
  };
}

export const ENTRY_FIELDS = { plans: field.allNumbers, fee: field.ifSent(field.raw) };

/** Only to the questions that the form had. */
export function answersIn(form: Form, { signUp }: PublicTournament): Record<string, string> {
  return Object.fromEntries(
    signUp.questions
      .filter(({ id }) => form.has(`answer.${id}`))
      .map(({ id }) => [id, form.raw(`answer.${id}`)]),
  );
}
