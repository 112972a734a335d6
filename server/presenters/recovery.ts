import type { Recovery } from '../../db/recovery.ts';
import { allOf, type Message, moment, say } from '../../words/message.ts';

/** What to say of a lost database, on the first pages and in the terminal. */
export function describeRecovery({ at, tournaments }: Recovery): Message {
  return say(
    'The database here is empty or was missing, but there are backups. The newest good one is from {moment}, and holds {tournaments}.',
    { moment: moment(at), tournaments: allOf(tournaments) },
  );
}
