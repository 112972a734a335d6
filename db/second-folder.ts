import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

/** The same path holds from `db/` and from the built `dist/`. */
const COPIER = fileURLToPath(new URL('../dist/copier.js', import.meta.url));

const BEHIND_AFTER_MS = 10_000;
const GIVE_UP_AFTER_MS = 60_000;
const RETRY_AFTER_MS = 15_000;
const MOST_WAITING = 10;

export interface Lag {
  readonly folder: string;
  /** When the oldest backup that is not there yet was made. */
  readonly since: number;
  /** The last try ended in failure. Otherwise it has not ended. */
  readonly hasFailed: boolean;
}

/**
 * Copies backups to a stick or a network drive. Another process does it, since a drive that hangs would
 * otherwise take the threads that our own writes need, and keep this one from ever exiting.
 */
export class SecondFolder {
  #folder: string | null = null;
  #waiting: string[] = [];
  #since = 0;
  #hasFailed = false;
  #copier: ChildProcess | null = null;
  #retry: NodeJS.Timeout | undefined;

  /** Returns at once. With no folder, it drops whatever was waiting. */
  send(backup: string, folder: string | null): void {
    if (folder !== this.#folder) this.stop();
    this.#folder = folder;
    if (folder === null) return;
    if (this.#waiting.length === 0) this.#since = Date.now();
    this.#waiting = [...this.#waiting, backup].slice(-MOST_WAITING);
    this.#copy();
  }

  /** Null while it keeps up. */
  lag(now = Number.POSITIVE_INFINITY): Lag | null {
    const isBehind = this.#waiting.length > 0 && (this.#hasFailed || now > this.#since + BEHIND_AFTER_MS);
    return isBehind && this.#folder
      ? { folder: this.#folder, since: this.#since, hasFailed: this.#hasFailed }
      : null;
  }

  /** Waits for the copying to end, but no longer than this. */
  async settle(mostMs: number): Promise<Lag | null> {
    const patience = pause(mostMs, 'spent', { ref: false });
    while (this.#copier) {
      if ((await Promise.race([once(this.#copier, 'close').catch(() => {}), patience])) === 'spent') break;
    }
    return this.lag();
  }

  stop(): void {
    clearTimeout(this.#retry);
    this.#copier?.kill('SIGKILL');
    this.#copier?.unref();
    this.#copier = null;
    this.#waiting = [];
    this.#hasFailed = false;
  }

  #copy(): void {
    if (this.#copier || this.#folder === null || this.#waiting.length === 0) return;
    clearTimeout(this.#retry);
    const sent = this.#waiting;
    const copier = spawn(process.execPath, [COPIER, this.#folder, ...sent], {
      stdio: 'ignore',
      windowsHide: true,
      timeout: GIVE_UP_AFTER_MS,
      killSignal: 'SIGKILL',
    });
    this.#copier = copier;
    // One that cannot start closes too, with a failing status.
    copier.on('error', () => {});
    copier.on('close', (status) => {
      if (this.#copier === copier) this.#ended(status === 0 ? sent : null);
    });
  }

  #ended(copied: readonly string[] | null): void {
    this.#copier = null;
    this.#hasFailed = copied === null;
    if (copied === null) {
      this.#retry = setTimeout(() => this.#copy(), RETRY_AFTER_MS).unref();
      return;
    }
    this.#waiting = this.#waiting.filter((backup) => !copied.includes(backup));
    this.#since = Date.now();
    this.#copy();
  }
}
