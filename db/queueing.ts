// Puts into the outbox what a change calls for, in the change's own transaction.

import { lettersDue, postsDue } from '../tournament/messages/due.ts';
import { SIGN_UP } from '../tournament/sign-up/signing-up.ts';
import type { Tournament } from '../tournament/tournament.ts';
import { say } from '../words/message.ts';
import type { Database } from './database.ts';
import type { Saved } from './ledger.ts';
import { originalCommand } from './log.ts';
import { readMailing } from './mailings.ts';
import { Outbox } from './outbox.ts';

/** What these bring in happened elsewhere, or long ago. */
const SILENT = ['import', 'import-sheet', 'replace'];

/** Time for a quick undo, and for a few corrections to go as one. */
const GATHER_MS = 3000;

export async function queueMessages(
  database: Database,
  { subject: slug, before, value: after, command, undoes }: Saved<Tournament>,
): Promise<void> {
  const { usesMail, usesDiscord, occasions } = await readMailing(database, slug);
  if (!before || !(usesMail || usesDiscord)) return;
  const outbox = new Outbox(database);
  const original = undoes === undefined ? command : await originalCommand(database, undoes);
  if (original === 'replace') await outbox.dropWaiting(slug, say('The tournament was replaced from a file.'));
  if (SILENT.includes(original)) return;
  const due = [
    ...(usesMail ? lettersDue(before, after, command) : []),
    ...(usesDiscord ? postsDue(before, after) : []),
  ];
  const chosen = due.filter(({ occasion }) => occasion === null || occasions.includes(occasion));
  await outbox.add(
    slug,
    chosen.map(({ outgoing }) => outgoing),
    command === SIGN_UP ? 0 : GATHER_MS,
  );
}
