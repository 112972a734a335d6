import { accept, type Checked, type Problem } from '../diplomacy/problem.ts';
import type { Message } from '../words/message.ts';
import type { Tournament } from './tournament.ts';

/** What a command did: the new tournament, and the line for the history page. */
export interface Change {
  /** The command's permanent name, such as `record-result`. */
  readonly command: string;
  /** In the past tense, with no subject: "Registered Ada Okoro". */
  readonly summary: Message;
  readonly tournament: Tournament;
}

export type Outcome = Checked<Change>;

/**
 * A command is a pure function `(tournament, input) => Outcome`. It keeps every object that it does not
 * alter, since saving and scoring skip whatever is the same object as before.
 */
export type Command = (tournament: Tournament) => Outcome;

export function changed(
  command: string,
  summary: Message,
  tournament: Tournament,
  warnings: readonly Problem[] = [],
): Outcome {
  return accept({ command, summary, tournament }, warnings);
}
