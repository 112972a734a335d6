import { allOf, say } from '../../words/message.ts';
import { findScoringSystem } from '../standings/board-scores.ts';
import type { Tournament } from '../tournament.ts';

/** Each editable part of a thing in words, keyed by what the history calls it. */
export type Wording = Readonly<Record<string, string>>;

/** "the club from none to “Oslo” and paid from no to yes". Empty if nothing differs. */
export function describeDifferences(before: Wording, after: Wording): string {
  const parts = Object.keys(after).filter((part) => before[part] !== after[part]);
  return allOf(
    parts.map((part) =>
      say('{part} from {before} to {after}', { part, before: before[part], after: after[part] }),
    ),
  );
}

export function quoted(text: string): string {
  return text === '' ? 'none' : `“${text}”`;
}

export function yesOrNo(flag: boolean): string {
  return flag ? 'yes' : 'no';
}

export function systemName(tournament: Tournament, id: string): string {
  return findScoringSystem(tournament, id)?.name ?? id;
}
