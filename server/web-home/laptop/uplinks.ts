import { Uplink, type UplinkHost } from './uplink.ts';

/** One for each tournament that this laptop holds and has linked. */
export class Uplinks {
  readonly #running = new Map<string, Uplink>();
  #host: UplinkHost | null = null;

  start(host: UplinkHost): void {
    this.#host = host;
  }

  of(slug: string): Uplink | undefined {
    return this.#running.get(slug);
  }

  /** Also finds those that the command has linked. */
  async followPairings(): Promise<void> {
    for (const [slug, pairing] of (await this.#host?.store.pairings.all()) ?? []) {
      const isWanted = pairing.side === 'laptop' && pairing.state !== 'elsewhere';
      if (!this.#host || !isWanted || this.#running.has(slug)) continue;
      const uplink = new Uplink(this.#host, slug);
      this.#running.set(slug, uplink);
      void uplink.ended.then(() => this.#running.delete(slug));
    }
  }

  /** With no slug, anything may have changed. */
  noticeChange(slug: string | null): void {
    for (const [own, uplink] of this.#running) if (slug === null || slug === own) uplink.noticeChange();
  }

  async stop(): Promise<void> {
    this.#host = null;
    await Promise.all([...this.#running.values()].map((uplink) => uplink.stop()));
  }
}
