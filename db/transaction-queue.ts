import { accept, type Checked, type Refusal } from '../diplomacy/problem.ts';
import { type Database, readPragma } from './database.ts';

export interface Transaction {
  readonly database: Database;
  /** For whatever must not be seen, cached or announced until the change is on the disk. */
  afterCommit(work: () => void): void;
}

class RolledBack extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.problem.code);
    this.refusal = refusal;
  }
}

/** Gives each piece of work the database to itself, in the order asked, so that no cache can fall behind. */
export class TransactionQueue {
  readonly #database: Database;
  readonly #forgetters: (() => void)[] = [];
  #queue: Promise<unknown> = Promise.resolve();
  #dataVersion: unknown;
  /** Asked before each write to a ledger. */
  mayWrite: (transaction: Transaction, subject: string) => Promise<Checked<null>> = async () => accept(null);

  constructor(database: Database) {
    this.#database = database;
  }

  /** All of it is stored, or on a refusal none of it. */
  transact<T>(work: (transaction: Transaction) => Promise<Checked<T>>): Promise<Checked<T>> {
    return this.#enqueue(async () => {
      const committed: (() => void)[] = [];
      try {
        const outcome = await this.#database.transaction().execute(async (database) => {
          await this.#noticeOthers(database);
          const result = await work({ database, afterCommit: (later) => committed.push(later) });
          if (!result.ok) throw new RolledBack(result);
          return result;
        });
        for (const later of committed) later();
        return outcome;
      } catch (error) {
        if (error instanceof RolledBack) return error.refusal;
        throw error;
      }
    });
  }

  /** For work that alters the tables wholesale. Whatever was read before it is forgotten. */
  alterTables<T>(work: (database: Database) => Promise<T>): Promise<T> {
    return this.#enqueue(() => work(this.#database).finally(() => this.#forget()));
  }

  /** Notices what another process, such as `topboard import`, has written since we last looked. */
  catchUp(): Promise<void> {
    return this.#enqueue(() => this.#noticeOthers(this.#database));
  }

  /** Called when anything at all may have changed. */
  onForget(forgetter: () => void): void {
    this.#forgetters.push(forgetter);
  }

  #enqueue<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  async #noticeOthers(database: Database): Promise<void> {
    const version = await readPragma(database, 'data_version');
    if (version !== this.#dataVersion) this.#forget();
    this.#dataVersion = version;
  }

  #forget(): void {
    for (const forgetter of this.#forgetters) forgetter();
  }
}
