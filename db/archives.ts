// A whole event, into the store and out of it.

import { randomInt } from 'node:crypto';
import { accept, type Checked } from '../diplomacy/problem.ts';
import type { Archive } from '../tournament/archive.ts';
import { bareArchive } from '../tournament/archive.ts';
import { changed } from '../tournament/change.ts';
import { type Clock, publicClock } from '../tournament/clock/clock.ts';
import { LOCKED } from '../tournament/locking.ts';
import { allBoards } from '../tournament/lookup.ts';
import type { Tournament } from '../tournament/tournament.ts';
import { type Message, say } from '../words/message.ts';
import { readGames } from './games.ts';
import { type Journal, journalSubject } from './journal.ts';
import type { Receipt } from './ledger.ts';
import type { Author } from './log.ts';
import { mergeMailStops, readMailStops } from './mail-stops.ts';
import type { Store } from './store.ts';
import { creating, running } from './tournaments.ts';

export async function readArchive(store: Store, tournament: Tournament, now: number): Promise<Archive> {
  const { slug } = tournament;
  return {
    tournament,
    games: Object.fromEntries(await readGames(store, slug)),
    clocks: ((await store.clocks.read(journalSubject(slug, 'clocks'))) ?? []).map((clock) =>
      publicClock(clock, now),
    ),
    screens: (await store.screens.read(journalSubject(slug, 'screens'))) ?? [],
    logo: (await store.logos.read(journalSubject(slug, 'logo')))?.[0] ?? null,
    mailStops: await readMailStops(store.database, slug),
  };
}

/** For when the disk cannot be read: the tournaments in use, with the recorded games that are. */
export function archivesInMemory({ tournaments, games }: Store): Archive[] {
  return [...tournaments.ledger.loaded.values()].map((tournament) => ({
    ...bareArchive(tournament),
    games: Object.fromEntries(
      allBoards(tournament).flatMap(({ board }) => {
        const record = games.loaded.get(journalSubject(tournament.slug, 'games', board.id));
        return record?.length ? [[board.id, record]] : [];
      }),
    ),
  }));
}

/** In one transaction. With `replace`, a tournament that has its slug is backed up, then replaced. */
export async function importArchive(
  store: Store,
  author: Author,
  archive: Archive,
  replace: boolean,
): Promise<Checked<Receipt>> {
  const { tournament } = archive;
  const { slug, name } = tournament;
  const replaced = replace ? await store.tournaments.read(slug) : null;
  if (replaced?.locked) return LOCKED;
  if (replaced) await store.backups.make('before-replace');
  const gameBoards = new Set([
    ...(replaced ? (await readGames(store, slug)).keys() : []),
    ...Object.keys(archive.games),
  ]);
  const games = new Map(Object.entries(archive.games));
  return store.queue.transact(async (transaction) => {
    const put = <Entry>(
      journal: Journal<Entry>,
      subject: string,
      summary: Message,
      value: readonly Entry[],
    ): Promise<unknown> =>
      journal.writeIn(transaction, subject, { actor: author.actor }, () =>
        accept({ command: 'import', summary, value }),
      );
    await put(
      store.clocks,
      journalSubject(slug, 'clocks'),
      say('Imported the clocks'),
      archive.clocks.map(withSecretChosen),
    );
    await put(store.screens, journalSubject(slug, 'screens'), say('Imported the screens'), archive.screens);
    await put(
      store.logos,
      journalSubject(slug, 'logo'),
      say('Imported the logo'),
      archive.logo === null ? [] : [archive.logo],
    );
    for (const board of gameBoards)
      await put(
        store.games,
        journalSubject(slug, 'games', board),
        say('Imported a recorded game'),
        games.get(board) ?? [],
      );
    await mergeMailStops(transaction.database, slug, archive.mailStops);
    const decide = replaced
      ? running(() =>
          changed(
            'replace',
            say('Replaced the whole tournament with {name}, from a file', { name }),
            tournament,
          ),
        )
      : creating({ command: 'import', summary: say('Imported {name}', { name }), tournament });
    return store.tournaments.ledger.writeIn(transaction, slug, author, decide);
  });
}

/** A file never holds a secret end, so another is chosen in what is left of its window. */
function withSecretChosen(clock: Clock): Clock {
  const { end } = clock;
  if (end.type !== 'secret' || end.at !== null) return clock;
  const from = Math.min(Math.max(end.from, Date.now()), end.until);
  return {
    ...clock,
    end: { ...end, at: from + Math.floor(((end.until - from) * randomInt(2 ** 32)) / 2 ** 32) },
  };
}
