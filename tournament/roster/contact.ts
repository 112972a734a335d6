import { type Problem, problem } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import type { Player } from '../player.ts';

/** Warnings only: nobody should wait at the desk over a detail that the event does not need. */
export function* contactWarnings({ name, email, wdrId }: Player): Iterable<Problem> {
  if (email !== '' && !/^[^\s@]+@[^\s@]+$/.test(email)) {
    yield problem(
      'odd-email',
      'email',
      say('“{email}” does not look like an e-mail address. Check it for {name}.', { email, name }),
    );
  }
  if (!/^\d*$/.test(wdrId)) {
    yield problem(
      'odd-wdr-id',
      'wdrId',
      say('A WDR id is a number, and “{wdrId}” is not. Check it for {name}.', { wdrId, name }),
    );
  }
}

/** Whether both have an e-mail address and the two differ, which shows that players with the same name are two people. */
export function emailsDiffer(one: Pick<Player, 'email'>, other: Pick<Player, 'email'>): boolean {
  return one.email !== '' && other.email !== '' && !isSameAddress(one.email, other.email);
}

export function isSameAddress(one: string, other: string): boolean {
  return one !== '' && one.toLowerCase() === other.toLowerCase();
}

/** One bare address, with nothing that a mail header would read as a second, or as a name. */
export function isMailAddress(text: string): boolean {
  return /^[^\s@<>()[\]",;:\\]+@[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)+$/u.test(text);
}
