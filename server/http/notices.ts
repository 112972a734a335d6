import { newToken } from '../../db/secrets.ts';

/** What the page after a form says about it. */
interface Notice {
  readonly text: string;
  readonly warnings: readonly string[];
  /** The logged change, for an Undo button, and the page on which it was made. */
  readonly undo: { readonly path: string; readonly revision: number; readonly back: string } | null;
}

const MOST_KEPT = 500;

/** Carries a notice across a redirect. It is shown only on our own word that the change was stored. */
export class Notices {
  readonly #notices = new Map<string, Notice>();

  /** Returns the address with the notice attached. */
  attach(address: string, notice: Notice): string {
    const id = newToken();
    this.#notices.set(id, notice);
    const [oldest] = this.#notices.keys();
    if (this.#notices.size > MOST_KEPT && oldest) this.#notices.delete(oldest);
    const url = new URL(address, 'http://topboard');
    url.searchParams.set('notice', id);
    return url.pathname + url.search + url.hash;
  }

  find(id: string): Notice | null {
    return this.#notices.get(id) ?? null;
  }
}
