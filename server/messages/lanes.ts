// How each lane of the outbox is getting on. It is kept in memory: after a restart, everything is simply tried again.

import type { Lane } from '../../db/outbox.ts';
import type { Message } from '../../words/message.ts';

const MINUTE_MS = 60_000;
const BACK_OFF_MS = { first: 5000, longest: 10 * MINUTE_MS };

export function backOffMs(failures: number): number {
  return Math.min(BACK_OFF_MS.first * 2 ** failures, BACK_OFF_MS.longest);
}

export interface LaneState {
  /** Set while it is sending. */
  work: Promise<void> | null;
  pausedUntil: number;
  failures: number;
  /** Why nothing is going out. */
  trouble: Message | null;
}

export class Lanes {
  readonly #states = new Map<string, LaneState>();
  /** When each message of the last minute was tried, by account or webhook. */
  readonly #tries = new Map<string, number[]>();

  of({ slug, channel }: Lane): LaneState {
    const key = `${channel} ${slug}`;
    const state = this.#states.get(key) ?? { work: null, pausedUntil: 0, failures: 0, trouble: null };
    this.#states.set(key, state);
    return state;
  }

  tryNow(slug: string): void {
    for (const channel of ['mail', 'discord'] as const)
      Object.assign(this.of({ slug, channel }), { pausedUntil: 0, failures: 0, trouble: null });
  }

  /** False if this minute has had its share. Every tournament's mail goes by the one account. */
  takeTurn({ slug, channel }: Lane, perMinute: number, now: number): boolean {
    const key = channel === 'mail' ? '' : slug;
    const recent = (this.#tries.get(key) ?? []).filter((at) => at > now - MINUTE_MS && at <= now);
    const isFree = recent.length < perMinute;
    this.#tries.set(key, isFree ? [...recent, now] : recent);
    return isFree;
  }

  async finished(): Promise<void> {
    await Promise.all([...this.#states.values()].map(({ work }) => work));
  }
}
