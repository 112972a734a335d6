// Erasing people's data from everything that this installation stores about one tournament.

import { sql } from 'kysely';
import type { Checked } from '../diplomacy/problem.ts';
import { accept } from '../diplomacy/problem.ts';
import type { Command } from '../tournament/change.ts';
import { withRetiredIds } from '../tournament/ids.ts';
import type { OutsidePlace, PersonId } from '../tournament/leagues/directory.ts';
import { findPerson } from '../tournament/leagues/directory.ts';
import { findPlayer } from '../tournament/lookup.ts';
import { ERASE } from '../tournament/roster/erasure.ts';
import type { Tournament } from '../tournament/tournament.ts';
import { say } from '../words/message.ts';
import type { Database } from './database.ts';
import { checkpoint } from './database.ts';
import { DIRECTORY } from './facts/directory-facts.ts';
import { erasePlayerRows, replaceInHistory, replacing } from './history-erasure.ts';
import type { Receipt } from './ledger.ts';
import type { Author } from './log.ts';
import { isOfTournament } from './log.ts';
import { forgetUnusedStops } from './mail-stops.ts';
import { Outbox } from './outbox.ts';
import type { Store } from './store.ts';
import { GONE } from './tournaments.ts';
import type { Transaction } from './transaction-queue.ts';

/** It works on a locked tournament too, since that is when people ask. */
export async function erasePersonalData(
  store: Store,
  slug: string,
  author: Author,
  command: Command,
): Promise<Checked<Receipt>> {
  const erased = await store.queue.transact(async (transaction) => {
    const before = await store.tournaments.ledger.readIn(transaction, slug);
    if (!before) return GONE;
    let after = before;
    const receipt = await store.tournaments.ledger.writeIn(transaction, slug, author, () => {
      const outcome = command(before);
      if (!outcome.ok) return outcome;
      after = withRetiredIds(before, outcome.value.tournament);
      return accept({ ...outcome.value, value: after });
    });
    if (receipt.ok) await followErasures(store, transaction, author, before, after);
    return receipt;
  });
  // Behind the compacting, so that the file is clean once the director is told.
  await store.queue.catchUp();
  return erased;
}

/** Carries out, beyond the tournament's own rows, each erasure that `after` has and `before` lacks. */
export async function followErasures(
  store: Store,
  transaction: Transaction,
  author: Author,
  before: Tournament,
  after: Tournament,
): Promise<void> {
  const { database } = transaction;
  const { slug } = after;
  const fresh = after.erasures.filter(({ id }) => !before.erasures.some((known) => known.id === id));
  if (fresh.length === 0) return;
  for (const { what, player: id } of fresh) {
    const was = findPlayer(before, id);
    const names = await erasePlayerRows(database, before, id);
    await new Outbox(database).forgetMail(slug, id);
    const renamed = what === 'name' ? findPlayer(after, id) : undefined;
    if (renamed)
      for (const linked of await renameInLeagues(
        store,
        transaction,
        author,
        was?.person ?? null,
        renamed.name,
      ))
        names.get(renamed.id)?.add(linked);
    // Former names go with the details too, since nothing would later tell whose they were.
    for (const [player, had] of names) {
      const former = [...had].filter((name) => !after.players.some((one) => one.name === name));
      if (former.length > 0)
        await replaceInHistory(
          database,
          isOfTournament(slug),
          former,
          findPlayer(after, player)?.name ?? '…',
        );
    }
  }
  await forgetUnusedStops(database, after);
  transaction.afterCommit(() => void store.queue.alterTables(compact).catch(() => {}));
}

/** Gives the names that the leagues had for them. */
async function renameInLeagues(
  store: Store,
  transaction: Transaction,
  { actor }: Author,
  id: PersonId | null,
  name: string,
): Promise<string[]> {
  const directory = await store.directory.readIn(transaction, DIRECTORY);
  const person = directory && findPerson(directory, id);
  if (!person) return [];
  const isTheirs = (place: OutsidePlace): boolean => findPerson(directory, place.person) === person;
  const names = [
    person.name,
    ...directory.outsideEvents.flatMap(({ places }) => places.filter(isTheirs).map((place) => place.name)),
  ];
  const value = {
    ...directory,
    people: directory.people.map((other) => (other === person ? { ...person, name, wdrId: '' } : other)),
    outsideEvents: directory.outsideEvents.map((event) =>
      event.places.some(isTheirs)
        ? {
            ...event,
            pasted: replacing(names, name)(event.pasted),
            places: event.places.map((place) => (isTheirs(place) ? { ...place, name } : place)),
          }
        : event,
    ),
  };
  const summary = say('Replaced a player’s name with {name}', { name });
  await store.directory.writeIn(transaction, DIRECTORY, { actor }, () =>
    accept({ command: ERASE, summary, value }),
  );
  await replaceInHistory(transaction.database, sql`subject = ${DIRECTORY}`, names, name);
  return names;
}

/** Deleted rows linger in the file's free pages and its write-ahead log until these are rewritten. */
async function compact(database: Database): Promise<void> {
  await sql`vacuum`.execute(database);
  await checkpoint(database);
}
