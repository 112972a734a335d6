import type { MailAccount } from '../../db/credentials.ts';
import type { Checked } from '../../diplomacy/problem.ts';
import { accept, problem } from '../../diplomacy/problem.ts';
import { isMailAddress } from '../../tournament/roster/contact.ts';
import type { Faults } from '../../tournament/validity/faults.ts';
import { firstRefusal, wholeNumberFaults } from '../../tournament/validity/faults.ts';
import { say } from '../../words/message.ts';
import type { ValuesOf } from '../http/fields.ts';
import { field } from '../http/fields.ts';

export const ACCOUNT = {
  host: field.text,
  port: field.number,
  user: field.text,
  password: field.raw,
  from: field.text,
  perMinute: field.number,
};

/** Thirty a minute is the lowest limit that we know of, Microsoft 365's. */
export const USUAL_ACCOUNT: Omit<MailAccount, 'password'> = {
  host: '',
  port: 587,
  user: '',
  from: '',
  perMinute: 30,
};

/** A blank password keeps the stored one, but only for the same server and user, or another could be sent it. */
export function accountFrom(
  typed: ValuesOf<typeof ACCOUNT>,
  stored: MailAccount | null,
): Checked<MailAccount> {
  const isSame = stored?.host === typed.host && stored.port === typed.port && stored.user === typed.user;
  const account = {
    ...typed,
    from: typed.from || typed.user,
    password: typed.password || (isSame ? stored.password : ''),
  };
  return firstRefusal(accountFaults(account)) ?? accept(account);
}

function* accountFaults({ host, port, user, password, from, perMinute }: MailAccount): Faults {
  if (!/^[\w.-]+$/.test(host))
    yield problem(
      'not-a-host',
      'host',
      say('The server must be a plain name, such as smtp.example.org. Your provider’s help pages give it.'),
    );
  yield* wholeNumberFaults(port, 'port', say('The port'), 1, 65_535);
  if (user !== '' && password === '')
    yield problem(
      'blank',
      'password',
      say('The password is blank. Type it: a new server or user name needs it again.'),
    );
  if (!isMailAddress(from))
    yield problem('odd-email', 'from', say('That is not an e-mail address. Type one like ada@example.org.'));
  yield* wholeNumberFaults(perMinute, 'perMinute', say('The number of mails a minute'), 1, 600);
}
