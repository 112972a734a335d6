// What the director sets: the terms of sign-up, its questions, and any player's answers.

import type { Message } from '../../words/message.ts';
import { say } from '../../words/message.ts';
import type { Outcome } from '../change.ts';
import { changed } from '../change.ts';
import { formatStart } from '../clock/start-time.ts';
import { needPlayer, staleRefusal, unchanged, withPlayer } from '../editing.ts';
import { numberedIds } from '../ids.ts';
import type { PlayerId } from '../player.ts';
import type { Wording } from '../setup/differences.ts';
import { describeDifferences, flagPart, NONE, numberPart, part } from '../setup/differences.ts';
import type { Tournament } from '../tournament.ts';
import { firstRefusal, tidyText } from '../validity/faults.ts';
import { questionFaults, termsFaults } from '../validity/sign-up.ts';
import { versionOf } from '../version.ts';
import type { EntryAnswers } from './answers.ts';
import { answerFaults, withAnswers } from './answers.ts';
import { entryVersion } from './own-entry.ts';
import type { OwnQuestion, SignUpTerms } from './terms.ts';
import { fillingPlaces } from './waiting-list.ts';

interface TermsEdit extends Omit<SignUpTerms, 'questions'> {
  readonly version: string;
  readonly guaranteesSeat: boolean;
}

function termsInWords({ signUp, rules }: Tournament): Wording {
  const time = (label: Message, at: string): Wording[string] =>
    part(label, at, at === '' ? NONE : formatStart(at));
  return {
    offered: flagPart(say('taking sign-ups'), signUp.offered),
    opensAt: time(say('the opening of sign-up'), signUp.opensAt),
    closesAt: time(say('the closing of sign-up'), signUp.closesAt),
    places: numberPart(say('the number of places'), signUp.places),
    guaranteesSeat: flagPart(say('a guaranteed seat for signing up'), rules.signUpGuaranteesSeat),
  };
}

export function termsVersion(tournament: Tournament): string {
  return versionOf(Object.values(termsInWords(tournament)).map(({ value }) => value));
}

export function editTerms(tournament: Tournament, { version, guaranteesSeat, ...terms }: TermsEdit): Outcome {
  const edited = {
    ...tournament,
    signUp: { ...tournament.signUp, ...terms },
    rules: { ...tournament.rules, signUpGuaranteesSeat: guaranteesSeat },
  };
  if (termsVersion(edited) === termsVersion(tournament)) return unchanged('edit-sign-up', tournament);
  if (version !== termsVersion(tournament)) return staleRefusal(say('the settings of sign-up'));
  const differences = describeDifferences(termsInWords(tournament), termsInWords(edited));
  return (
    firstRefusal(termsFaults(edited.signUp)) ??
    fillingPlaces(changed('edit-sign-up', say('Changed {differences}', { differences }), edited))
  );
}

interface QuestionEdit extends Omit<OwnQuestion, 'id'> {
  /** Left out for a new one. */
  readonly id?: string | undefined;
  readonly version?: string | undefined;
}

export function saveQuestion(tournament: Tournament, input: QuestionEdit): Outcome {
  const { questions } = tournament.signUp;
  const known = questions.find(({ id }) => id === input.id);
  const question: OwnQuestion = {
    id: input.id ?? numberedIds(tournament, 'q').next().value,
    text: tidyText(input.text),
    choices: [...new Set(input.choices.map(tidyText).filter(Boolean))],
    required: input.required,
  };
  if (known && versionOf(known) === versionOf(question)) return unchanged('save-question', tournament);
  if (input.id && input.version !== versionOf(known)) return staleRefusal(say('that question'));
  const signUp = {
    ...tournament.signUp,
    questions: known ? questions.with(questions.indexOf(known), question) : [...questions, question],
  };
  const summary = say('Saved the question “{question}”', { question: question.text });
  return (
    firstRefusal([...questionFaults(question), ...termsFaults(signUp)]) ??
    changed('save-question', summary, { ...tournament, signUp })
  );
}

/** Its answers go with it. */
export function removeQuestion(tournament: Tournament, id: string): Outcome {
  const { signUp, players } = tournament;
  const known = signUp.questions.find((question) => question.id === id);
  if (!known) return unchanged('remove-question', tournament);
  const rest = {
    ...tournament,
    signUp: { ...signUp, questions: signUp.questions.filter((question) => question !== known) },
  };
  return changed(
    'remove-question',
    say('Removed the question “{question}”, and its answers', { question: known.text }),
    {
      ...rest,
      players: players.map((player) => (id in player.answers ? withAnswers(rest, player, {}) : player)),
    },
  );
}

interface EntryEdit extends EntryAnswers {
  readonly player: PlayerId;
  readonly version: string;
}

/** The history names no answer, since they may be as private as a diet or an illness. */
export function editEntry(tournament: Tournament, input: EntryEdit): Outcome {
  const found = needPlayer(tournament, input.player);
  if (!found.ok) return found;
  const player = found.value;
  const edited = withAnswers(tournament, player, input);
  if (entryVersion(edited) === entryVersion(player)) return unchanged('edit-entry', tournament);
  if (input.version !== entryVersion(player))
    return staleRefusal(say('the details of {player}', { player: player.name }));
  const summary = say('Changed the sign-up of {name}', { name: player.name });
  return (
    firstRefusal(answerFaults(tournament, player, edited)) ??
    changed('edit-entry', summary, withPlayer(tournament, edited))
  );
}
