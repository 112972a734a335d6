// Keeps one tournament's web home up to date, for as long as this laptop holds it. Nothing ever waits for it but a guest's form.

import { setTimeout as sleep } from 'node:timers/promises';
import { accept, type Checked, type Problem } from '../../../diplomacy/problem.ts';
import { dial } from '../dial.ts';
import { CUT, type Line } from '../line.ts';
import type { Answered, Asked } from '../protocol.ts';
import { changeLink } from './choices.ts';
import { type Sender, Sending } from './sending.ts';

/** After a change, so that the director's next page comes first, and changes in a rush go together. */
const GATHER_MS = 150;
const RETRY_MS = { first: 500, longest: 15_000 };

export interface UplinkHost extends Sender {
  relay(slug: string, form: Asked<'form'>): Promise<Checked<Answered<'form'>>>;
  onFault(error: unknown): void;
  onStatus(slug: string): void;
}

export class Uplink {
  /** Why the last connection ended or failed. Null while one works. */
  trouble: Problem | null = null;
  /** When the home fell behind, as far as this run knows. Null while it has everything. */
  behindSince: number | null = Date.now();
  hasSent = false;
  readonly ended: Promise<void>;
  readonly #host: UplinkHost;
  readonly #slug: string;
  readonly #stopping = new AbortController();
  #sending: Sending | null = null;
  #isDue = true;
  #wake: () => void = () => {};
  #retry: () => void = () => {};
  /** Forms whose answers must follow the copy that shows their change. */
  #forms: (() => void)[] = [];

  constructor(host: UplinkHost, slug: string) {
    this.#host = host;
    this.#slug = slug;
    this.ended = this.#keepTrying();
  }

  get homeAheadMs(): number {
    return this.#sending?.homeAheadMs ?? 0;
  }

  get homeUsesMail(): boolean {
    return this.#sending?.homeUsesMail ?? false;
  }

  noticeChange(): void {
    this.#isDue = true;
    this.behindSince ??= Date.now();
    this.#wake();
  }

  tryNow(): void {
    this.#retry();
  }

  stop(): Promise<void> {
    this.#stopping.abort();
    this.#retry();
    return this.ended;
  }

  async #keepTrying(): Promise<void> {
    const { onFault, onStatus } = this.#host;
    for (let failures = 0; !this.#stopping.signal.aborted; ) {
      const retried = new Promise<void>((resolve) => {
        this.#retry = resolve;
      });
      const outcome = await this.#connect().catch((error: unknown) => {
        if (failures === 0) onFault(error);
        return CUT;
      });
      if (outcome === null) return;
      failures = outcome.ok || this.trouble === null ? 0 : failures + 1;
      const isNews = this.trouble?.code !== (outcome.ok ? undefined : outcome.problem.code);
      this.trouble = outcome.ok ? null : outcome.problem;
      this.behindSince ??= Date.now();
      if (isNews) onStatus(this.#slug);
      const pause = outcome.ok ? 0 : Math.min(RETRY_MS.first * 2 ** failures, RETRY_MS.longest);
      await Promise.race([retried, sleep(pause, null, { ref: false })]);
    }
  }

  /** Null once this laptop no longer holds the tournament. */
  async #connect(): Promise<Checked<unknown> | null> {
    const { store, onFault } = this.#host;
    const pairing = await store.pairings.read(this.#slug);
    if (pairing?.side !== 'laptop' || pairing.state === 'elsewhere') return null;
    const { home, secret, rivalSecret } = pairing;
    const credentials = { slug: this.#slug, secret, ...(rivalSecret && { rivalSecret }) };
    const dialled = await dial(home, credentials, onFault, this.#stopping.signal);
    if (!dialled.ok && dialled.problem.code === 'unknown-secret') {
      // The home has already done what it was asked.
      if (pairing.state === 'ending') return changeLink(store, this.#slug, ['ending'], null);
      if (pairing.onPaper) await changeLink(store, this.#slug, ['holding'], { onPaper: false });
    }
    if (!dialled.ok) return dialled;
    const line = dialled.value;
    const sending = new Sending(this.#host, this.#slug, line, secret);
    this.#sending = sending;
    line.answerers = {
      form: (form) => this.#takeForm(form),
      mail: async (mail) => {
        await sending.hearOfMail(mail);
        this.#host.onStatus(this.#slug);
        return accept({});
      },
      resend: async () => {
        sending.sendWholeNext();
        this.noticeChange();
        return accept({});
      },
    };
    try {
      const greeted = await sending.greet();
      return greeted.ok && greeted.value ? await this.#keepSending(line, sending) : greeted;
    } finally {
      line.close();
      for (const answer of this.#forms.splice(0)) answer();
    }
  }

  async #keepSending(line: Line, sending: Sending): Promise<Checked<unknown>> {
    void line.closed.then(() => this.#wake());
    while (line.isOpen) {
      const forms = this.#forms.splice(0);
      const began = Date.now();
      this.#isDue = false;
      const sent = await sending.send();
      if (!sent.ok || !sent.value) return sent;
      for (const answer of forms) answer();
      this.behindSince = this.#isDue ? began : null;
      const isNews = this.trouble || !this.hasSent;
      this.trouble = null;
      this.hasSent = true;
      if (isNews) this.#host.onStatus(this.#slug);
      if (!this.#isDue && line.isOpen) await this.#nextChange();
      if (this.#forms.length === 0 && line.isOpen) await sleep(GATHER_MS);
    }
    return CUT;
  }

  #nextChange(): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve;
    });
  }

  async #takeForm(form: Asked<'form'>): Promise<Checked<Answered<'form'>>> {
    const outcome = await this.#host.relay(this.#slug, form);
    await new Promise<void>((resolve) => {
      this.#forms.push(resolve);
      this.noticeChange();
    });
    return outcome;
  }
}
