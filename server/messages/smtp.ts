// One mail to the director's own SMTP server, and its answer in words.

import { Socket } from 'node:net';
import type { MailAccount } from '../../db/credentials.ts';
import { tidyText } from '../../tournament/validity/faults.ts';
import type { Message } from '../../words/message.ts';
import { say, sentences } from '../../words/message.ts';
import { isThisComputer } from '../http/this-computer.ts';
import type { Delivery } from './delivery.ts';
import { LONG_WAIT_MS } from './delivery.ts';

export interface Mail {
  /** The same at each try, so that a reader's program can tell a repeat. */
  readonly id: string;
  readonly senderName: string;
  readonly to: string;
  readonly subject: string;
  readonly text: string;
  /** The page on which to stop such mail. */
  readonly stopAt: string | null;
}

/** The parts of nodemailer's errors that tell what went wrong. */
interface SmtpError {
  readonly code?: string;
  readonly command?: string;
  readonly response?: string;
  readonly responseCode?: number;
  readonly message?: string;
}

const TLS_FROM_THE_START = 465;
const LONGEST_ANSWER = 300;

export async function sendMail(account: MailAccount, mail: Mail, signal: AbortSignal): Promise<Delivery> {
  const { createTransport } = await import('nodemailer');
  const { host, port, user, password, from } = account;
  const socket = new Socket();
  const transport = createTransport({
    host,
    port,
    socket,
    secure: port === TLS_FROM_THE_START,
    requireTLS: !isThisComputer(host),
    ignoreTLS: isThisComputer(host),
    ...(user !== '' && { auth: { user, pass: password } }),
  });
  const sending = transport.sendMail({
    messageId: `<${mail.id}@${from.split('@')[1]}>`,
    from: { name: mail.senderName, address: from },
    to: mail.to,
    subject: mail.subject,
    text: mail.text,
    headers: { 'Auto-Submitted': 'auto-generated' },
    ...(mail.stopAt !== null && { list: { unsubscribe: mail.stopAt } }),
  });
  const abandoned = new Promise<never>((_, reject) => {
    if (signal.aborted) reject({ code: 'ETIMEDOUT' });
    signal.addEventListener('abort', () => reject({ code: 'ETIMEDOUT' }));
  });
  try {
    await Promise.race([sending, abandoned]);
    return { type: 'sent' };
  } catch (error) {
    socket.destroy();
    return explained(error as SmtpError, account);
  }
}

function explained(
  { code, command, response = '', responseCode, message = '' }: SmtpError,
  { host, user, password }: MailAccount,
): Delivery {
  // A server may quote what it was sent.
  const secrets =
    password === ''
      ? []
      : [
          password,
          ...[`\0${user}\0${password}`, password].map((text) => Buffer.from(text).toString('base64')),
        ];
  const answer = secrets
    .reduce((text, secret) => text.replaceAll(secret, '…'), tidyText(response))
    .slice(0, LONGEST_ANSWER);
  const because = (cause: Message): Message =>
    sentences(cause, answer !== '' && say('The server said: “{answer}”', { answer }));

  if (code === 'EAUTH' && (responseCode ?? 500) >= 500) {
    const cause = response.includes('5.7.139')
      ? say(
          'Outlook.com, Hotmail and many Microsoft 365 accounts take no password for sending mail, not even an app password. Use another account.',
        )
      : say(
          'The mail server refused the user name or password. Check them. Many providers need an “app password” here.',
        );
    return { type: 'blocked', reason: because(cause), waitMs: LONG_WAIT_MS };
  }
  if (code === 'ETLS' || /certificate|ssl|tls/i.test(responseCode ? '' : message))
    return {
      type: 'blocked',
      reason: because(
        say(
          'No encrypted connection to {host} could be made, so nothing was sent. Check the server’s name, and try port 465 or 587.',
          { host },
        ),
      ),
    };
  if (code === 'ETIMEDOUT')
    return {
      type: 'blocked',
      reason: say('{host} did not answer in time. Topboard will try again.', { host }),
    };
  if (responseCode === undefined)
    return {
      type: 'blocked',
      reason: say(
        '{host} could not be reached, or the connection was lost. Check the internet connection and the server’s name.',
        { host },
      ),
    };

  const isLimit = responseCode === 421 || /5\.4\.5|too many|rate|limit/i.test(response);
  const isAboutThisOne = command === 'RCPT TO' || command === 'DATA';
  if (responseCode < 500 || (isLimit && command !== 'RCPT TO')) {
    return isLimit || !isAboutThisOne
      ? {
          type: 'blocked',
          reason: because(
            say(
              'The mail server takes no more for now, probably because of an hourly or daily limit. Topboard will try again.',
            ),
          ),
        }
      : { type: 'deferred', reason: because(say('The mail server asks to try this one later.')) };
  }
  return isAboutThisOne && !/relay|authenticat/i.test(response)
    ? { type: 'refused', reason: because(say('The mail server refused this message. Check the address.')) }
    : {
        type: 'blocked',
        reason: because(
          say(
            'The mail server will not send for this account. Check the user name and the sender’s address.',
          ),
        ),
        waitMs: LONG_WAIT_MS,
      };
}
