import { createRequire } from 'node:module';
import type * as Sqlite3 from 'sqlite3';

/** The little that we need of a SQLite binding. */
export interface Engine {
  all(sql: string, parameters: readonly unknown[]): Promise<unknown[]>;
  close(): Promise<void>;
}

interface BuiltInSqlite {
  DatabaseSync: new (
    file: string,
  ) => {
    prepare(sql: string): { all(...parameters: readonly unknown[]): unknown[] };
    close(): void;
  };
}

const require = createRequire(import.meta.url);

/** Node has SQLite built in from 22.13. Older ones need `sqlite3`, which is optional since it may have to be compiled. */
export async function openEngine(file: string): Promise<Engine> {
  const builtIn = loadBuiltIn();
  if (builtIn) return openBuiltIn(builtIn, file);
  const addon = load<typeof Sqlite3>('sqlite3');
  if (addon) return openAddon(addon, file);
  throw new Error('no SQLite engine');
}

/** Without the warning that it is experimental, which would alarm a director and end up in scripts' output. */
function loadBuiltIn(): BuiltInSqlite | null {
  const { emitWarning } = process;
  process.emitWarning = () => {};
  const builtIn = load<BuiltInSqlite>('node:sqlite');
  process.emitWarning = emitWarning;
  return builtIn;
}

function load<T>(name: string): T | null {
  try {
    return require(name);
  } catch {
    return null;
  }
}

async function openAddon(addon: typeof Sqlite3, file: string): Promise<Engine> {
  const database = await new Promise<Sqlite3.Database>((resolve, reject) => {
    const opened: Sqlite3.Database = new addon.Database(file, (error) =>
      error ? reject(error) : resolve(opened),
    );
  });
  return {
    all: (sql, parameters) =>
      new Promise((resolve, reject) => {
        database.all(sql, parameters, (error, rows) => (error ? reject(error) : resolve(rows)));
      }),
    close: () =>
      new Promise((resolve, reject) => {
        database.close((error) => (error ? reject(error) : resolve()));
      }),
  };
}

function openBuiltIn({ DatabaseSync }: BuiltInSqlite, file: string): Engine {
  const database = new DatabaseSync(file);
  return {
    all: async (sql, parameters) => database.prepare(sql).all(...parameters),
    close: async () => database.close(),
  };
}
