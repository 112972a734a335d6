import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import type { Engine } from './engine.ts';

const WRITING = /^(insert|replace|update|delete)\b/;

/** `beforeWriting` refuses a statement by throwing. */
export function sqliteDialect(engine: Engine, beforeWriting: () => void): Dialect {
  return {
    createAdapter: () => new SqliteAdapter(),
    createDriver: () => new OneConnectionDriver(engine, beforeWriting),
    createIntrospector: (database) => new SqliteIntrospector(database),
    createQueryCompiler: () => new SqliteQueryCompiler(),
  };
}

/** Lends its one connection in turn, so that no query lands inside someone else's transaction. */
class OneConnectionDriver implements Driver {
  readonly #engine: Engine;
  readonly #beforeWriting: () => void;
  #queue: Promise<void> = Promise.resolve();
  #release: () => void = () => {};

  constructor(engine: Engine, beforeWriting: () => void) {
    this.#engine = engine;
    this.#beforeWriting = beforeWriting;
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<DatabaseConnection> {
    const turn = this.#queue;
    let release = (): void => {};
    this.#queue = new Promise((resolve) => {
      release = resolve;
    });
    await turn;
    this.#release = release;
    return {
      executeQuery: async <R>({ sql, parameters }: CompiledQuery): Promise<QueryResult<R>> => {
        if (WRITING.test(sql)) this.#beforeWriting();
        return { rows: (await this.#engine.all(sql, parameters)) as R[] };
      },
      streamQuery: () => {
        throw new Error('Topboard does not stream queries');
      },
    };
  }

  async releaseConnection(): Promise<void> {
    this.#release();
  }

  async beginTransaction(): Promise<void> {
    // Taking the write lock first makes a second process wait, instead of failing halfway.
    await this.#engine.all('begin immediate', []);
  }

  async commitTransaction(): Promise<void> {
    await this.#engine.all('commit', []);
  }

  async rollbackTransaction(): Promise<void> {
    // On a full disk SQLite has rolled back already, and its complaint would hide the real cause.
    await this.#engine.all('rollback', []).catch(() => {});
  }

  async destroy(): Promise<void> {
    await this.#queue;
    await this.#engine.close();
  }
}
