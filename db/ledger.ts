import { accept, type Checked } from '../diplomacy/problem.ts';
import { say, type Words } from '../words/message.ts';
import { type Edit, editsBetween, type Fact } from './facts/fact.ts';
import type { Mapping } from './facts/mapping.ts';
import { readFacts, writeEdits } from './facts/rows.ts';
import { type Author, appendToLog, COPYING, findSubmission } from './log.ts';
import type { Transaction, TransactionQueue } from './transaction-queue.ts';

export interface Step<Value> {
  readonly command: string;
  readonly summary: Words;
  readonly value: Value;
  readonly undoes?: number;
}

/** Proof that a change is on the disk. */
export interface Receipt {
  readonly subject: string;
  readonly command: string;
  readonly summary: Words;
  /** Null if everything was so already. */
  readonly revision: number | null;
}

export type Decide<Value> = (
  current: Value | null,
  transaction: Transaction,
) => Checked<Step<Value>> | Promise<Checked<Step<Value>>>;

export interface Saved<Value> extends Step<Value> {
  readonly subject: string;
  readonly before: Value | null;
  readonly edits: readonly Edit[];
}

/** Keeps what depends on the facts, such as private links, in step. A refusal takes the change back. */
type AfterSave<Value> = (transaction: Transaction, saved: Saved<Value>) => Promise<Checked<null>>;

type Listener<Value> = (receipt: Receipt, before: Value | null, after: Value) => void;

/** The one way to write: load, decide, check, save what changed and log it, in a single transaction. */
export class Ledger<Value> {
  readonly mapping: Mapping<Value>;
  readonly #queue: TransactionQueue;
  readonly #afterSave: AfterSave<Value> | undefined;
  readonly #values = new Map<string, Value>();
  /** Stored rows that make no value, by subject. The next change replaces them, and the log keeps them. */
  readonly #damaged = new Map<string, readonly Fact[]>();
  readonly #listeners: Listener<Value>[] = [];

  constructor(queue: TransactionQueue, mapping: Mapping<Value>, afterSave?: AfterSave<Value>) {
    this.#queue = queue;
    this.mapping = mapping;
    this.#afterSave = afterSave;
    queue.onForget(() => {
      this.#values.clear();
      this.#damaged.clear();
    });
  }

  /** The same object until it changes, so whatever is derived from it can be cached on it. */
  async read(subject: string): Promise<Value | null> {
    const known = this.#values.get(subject);
    if (known) return known;
    const loaded = await this.#queue.transact(async (transaction) =>
      accept(await this.readIn(transaction, subject)),
    );
    return loaded.ok ? loaded.value : null;
  }

  /** As it was when the transaction began, so one transaction writes each subject once at most. */
  async readIn({ database }: Transaction, subject: string): Promise<Value | null> {
    const known = this.#values.get(subject);
    if (known) return known;
    const facts = await readFacts(database, this.mapping, subject);
    const stored = this.mapping.fromFacts(subject, facts);
    if (!stored && facts.length > 0) this.#damaged.set(subject, facts);
    const value = stored ?? this.mapping.inPlaceOfDamage ?? null;
    if (value) this.#values.set(subject, value);
    return value;
  }

  /** What is in memory, by subject. It needs no disk. */
  get loaded(): ReadonlyMap<string, Value> {
    return this.#values;
  }

  /** Of the subjects that have been read. */
  get damaged(): string[] {
    return [...this.#damaged.keys()];
  }

  write(subject: string, author: Author, decide: Decide<Value>): Promise<Checked<Receipt>> {
    return this.#queue.transact((transaction) => this.writeIn(transaction, subject, author, decide));
  }

  async writeIn(
    transaction: Transaction,
    subject: string,
    author: Author,
    decide: Decide<Value>,
  ): Promise<Checked<Receipt>> {
    const { database } = transaction;
    const repeated = await findSubmission(database, author.submission);
    if (repeated) return accept(repeated);

    const allowed = await this.#queue.mayWrite(transaction, subject);
    if (!allowed.ok) return allowed;

    const current = await this.readIn(transaction, subject);
    const step = await decide(current, transaction);
    if (!step.ok) return step;
    const { command, summary, value, undoes } = step.value;
    const checked = this.mapping.check(value);
    if (!checked.ok) return checked;

    const edits = this.#editsBetween(subject, current, value);
    if (edits.length === 0) return accept({ subject, command, summary, revision: null }, step.warnings);
    await writeEdits(database, this.mapping, subject, edits);
    const followed = await this.#afterSave?.(transaction, { ...step.value, subject, before: current, edits });
    if (followed && !followed.ok) return followed;
    // A first change has no "before" to go back to, so its rows need not be kept twice.
    const revision = await appendToLog(database, {
      ...author,
      subject,
      command,
      summary,
      undoes,
      edits: current ? edits : [],
    });

    const receipt = { subject, command, summary, revision };
    this.#announce(transaction, receipt, current, value);
    return accept(receipt, step.warnings);
  }

  /** Stores a value that was made elsewhere. Its history stays there, so there is nothing here to undo. */
  async copyIn(
    transaction: Transaction,
    subject: string,
    { actor }: Author,
    value: Value,
  ): Promise<Checked<null>> {
    const { database } = transaction;
    const current = await this.readIn(transaction, subject);
    const checked = value === current ? accept(value) : this.mapping.check(value);
    if (!checked.ok) return checked;
    const edits = this.#editsBetween(subject, current, value);
    if (edits.length === 0) return accept(null);
    await writeEdits(database, this.mapping, subject, edits);
    const entry = { subject, command: COPYING, summary: say('Replaced with a whole copy') };
    const revision = await appendToLog(database, { ...entry, actor, edits: [] });
    this.#announce(transaction, { ...entry, revision }, current, value);
    return accept(null);
  }

  #announce(transaction: Transaction, receipt: Receipt, before: Value | null, after: Value): void {
    transaction.afterCommit(() => {
      this.#values.set(receipt.subject, after);
      this.#damaged.delete(receipt.subject);
      for (const listener of this.#listeners) listener(receipt, before, after);
    });
  }

  onChange(listener: Listener<Value>): void {
    this.#listeners.push(listener);
  }

  #editsBetween(subject: string, before: Value | null, after: Value): Edit[] {
    const { keys, toFacts } = this.mapping;
    return editsBetween(
      keys,
      this.#damaged.get(subject) ?? (before ? toFacts(before, after) : []),
      toFacts(after, before),
    );
  }
}
