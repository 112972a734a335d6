// A home and two laptops, whose directors do whatever their pages offer, while the network and the machines fail.
import { rmSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { formsOn } from '../../bench/forms.ts';
import { databaseFile } from '../../db/data-file.ts';
import { restore } from '../../db/restore.ts';
import { seededRandom } from '../../diplomacy/random.ts';
import {
  codeFrom,
  event,
  eventually,
  isSending,
  openInstallation,
  openLaptop,
  PAGE,
  SITE,
  SLUG,
} from './installations.ts';

const STEPS = 90;
const SEEDS = Array.from({ length: Number(process.env.MODEL_HOMES ?? 4) }, (_, index) => index + 1);
const TURNS = {
  write: 8,
  signUp: 3,
  cut: 2,
  slow: 1,
  cutSoon: 2,
  mend: 3,
  settle: 3,
  restart: 2,
  take: 4,
  handBack: 2,
  takeOver: 1,
  choose: 3,
  swap: 1,
  backUp: 1,
  restore: 1,
  copyFolder: 1,
  revoke: 1,
};

// Chance alone seldom brings these steps together.
const OPENINGS = [
  'backUp write settle restore write settle choose',
  'copyFolder write settle write settle choose',
  'signUp cutAll write takeOver write settle choose take swap',
  'write handBack settle take write',
];

const met = new Set<string>();

class World {
  /** By installation, the names whose registration it acknowledged. */
  owed = new Map();
  /** What the home has shown. Only a director's choice of another version takes anything away. */
  shown = [];
  term = 0;
  #backups = new Map();
  #names = 0;

  static async open(seed: number) {
    const world = new World();
    const random = seededRandom(seed);
    world.pick = (items) => items[Math.floor(random() * items.length)];
    world.home = await openInstallation(event());
    world.laptops = [await openLaptop(world.home), await openLaptop(world.home)];
    world.all = [world.home, ...world.laptops];
    for (const one of world.all) world.owed.set(one, []);
    return world;
  }

  /** False unless the page offers that form, and takes it. */
  async #send(where, action: string, fields = {}) {
    const form = formsOn((await where.director.fetch(PAGE)).html).find(
      (one) => one.fields.get('_action') === action,
    );
    const status = form && (await where.director.post(PAGE, form.fields, fields)).status;
    expect(status ?? 0).toBeLessThan(500);
    if (status === 200) met.add(action);
    return status === 200;
  }

  async write() {
    for (const where of this.all) {
      const name = `Writer ${++this.#names}`;
      if ((await where.holding()) && (await where.register(name)).status === 200)
        this.owed.get(where).push(name);
    }
  }

  async signUp() {
    const name = `Guest ${++this.#names}`;
    if ((await this.home.anyone.submit(`${SITE}/register`, 'register', { name })).status !== 200) return;
    expect((await this.home.names())[SLUG], 'a receipt follows the copy').toContain(name);
    const laptops = [];
    for (const laptop of this.laptops) if ((await laptop.names())[SLUG]?.includes(name)) laptops.push(laptop);
    expect(laptops.length, 'one holder took it').toBeLessThan(2);
    if (laptops[0]) met.add('a form passed on');
    this.owed.get(laptops[0] ?? this.home).push(name);
  }

  cut = () => this.pick(this.laptops).wire.cut();
  cutAll = () => this.laptops.map(({ wire }) => wire.cut());
  slow = () => Object.assign(this.pick(this.laptops).wire, { delayMs: this.pick([5, 20, 60]) });
  cutSoon = () =>
    Object.assign(this.pick(this.laptops).wire, { chunksLeft: this.pick([1, 2, 3, 4, 5, 6, 7, 8]) });
  mend = () => this.pick(this.laptops).wire.mend();
  restart = () => this.pick(this.all).restart();
  handBack = () => Promise.all(this.laptops.map((laptop) => this.#send(laptop, 'hand-back')));
  takeOver = () => this.#send(this.home, 'take-over');
  revoke = () => this.pick([true, false]) && this.#send(this.home, 'revoke', { copy: 'keep' });

  async take() {
    if ((await this.home.pairing())?.holder === 'nobody') await this.takeOver();
    if ((await this.home.pairing())?.holder === 'laptop') return;
    const [laptop, code] = [this.pick(this.laptops), await codeFrom(this.home)];
    if ((await laptop.enter(code)).status === 200) return void met.add('take');
    laptop.wire.mend();
    if (this.pick([true, true, false])) await laptop.enter(code);
  }

  async choose() {
    const keep = this.pick(['ours', 'theirs']);
    const isRival = (await this.home.pairing())?.offer?.secretHash;
    if (!(await this.#send(this.home, 'choose', { keep }))) return;
    met.add(isRival ? 'a rival judged' : 'a returned laptop judged');
    if (keep === 'theirs') await this.#replaced(this.home);
  }

  async swap() {
    const where = this.pick(this.all);
    if (await this.#send(where, 'swap')) await this.#replaced(where);
  }

  /** A version that a director has set aside is kept where they chose, and copies of it elsewhere follow the choice. */
  async #replaced(where) {
    const here = Object.values(await where.names()).flat();
    for (const [one, names] of this.owed) {
      if (one === where) continue;
      this.owed.get(where).push(...names.filter((name) => here.includes(name)));
      this.owed.set(
        one,
        names.filter((name) => !here.includes(name)),
      );
    }
    await this.settle();
    this.shown = [];
  }

  async backUp() {
    const laptop = this.laptops.find(isSending) ?? this.pick(this.laptops);
    this.#backups.set(laptop, await laptop.store.backups.asBytes());
  }

  async restore() {
    const [laptop, backup] = this.pick([...this.#backups]) ?? [];
    if (!laptop) return;
    expect((await restore(laptop.store, backup)).ok).toBe(true);
    // Its director asked for the rest to go.
    const left = Object.values(await laptop.names()).flat();
    this.owed.set(
      laptop,
      this.owed.get(laptop).filter((name) => left.includes(name)),
    );
    met.add('restore');
  }

  async copyFolder() {
    const [from, to] = isSending(this.laptops[0]) ? this.laptops : this.laptops.toReversed();
    const [bytes, file] = [await from.store.backups.asBytes(), databaseFile(to.store.folder)];
    await to.restart(() => {
      for (const suffix of ['-wal', '-shm']) rmSync(file + suffix, { force: true });
      writeFileSync(file, bytes);
    });
    to.director = await to.assistant(null);
    this.owed.set(to, []);
    this.#backups.delete(to);
    met.add('a copied folder');
  }

  /** With the network mended, at most one laptop is sending, and the home is its very copy. */
  async settle() {
    for (const { wire } of this.laptops) wire.mend();
    const isAtRest = (laptop) =>
      !laptop.uplink() ||
      isSending(laptop) ||
      ['diverged', 'unknown-secret', 'busy'].includes(laptop.uplink().trouble?.code);
    await sleep(50);
    await eventually(this.laptops, async () => {
      const senders = this.laptops.filter(isSending);
      const copies = await Promise.all([this.home, ...senders].map((one) => one.holding()));
      return [
        this.laptops.every(isAtRest),
        senders.length < 2,
        copies.every((copy) => isDeepStrictEqual(copy, copies[0])) || copies,
      ];
    }).toEqual([true, true, true]);
  }

  async check() {
    for (const [one, names] of this.owed)
      expect(Object.values(await one.names()).flat(), 'what was acknowledged is there').toEqual(
        expect.arrayContaining(names),
      );
    const shown = (await this.home.names())[SLUG];
    expect(shown, 'no second holder has overwritten the home').toEqual(expect.arrayContaining(this.shown));
    const { term = 0 } = (await this.home.pairing()) ?? {};
    expect(term).toBeGreaterThanOrEqual(this.term);
    Object.assign(this, { shown, term });
  }
}

test.each(SEEDS)(
  'seed %i: one holder at a time, and nothing acknowledged is lost',
  { timeout: 300_000 },
  async (seed) => {
    const world = await World.open(seed);
    const turns = Object.entries(TURNS).flatMap(([name, weight]) => Array(weight).fill(name));
    const story = [
      'take',
      'settle',
      ...OPENINGS[seed % OPENINGS.length].split(' '),
      ...Array.from({ length: STEPS }, () => world.pick(turns)),
      'settle',
    ];
    for (const [step, turn] of story.entries()) {
      try {
        await world[turn]();
        await world.check();
      } catch (error) {
        error.message += `\nAfter: ${story.slice(0, step + 1).join(' ')}`;
        throw error;
      }
    }
    for (const { services } of world.all) expect(await services.faults.read()).toBe('');
  },
);

test('between them, those runs met each situation', () => {
  expect([...met]).toEqual(
    expect.arrayContaining([
      'take',
      'hand-back',
      'take-over',
      'revoke',
      'restore',
      'a copied folder',
      'a form passed on',
      'a rival judged',
      'a returned laptop judged',
    ]),
  );
});
