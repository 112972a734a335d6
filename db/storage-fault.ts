import { inEnglish } from '../words/languages.ts';
import { type Message, say } from '../words/message.ts';

/** Trouble with the disk or the database file, in words that tell the director what to do. */
export class StorageFault extends Error {
  readonly reason: Message;

  constructor(reason: Message, options?: ErrorOptions) {
    super(inEnglish(reason), options);
    this.reason = reason;
  }

  get isDamage(): boolean {
    return DAMAGE.test(String(this.cause));
  }
}

const DAMAGE = /malformed|not a database|is damaged/;

const ADVICE: readonly (readonly [RegExp, Message])[] = [
  [
    /no SQLite engine/,
    say(
      'No SQLite engine could be loaded. Install Node 22.13 or later, which has one built in, or run “npm rebuild sqlite3”.',
    ),
  ],
  [
    /disk is full|ENOSPC|EDQUOT/,
    say('The disk is full, so nothing was changed. Free some space and try again.'),
  ],
  [
    /readonly database|unable to open database|EROFS|EACCES|EPERM|ENOTDIR|EEXIST/,
    say(
      'The data folder cannot be written to, so nothing was changed. Make it writable, or choose another with --data.',
    ),
  ],
  [
    DAMAGE,
    say(
      'The database is damaged, and has been left as it is. Run “topboard restore” to see the backups and bring one back.',
    ),
  ],
  [
    /disk I\/O error|EIO/,
    say(
      'The change could not be written to the disk, which may be full or unplugged. Check it and try again.',
    ),
  ],
  [/database is locked/, say('Another program is using the database. Close it and try again.')],
];

/** Null when the error is not the storage's, and so is a bug. */
export function asStorageFault(error: unknown): StorageFault | null {
  if (error instanceof StorageFault) return error;
  const text = error instanceof Error ? error.message : '';
  const advice = ADVICE.find(([pattern]) => pattern.test(text));
  return advice ? new StorageFault(advice[1], { cause: error }) : null;
}
