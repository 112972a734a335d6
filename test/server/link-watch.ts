// An independent record of every player's and board's link, against which a random run is held.
import { expect } from 'vitest';
import type { Link } from '../../db/links.ts';
import { linkPath } from '../../server/http/paths.ts';
import { allBoards } from '../../tournament/lookup.ts';
import type { openSite } from '../site.ts';

export class LinkWatch {
  readonly #site: Awaited<ReturnType<typeof openSite>>;
  readonly #known = new Map<string, Link>();
  #present = new Set<string>();
  /** How many links came back with an undo. */
  returns = 0;

  constructor(site: Awaited<ReturnType<typeof openSite>>) {
    this.#site = site;
  }

  /** `form` is the key of the form that has just been sent. */
  async check(form = '') {
    const { store, anyone, stored } = this.#site;
    const tournament = await stored();
    const links = new Map(
      (await store.links.of(tournament.slug)).map((link) => [`${link.kind} ${link.holder}`, link]),
    );
    expect([...links.keys()].sort()).toEqual(
      [
        ...tournament.players.map(({ id }) => `player ${id}`),
        ...allBoards(tournament).flatMap(({ board }) => [`table ${board.id}`, `recorder ${board.id}`]),
      ].sort(),
    );
    const dead = [...this.#present]
      .filter((holder) => !links.has(holder))
      .map((holder) => this.#known.get(holder));
    for (const [holder, link] of links) {
      const known = this.#known.get(holder);
      if (known && !this.#present.has(holder)) {
        expect(`${holder} came back by ${form}`).toMatch(/by undo/);
        this.returns++;
      }
      if (known && form.startsWith('revoke') && known.token !== link.token) dead.push(known);
      else if (known) expect(link).toEqual(known);
      this.#known.set(holder, link);
    }
    for (const link of dead) expect((await anyone.fetch(linkPath(link as Link))).status).toBe(404);
    this.#present = new Set(links.keys());
  }
}
