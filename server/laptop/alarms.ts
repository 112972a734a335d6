import { type JournalKind, parseSubject } from '../../db/journal.ts';
import type { Lag } from '../../db/second-folder.ts';
import { damagedJournals } from '../../db/store.ts';
import { type Message, moment, say } from '../../words/message.ts';
import type { Services } from '../services.ts';

/** Trouble with the laptop, which every director's page shows until it is over. */
export interface Alarms {
  /** Where the data folder was, once it is no longer there. */
  readonly lostFolder: string | null;
  readonly cautions: readonly Message[];
  readonly proxyCautions: readonly Message[];
}

const DAMAGE: Readonly<Record<JournalKind, (tournament: string) => Message>> = {
  clocks: (name) =>
    say(
      'The stored clocks of {name} are damaged, and are not running. Set them up again, or restore a backup.',
      { name },
    ),
  screens: (name) =>
    say('The stored projector screens of {name} are damaged. Set them up again, or restore a backup.', {
      name,
    }),
  logo: (name) =>
    say('The stored logo of {name} is damaged, and is not printed. Choose it again, or restore a backup.', {
      name,
    }),
  games: (name) =>
    say(
      'A recorded game of {name} is damaged, and is not shown. Its counts are safe. Record it again, or restore a backup.',
      { name },
    ),
};

/** It reads nothing from the database, which may be the trouble. */
export function alarmsOf({ store, proxies, now }: Services): Alarms {
  if (!store.file.isInPlace()) return { lostFolder: store.folder, cautions: [], proxyCautions: [] };
  const lag = store.backups.second.lag(now());
  // Once for each tournament, however many of its games are damaged.
  const damaged = new Map(
    damagedJournals(store)
      .map(parseSubject)
      .map((journal) => [`${journal.slug} ${journal.kind}`, journal]),
  );
  const damage = [...damaged.values()].flatMap(({ slug, kind }) =>
    kind ? DAMAGE[kind](store.tournaments.ledger.loaded.get(slug)?.name ?? slug) : [],
  );
  return {
    lostFolder: null,
    cautions: [
      ...(store.backups.failure
        ? [say('The last backup could not be made. Check that the disk has room.')]
        : []),
      ...(lag ? [describeLag(lag)] : []),
      ...damage,
    ],
    proxyCautions: proxies.cautions(),
  };
}

function describeLag({ folder, since, hasFailed }: Lag): Message {
  const remedy = hasFailed
    ? say('Check that it is plugged in and has room.')
    : say('It is not answering. Check its cable or its network.');
  return say(
    'The second backup folder, {folder}, is not up to date: the backup of {moment} has not been copied there. {remedy}',
    { folder, moment: moment(since), remedy },
  );
}
