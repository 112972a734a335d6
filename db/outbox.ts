// Messages that wait to be sent, and what became of earlier ones.

import { type Selectable, type SelectQueryBuilder, sql } from 'kysely';
import type { Channel, Outgoing } from '../tournament/messages/outgoing.ts';
import { channelOf, outgoingKey } from '../tournament/messages/outgoing.ts';
import type { PlayerId } from '../tournament/player.ts';
import type { Message, Words } from '../words/message.ts';
import { parseStored } from '../words/stored.ts';
import type { Database } from './database.ts';
import type { Schema } from './schema.ts';

export type OutboxState = Schema['outbox']['state'];

export interface OutboxEntry {
  readonly id: number;
  readonly outgoing: Outgoing;
  readonly state: OutboxState;
  readonly at: number;
  readonly dueAt: number;
  readonly tries: number;
  readonly reason: Words | null;
  readonly gist: string | null;
  readonly partsSent: number;
}

/** One tournament's messages by one channel. Each lane moves, and stalls, alone. */
export interface Lane {
  readonly slug: string;
  readonly channel: Channel;
}

type Progress = Partial<Omit<OutboxEntry, 'id' | 'outgoing'>>;

const ROWS_PER_STATEMENT = 200;

export class Outbox {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Each takes the place of any waiting one about the same thing. */
  async add(slug: string, messages: readonly Outgoing[], delayMs = 0): Promise<void> {
    const at = Date.now();
    const rows = messages.map((outgoing) => ({
      tournament: slug,
      channel: channelOf(outgoing),
      key: outgoingKey(outgoing),
      player: 'player' in outgoing ? outgoing.player : null,
      outgoing: JSON.stringify(outgoing),
      state: 'waiting' as const,
      at,
      due_at: at + delayMs,
      tries: 0,
      parts_sent: 0,
    }));
    while (rows.length > 0) {
      const batch = rows.splice(0, ROWS_PER_STATEMENT);
      const isAlike = sql<boolean>`tournament = ${slug} and key in (${sql.join(batch.map(({ key }) => key))})`;
      await this.#database.deleteFrom('outbox').where(isAlike).where('state', '=', 'dropped').execute();
      // Not deleted: one may be on its way, and must then be remembered as sent.
      await this.#database
        .updateTable('outbox')
        .set({ state: 'dropped', reason: null })
        .where(isAlike)
        .where('state', 'in', ['waiting', 'failed'])
        .execute();
      await this.#database.insertInto('outbox').values(batch).execute();
    }
  }

  lanesDue(now: number): Promise<Lane[]> {
    return this.#database
      .selectFrom('outbox')
      .select(['tournament as slug', 'channel'])
      .distinct()
      .where('state', '=', 'waiting')
      .where('due_at', '<=', now)
      .execute();
  }

  /** Tests and seats come first. A mail that has given trouble waits behind the others, while posts keep their order. */
  async next({ slug, channel }: Lane, now: number): Promise<OutboxEntry | undefined> {
    const row = await this.#of(slug)
      .where('channel', '=', channel)
      .where('state', '=', 'waiting')
      .where('due_at', '<=', now)
      .orderBy(sql`outgoing ->> 'kind' not like 'test-%'`)
      .orderBy(sql`iif(channel = 'mail', tries, 0)`)
      .orderBy(sql`outgoing ->> 'kind' <> 'seat'`)
      .orderBy('id')
      .limit(1)
      .executeTakeFirst();
    return row && entryFrom(row);
  }

  /** Newest first, without those that a later one replaced. */
  async list(slug: string, state: OutboxState): Promise<OutboxEntry[]> {
    const rows = await this.#of(slug)
      .where('state', '=', state)
      .$if(state === 'dropped', (query) => query.where('reason', 'is not', null))
      .orderBy('id', 'desc')
      .execute();
    return rows.map(entryFrom);
  }

  /** Those that failed, and with `isBlocked` those that wait. */
  async countStuck(slug: string, isBlocked: boolean): Promise<number> {
    const { count } = await this.#of(slug)
      .clearSelect()
      .select(sql<number>`count(*)`.as('count'))
      .where('state', 'in', isBlocked ? ['failed', 'waiting'] : ['failed'])
      .executeTakeFirstOrThrow();
    return count;
  }

  /** The director has read of the failures, and will leave them. */
  async dropFailed(slug: string): Promise<void> {
    await this.#database
      .updateTable('outbox')
      .set({ state: 'dropped' })
      .where('tournament', '=', slug)
      .where('state', '=', 'failed')
      .execute();
  }

  /** Of the same thing, newest first. */
  async alike(slug: string, outgoing: Outgoing): Promise<OutboxEntry[]> {
    return (
      await this.#of(slug).where('key', '=', outgoingKey(outgoing)).orderBy('id', 'desc').execute()
    ).map(entryFrom);
  }

  async note(id: number, { dueAt, partsSent, reason, ...rest }: Progress): Promise<void> {
    const progress = {
      ...rest,
      due_at: dueAt,
      parts_sent: partsSent,
      reason: reason && JSON.stringify(reason),
    };
    await this.#database.updateTable('outbox').set(progress).where('id', '=', id).execute();
  }

  /** Of one tournament, or with null of all. Gives how many. */
  async dropWaiting(slug: string | null, reason: Message): Promise<number> {
    const dropped = await this.#database
      .updateTable('outbox')
      .set({ state: 'dropped', reason: JSON.stringify(reason) })
      .where('state', '=', 'waiting')
      .$if(slug !== null, (update) => update.where('tournament', '=', slug))
      .returning('id')
      .execute();
    return dropped.length;
  }

  async retry(slug: string, state: 'waiting' | 'failed'): Promise<void> {
    await this.#database
      .updateTable('outbox')
      .set({ state: 'waiting', due_at: 0, tries: 0 })
      .where('tournament', '=', slug)
      .where('state', '=', state)
      .execute();
  }

  /** One player's mail, or with null all of it. A server's refusal may quote the address. */
  async forgetMail(slug: string, player: PlayerId | null): Promise<void> {
    await this.#database
      .deleteFrom('outbox')
      .where('tournament', '=', slug)
      .where((row) => (player === null ? row('channel', '=', 'mail') : row('player', '=', player)))
      .execute();
  }

  #of(slug: string): SelectQueryBuilder<Schema, 'outbox', Selectable<Schema['outbox']>> {
    return this.#database.selectFrom('outbox').selectAll().where('tournament', '=', slug);
  }
}

function entryFrom(row: Selectable<Schema['outbox']>): OutboxEntry {
  const { id, state, at, tries, gist } = row;
  return {
    id,
    state,
    at,
    tries,
    gist,
    outgoing: JSON.parse(row.outgoing),
    dueAt: row.due_at,
    reason: row.reason === null ? null : parseStored(row.reason, ''),
    partsSent: row.parts_sent,
  };
}
