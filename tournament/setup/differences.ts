import { allOf, decimal, languageName, type Message, say, sayAs, type Words } from '../../words/message.ts';
import { findScoringSystem } from '../standings/board-scores.ts';
import type { Tournament } from '../tournament.ts';
import { versionOf } from '../version.ts';

/** One editable part of a thing. Only `value` is compared; `label` and `words` are for the history. */
interface Part {
  readonly label: Message;
  readonly value: unknown;
  readonly words: Words;
}

/** The editable parts of a thing, by field. */
export type Wording = Readonly<Record<string, Part>>;

export const NONE = sayAs('the value of a setting', 'none');

/** "the club from none to “Oslo” and paid from no to yes". Empty if nothing differs. */
export function describeDifferences(before: Wording, after: Wording): Message {
  return allOf(
    Object.entries(after).flatMap(([field, now]) => {
      const was = before[field];
      if (!was || versionOf(was.value) === versionOf(now.value)) return [];
      return say('{part} from {before} to {after}', { part: now.label, before: was.words, after: now.words });
    }),
  );
}

export function part(label: Message, value: unknown, words: Words): Part {
  return { label, value, words };
}

export function textPart(label: Message, text: string): Part {
  return part(label, text, text === '' ? NONE : say('“{text}”', { text }));
}

export function flagPart(label: Message, flag: boolean): Part {
  return part(label, flag, flag ? say('yes') : say('no'));
}

export function numberPart(label: Message, number: number | null, unset: Message = NONE): Part {
  return part(label, number, number === null ? unset : decimal(number, 6));
}

export function listPart(label: Message, ids: readonly string[], names: readonly Message[]): Part {
  return part(label, ids, names.length === 0 ? NONE : inOrder(names));
}

export function systemPart(tournament: Tournament, id: string | null, unset: Message = NONE): Part {
  return part(
    say('the scoring system'),
    id,
    id === null ? unset : (findScoringSystem(tournament, id)?.name ?? id),
  );
}

export function languagePart(language: string | null, unset: Message = NONE): Part {
  return part(say('the language'), language, language === null ? unset : languageName(language));
}

function inOrder(names: readonly Message[]): Message {
  return names.reduce((first, next) => say('{first} then {next}', { first, next }));
}
