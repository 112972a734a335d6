import { problem } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import { findRound, variantOf } from '../lookup.ts';
import type { Player } from '../player.ts';
import type { Tournament } from '../tournament.ts';
import type { Faults } from '../validity/faults.ts';
import { tidyText } from '../validity/faults.ts';
import { playerFaults } from '../validity/players.ts';

// What the sign-up form asks, checked the same way whether it is sent first or changed later.

/** What is left out stays as it is. */
export interface EntryAnswers {
  readonly name?: string | undefined;
  readonly club?: string | undefined;
  readonly plans?: readonly number[] | undefined;
  /** By the id of each question. */
  readonly answers?: Readonly<Record<string, string>> | undefined;
  readonly fee?: string | undefined;
}

export function withAnswers({ signUp }: Tournament, player: Player, given: EntryAnswers): Player {
  const answers = signUp.questions.map(({ id }): [string, string] => [
    id,
    tidyText(given.answers?.[id] ?? player.answers[id] ?? ''),
  ]);
  return {
    ...player,
    name: tidyText(given.name ?? player.name),
    club: tidyText(given.club ?? player.club),
    plans: given.plans ? [...new Set(given.plans)].sort((a, b) => a - b) : player.plans,
    answers: Object.fromEntries(answers.filter(([, answer]) => answer !== '')),
    fee: given.fee ?? player.fee,
  };
}

/** Of what has changed, since the director may have altered the questions after someone answered them. */
export function* answerFaults(tournament: Tournament, before: Player, after: Player): Faults {
  yield* playerFaults(after, variantOf(tournament));
  for (const { id, text, choices } of tournament.signUp.questions) {
    const answer = after.answers[id];
    if (answer && answer !== before.answers[id] && choices.length > 0 && !choices.includes(answer))
      yield problem(
        'unknown-choice',
        `answer.${id}`,
        say('The choices for “{question}” have changed. Choose again.', { question: text }),
      );
  }
  if (after.fee !== before.fee && !tournament.fees.amounts.some(({ name }) => name === after.fee))
    yield problem('unknown-choice', 'fee', say('The fees have changed. Choose again.'));
  if (after.plans?.some((number) => !findRound(tournament, number)))
    yield problem('unknown-round', 'plans', say('The rounds have changed. Choose again.'));
}

/** What the director may leave out, and a player may not. */
export function* ownAnswerFaults(tournament: Tournament, before: Player, after: Player): Faults {
  yield* answerFaults(tournament, before, after);
  // A name is repeated in mail to an address that anyone may have typed.
  if (after.name !== before.name && /:\/\/|www\.|@/i.test(after.name))
    yield problem(
      'not-a-name',
      'name',
      say('A name cannot hold an e-mail or web address. Type only your name.'),
    );
  const missing = tournament.signUp.questions.find(({ id, required }) => required && !after.answers[id]);
  if (missing)
    yield problem(
      'blank',
      `answer.${missing.id}`,
      say('“{question}” needs an answer. Fill it in.', { question: missing.text }),
    );
}
