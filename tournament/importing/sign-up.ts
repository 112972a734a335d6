import { foldName } from '../../diplomacy/names.ts';
import { allOf, say } from '../../words/message.ts';
import { numberedIds } from '../ids.ts';
import type { Player, PlayerId } from '../player.ts';
import type { Wording } from '../setup/differences.ts';
import { languagePart, NONE, part, textPart } from '../setup/differences.ts';
import { feeOf, money } from '../sign-up/fees.ts';
import type { Tournament } from '../tournament.ts';
import { tidyText } from '../validity/faults.ts';
import { versionOf } from '../version.ts';
import type { ListedPlayer } from './sheet.ts';

// What a sheet does to people's answers and payments.

/** A heading that is not yet one of the director's questions becomes one. */
export function withListedAnswers(
  before: Tournament,
  listed: ReadonlyMap<PlayerId, ListedPlayer>,
  keepsDetails: boolean,
): Tournament {
  const questions = [...before.signUp.questions];
  const freshIds = numberedIds(before, 'q');
  const idOf = (heading: string): string => {
    const known = questions.find(({ text }) => foldName(text) === foldName(heading));
    const question = known ?? {
      id: freshIds.next().value,
      text: tidyText(heading),
      choices: [],
      required: false,
    };
    if (!known) questions.push(question);
    return question.id;
  };
  const players = before.players.map((player) => {
    const said = listed.get(player.id);
    if (!said) return player;
    const given = Object.fromEntries(
      Object.entries(said.answers ?? {}).map(([heading, answer]) => [idOf(heading), tidyText(answer)]),
    );
    const answers = keepsDetails ? { ...given, ...player.answers } : { ...player.answers, ...given };
    const { amountPaid } = player;
    const isDeposit =
      said.isPaidAssumed &&
      amountPaid === said.details.amountPaid &&
      (amountPaid ?? 0) < (feeOf(before.fees, player)?.amount ?? 0);
    const updated = { ...player, answers, paid: player.paid && !isDeposit };
    return versionOf(updated) === versionOf(player) ? player : updated;
  });
  return { ...before, players, signUp: { ...before.signUp, questions } };
}

export function entryInWords(
  { signUp, fees }: Tournament,
  { plans, fee, amountPaid, paidBy, language, answers }: Player,
): Wording {
  return {
    plans: part(say('the rounds to play'), plans, plans?.length ? allOf(plans) : NONE),
    fee: textPart(say('the fee'), fee),
    amountPaid: part(
      say('the amount paid'),
      amountPaid,
      amountPaid === null ? NONE : money(fees, amountPaid),
    ),
    paidBy: textPart(say('the way of paying'), paidBy),
    language: languagePart(language),
    ...Object.fromEntries(
      signUp.questions.map(({ id, text }) => [id, textPart(say('“{text}”', { text }), answers[id] ?? '')]),
    ),
  };
}
