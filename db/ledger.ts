import { accept, type Checked, refuse } from '../diplomacy/problem.ts';
import { type Database, readPragma } from './database.ts';
import { type Edit, editsBetween } from './facts/fact.ts';
import type { Mapping } from './facts/mapping.ts';
import { readFacts, writeEdits } from './facts/rows.ts';
import { type Author, appendToLog, findSubmission } from './log.ts';
import { withoutChange } from './undo.ts';

export interface Step<Value> {
  readonly command: string;
  readonly summary: string;
  readonly value: Value;
  readonly undoes?: number;
}

/** Proof that a change is on the disk. */
export interface Receipt {
  readonly subject: string;
  readonly command: string;
  readonly summary: string;
  /** Null if everything was so already. */
  readonly revision: number | null;
}

type Decide<Value> = (
  current: Value | null,
  transaction: Database,
) => Checked<Step<Value>> | Promise<Checked<Step<Value>>>;

/** Keeps what hangs on the facts, such as private links, in step within the same transaction. */
type AfterSave = (transaction: Database, subject: string, edits: readonly Edit[]) => Promise<void>;

/** Told of each change once it is stored. Null means that anything at all may have changed. */
type Listener = (receipt: Receipt | null) => void;

/** The one way to write: load, decide, check, save what changed and log it, in a single transaction. */
export class Ledger<Value> {
  readonly #database: Database;
  readonly #mapping: Mapping<Value>;
  readonly #afterSave: AfterSave | undefined;
  readonly #values = new Map<string, Value>();
  readonly #listeners: Listener[] = [];
  #queue: Promise<unknown> = Promise.resolve();
  #dataVersion: unknown;

  constructor(database: Database, mapping: Mapping<Value>, afterSave?: AfterSave) {
    this.#database = database;
    this.#mapping = mapping;
    this.#afterSave = afterSave;
  }

  /** The same object until it changes, so whatever is derived from it can be cached on it. */
  async read(subject: string): Promise<Value | null> {
    return (
      this.#values.get(subject) ??
      this.#inTurn(() => this.#transact((transaction) => this.#load(transaction, subject)))
    );
  }

  write(subject: string, author: Author, decide: Decide<Value>): Promise<Checked<Receipt>> {
    return this.#inTurn(async () => {
      const { outcome, saved } = await this.#transact((transaction) =>
        this.#save(transaction, subject, author, decide),
      );
      if (saved && outcome.ok) {
        this.#values.set(subject, saved);
        for (const listener of this.#listeners) listener(outcome.value);
      }
      return outcome;
    });
  }

  undo(
    subject: string,
    author: Author,
    revision: number,
    settle: (restored: Value, current: Value) => Checked<Value> = (restored) => accept(restored),
  ): Promise<Checked<Receipt>> {
    return this.write(subject, author, async (current, transaction) => {
      if (!current) return refuse('gone', '', 'There is nothing here to undo. Go back to the first page.');
      const undone = await withoutChange(transaction, this.#mapping, subject, current, revision);
      if (!undone.ok) return undone;
      const settled = settle(undone.value.value, current);
      if (!settled.ok) return settled;
      return accept({
        command: 'undo',
        summary: undone.value.summary,
        value: settled.value,
        undoes: revision,
      });
    });
  }

  onChange(listener: Listener): void {
    this.#listeners.push(listener);
  }

  /** For work that alters the tables wholesale. Whatever was read before it is forgotten. */
  async overhaul<T>(work: () => Promise<T>): Promise<T> {
    return this.#inTurn(() => work().finally(() => this.#forget()));
  }

  /** Notices what another process, such as `topboard import`, has written since we last looked. */
  catchUp(): Promise<void> {
    return this.#inTurn(() => this.#noticeOthers(this.#database));
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  #transact<T>(work: (transaction: Database) => Promise<T>): Promise<T> {
    return this.#database.transaction().execute(async (transaction) => {
      await this.#noticeOthers(transaction);
      return work(transaction);
    });
  }

  async #noticeOthers(database: Database): Promise<void> {
    const version = await readPragma(database, 'data_version');
    if (version !== this.#dataVersion) this.#forget();
    this.#dataVersion = version;
  }

  #forget(): void {
    this.#values.clear();
    for (const listener of this.#listeners) listener(null);
  }

  async #load(transaction: Database, subject: string): Promise<Value | null> {
    const value =
      this.#values.get(subject) ??
      this.#mapping.fromFacts(subject, await readFacts(transaction, this.#mapping, subject));
    if (value) this.#values.set(subject, value);
    return value;
  }

  async #save(
    transaction: Database,
    subject: string,
    author: Author,
    decide: Decide<Value>,
  ): Promise<{ outcome: Checked<Receipt>; saved?: Value }> {
    const repeated = await findSubmission(transaction, author.submission);
    if (repeated) return { outcome: accept(repeated) };

    const current = await this.#load(transaction, subject);
    const step = await decide(current, transaction);
    if (!step.ok) return { outcome: step };
    const { command, summary, value, undoes } = step.value;
    const mapping = this.#mapping;
    const checked = mapping.check(value);
    if (!checked.ok) return { outcome: checked };

    const before = current ? mapping.toFacts(current, value) : [];
    const edits = editsBetween(mapping.keys, before, mapping.toFacts(value, current));
    if (edits.length === 0)
      return { outcome: accept({ subject, command, summary, revision: null }, step.warnings) };
    await writeEdits(transaction, mapping, subject, edits);
    await this.#afterSave?.(transaction, subject, edits);
    // A first change has no "before" to go back to, so its rows need not be kept twice.
    const entry = { ...author, subject, command, summary, undoes, edits: current ? edits : [] };
    const revision = await appendToLog(transaction, entry);
    return { outcome: accept({ subject, command, summary, revision }, step.warnings), saved: value };
  }
}
