// The laptops that are connected to this web home as holders.

import { accept, type Checked, refuse } from '../../../diplomacy/problem.ts';
import { say } from '../../../words/message.ts';
import type { Line } from '../line.ts';
import type { Answered, Asked, Voting } from '../protocol.ts';

/** Less than a phone's own patience. */
const FORM_MS = 8000;
const PING_MS = 3000;

const AWAY = refuse(
  'laptop-away',
  '',
  say(
    'The director’s laptop is away, so nothing was saved. What you typed is still here. Send it again later, or tell the director.',
  ),
);
const UNANSWERED = refuse(
  'laptop-away',
  '',
  say(
    'The director’s laptop did not answer, so this may not have been saved. Send it again, or ask the director.',
  ),
);
const BUSY = refuse(
  'busy',
  '',
  say(
    'Another laptop is already connected with this link, perhaps from a copy of the data folder. Stop one of them.',
  ),
);

export class Laptops {
  /** Who has voted for each award, by tournament. */
  readonly awardVoters = new Map<string, Voting['awards']>();
  readonly #lines = new Map<string, Line>();
  readonly #upToDate = new Set<string>();
  readonly #listeners: ((slug: string, heardAt: number) => void)[] = [];

  isHere(slug: string): boolean {
    return this.#upToDate.has(slug);
  }

  /** Its first copy has been stored. */
  welcome(slug: string): void {
    if (this.#lines.has(slug)) this.#upToDate.add(slug);
  }

  isHolder(slug: string, line: Line): boolean {
    return this.#lines.get(slug) === line;
  }

  /** One line at a time. The one before gives way only if nobody is at its other end. */
  async seat(slug: string, line: Line): Promise<Checked<null>> {
    const before = this.#lines.get(slug);
    if (before === line) return accept(null);
    if (await before?.answersPing(PING_MS)) return BUSY;
    if (before) this.dismiss(slug, before);
    if (this.#lines.has(slug) || !line.isOpen) return BUSY;
    this.#lines.set(slug, line);
    void line.closed.then(() => this.dismiss(slug, line));
    return accept(null);
  }

  /** Its laptop dials again, and finds out how things stand. */
  dismiss(slug: string, line = this.#lines.get(slug)): void {
    line?.close();
    if (line) this.unseat(slug, line);
  }

  unseat(slug: string, line: Line): void {
    if (!this.isHolder(slug, line)) return;
    this.#lines.delete(slug);
    if (this.#upToDate.delete(slug)) for (const listener of this.#listeners) listener(slug, line.heardAt);
  }

  onLeaving(listener: (slug: string, heardAt: number) => void): void {
    this.#listeners.push(listener);
  }

  /** Nothing is queued: only the holder's own answer means that a form was saved. */
  async pass(slug: string, form: Asked<'form'>): Promise<Checked<Answered<'form'>>> {
    const line = this.#lines.get(slug);
    if (!line || !this.isHere(slug)) return AWAY;
    const answer = await line.call('form', form, FORM_MS);
    return !answer.ok && answer.problem.code === 'cut' ? UNANSWERED : answer;
  }

  tellOfMail(slug: string, mail: Asked<'mail'>): void {
    void this.#lines.get(slug)?.call('mail', mail);
  }

  /** After a restore here, the copies are no longer what the laptops last sent. */
  askForEverything(): void {
    for (const line of this.#lines.values()) void line.call('resend', {});
  }
}
