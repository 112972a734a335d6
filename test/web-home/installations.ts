// A web home and its laptops, each a whole Topboard in this process, worked through their pages.
import { expect } from 'vitest';
import { readHolding } from '../../db/holdings.ts';
import { accept } from '../../diplomacy/problem.ts';
import { linkPath } from '../../server/http/paths.ts';
import { aBoard, aTournament, counts, ids } from '../builders.ts';
import { openSite } from '../site.ts';
import { Wire } from './wire.ts';

export const SLUG = 'test-open';
export const [SITE, DESK] = [`/t/${SLUG}`, `/director/t/${SLUG}`];
export const PAGE = `${DESK}/web-home`;
export const LEVEL = counts(4, 5, 5, 5, 5, 5, 5);

export const event = (rules = {}, parts = {}) =>
  aTournament({
    players: 14,
    rules: { selfRegistration: true, ...rules },
    rounds: [
      {
        boards: [
          aBoard({ centres: { 1903: LEVEL } }),
          aBoard({ id: 'b2', name: '1-2', players: ids(8, 14) }),
        ],
      },
      { state: 'roll-call' },
    ],
    ...parts,
  });

export async function openInstallation(tournament?) {
  const site = await openSite(tournament);
  return Object.assign(site, {
    pairing: () => site.store.pairings.read(SLUG),
    holding: async () =>
      (await site.store.queue.transact(async (one) => accept(await readHolding(site.store, one, SLUG))))
        .value,
    pathOf: async (kind, holder: string, tournament = SLUG) =>
      linkPath(await site.store.links.find({ tournament, kind, holder })),
    /** By slug. */
    names: async () =>
      Object.fromEntries(
        (await site.store.tournaments.readAll()).map(({ slug, players }) => [
          slug,
          players.map(({ name }) => name),
        ]),
      ),
    register: (name: string) => site.director.submit(`${DESK}/players`, 'add', { name }),
  });
}

export type Installation = Awaited<ReturnType<typeof openInstallation>>;

export async function openLaptop(home: Installation, tournament?) {
  const laptop = await openInstallation(tournament);
  const wire = await Wire.to(home.origin);
  return Object.assign(laptop, {
    wire,
    enter: (code: string, slug = SLUG) =>
      laptop.director.submit('/director/web-home', 'link', { address: wire.origin, code, slug }),
    uplink: () => laptop.services.uplinks.of(SLUG),
  });
}

export type Laptop = Awaited<ReturnType<typeof openLaptop>>;

/** For taking the tournament if the home has it, and otherwise for adding one. */
export async function codeFrom(home: Installation, takes = true) {
  const { text } = await home.director.submit(takes ? PAGE : '/director/web-home', 'code');
  return /\w{4}-\w{4}-\w{4}/.exec(text)?.[0] ?? '';
}

export function eventually(laptops: Laptop[], look: () => unknown) {
  return expect.poll(
    async () => {
      for (const laptop of laptops) {
        await laptop.services.uplinks.followPairings();
        laptop.uplink()?.tryNow();
      }
      return look();
    },
    { timeout: 30_000, interval: 40 },
  );
}

export const isSending = (laptop: Laptop) =>
  laptop.uplink()?.behindSince === null && !laptop.uplink()?.trouble;

export const caughtUp = (laptop: Laptop) => eventually([laptop], () => isSending(laptop)).toBe(true);

export async function openLinked(tournament = event()) {
  const home = await openInstallation();
  const laptop = await openLaptop(home, tournament);
  expect((await laptop.enter(await codeFrom(home, false))).text).toContain('The tournament is now also at');
  await caughtUp(laptop);
  return { home, laptop };
}

export async function unplug(home: Installation, laptop: Laptop) {
  laptop.wire.cut();
  await expect.poll(() => home.services.laptops.isHere(SLUG)).toBe(false);
}
