import { describe, expect, test } from 'vitest';
import { restore } from '../../db/restore.ts';
import {
  caughtUp,
  codeFrom,
  DESK,
  event,
  eventually,
  openInstallation,
  openLaptop,
  openLinked,
  PAGE,
  SITE,
  SLUG,
  unplug,
} from './installations.ts';

const APART = `${SLUG}-2`;
const stateOf = async (laptop) => (await laptop.pairing())?.state;

test('an event begins at the home, is played on the laptop, and goes back as its archive', async () => {
  const home = await openInstallation(event());
  const laptop = await openLaptop(home);
  const { path: own } = await home.anyone.submit(`${SITE}/register`, 'register', { name: 'Ada Early' });
  await home.anyone.submit(await home.pathOf('table', 'b1'), 'propose');
  const code = await codeFrom(home);
  expect((await laptop.enter(code)).text).toContain('A vote is open at the web home');
  await home.services.votes.cancelAll(SLUG);
  await laptop.enter(code);
  await caughtUp(laptop);
  expect((await laptop.anyone.fetch(own)).text).toContain('Ada Early');
  expect([(await home.register('Refused')).status, (await laptop.register('Bo Late')).status]).toEqual([
    409, 200,
  ]);

  await laptop.anyone.submit(await laptop.pathOf('table', 'b1'), 'propose');
  expect((await laptop.director.submit(PAGE, 'hand-back')).text).toContain('A vote is open');
  const handBack = await laptop.director.open(PAGE, 'hand-back');
  await handBack({ cancels: 'yes' });
  await eventually([laptop], () => stateOf(laptop)).toBe('elsewhere');
  expect((await handBack()).status).toBe(200);
  expect((await home.anyone.fetch(await home.pathOf('table', 'b1'))).text).toContain(
    'It neither passed nor failed',
  );
  expect([(await laptop.register('Refused')).status, (await home.register('Cy After')).status]).toEqual([
    409, 200,
  ]);
  expect((await laptop.anyone.fetch(own)).text).toContain('This tournament has moved');
  expect((await home.names())[SLUG].slice(-3)).toEqual(['Ada Early', 'Bo Late', 'Cy After']);
  expect(Object.keys(await laptop.names())).toEqual([SLUG]);
});

describe('if the laptop dies', () => {
  async function takenOver() {
    const { home, laptop } = await openLinked();
    await unplug(home, laptop);
    await laptop.register('Ada Offline');
    const badge = await laptop.pathOf('player', 'p15');
    home.time.ahead = 3 * 3_600_000;
    expect((await home.director.fetch(PAGE)).text).toMatch(
      /newest copy is 3 hours old. The laptop may only be offline/,
    );
    const stale = await home.director.open(PAGE, 'take-over');
    await home.director.submit(PAGE, 'take-over');
    const second = await openLaptop(home);
    await second.enter(await codeFrom(home));
    expect((await stale()).status).toBe(409);
    await second.register('Bo Second');
    await caughtUp(second);
    laptop.wire.mend();
    await eventually([laptop], () => stateOf(laptop)).toBe('elsewhere');
    return { home, laptop, second, badge };
  }

  test('when it returns it keeps its version apart, with new links, and can make it the event', async () => {
    const { home, laptop, second, badge } = await takenOver();
    const names = await laptop.names();
    expect([names[SLUG].at(-1), names[APART].at(-1), (await home.names())[SLUG].at(-1)]).toEqual([
      'Bo Second',
      'Ada Offline',
      'Bo Second',
    ]);
    expect((await laptop.anyone.fetch(badge)).status).toBe(404);
    expect((await laptop.anyone.submit(await home.pathOf('table', 'b1'), 'call')).status).toBe(409);
    expect((await laptop.director.fetch(PAGE)).text).toMatch(/Player Bo Second Ada Offline/);

    await second.director.submit(PAGE, 'hand-back');
    await eventually([second], () => stateOf(second)).toBe('elsewhere');
    await laptop.enter(await codeFrom(home));
    const swap = await laptop.director.open(PAGE, `swap-${APART}`);
    expect([(await swap()).status, (await swap()).status]).toEqual([200, 409]);
    await caughtUp(laptop);
    expect((await home.anyone.fetch(badge)).text).toContain('Ada Offline');
    expect((await laptop.names())[APART].at(-1)).toBe('Bo Second');
  });

  test('the home’s director sees the two as well, and can choose the laptop’s', async () => {
    const { home, second } = await takenOver();
    expect((await home.director.fetch(PAGE)).text).toMatch(/Player Bo Second Ada Offline/);
    await home.director.submit(PAGE, 'choose', { keep: 'theirs' });
    await eventually([second], () => stateOf(second)).toBe('elsewhere');
    const names = await home.names();
    expect([names[SLUG].at(-1), names[APART].at(-1), (await home.pairing()).holder]).toEqual([
      'Ada Offline',
      'Bo Second',
      'home',
    ]);
  });
});

test.each([
  ['ours', 'Ada Newer', 'Bo Restored', 'elsewhere'],
  ['theirs', 'Bo Restored', 'Ada Newer', 'holding'],
])('a restored backup is refused until the home’s director keeps %s', async (keep, inEvent, apart, state) => {
  const { home, laptop } = await openLinked();
  const backup = await laptop.store.backups.asBytes();
  await laptop.register('Ada Newer');
  await caughtUp(laptop);
  await restore(laptop.store, backup);
  await laptop.register('Bo Restored');
  await eventually([laptop], async () => (await home.director.fetch(PAGE)).text).toMatch(
    /Player Ada Newer Not there Player Not there Bo Restored/,
  );
  await eventually([laptop], async () => (await laptop.director.fetch(DESK)).text).toContain(
    'Its director must choose',
  );
  expect((await home.names())[SLUG].at(-1)).toBe('Ada Newer');
  await home.director.submit(PAGE, 'choose', { keep });
  await eventually([laptop], async () => [await stateOf(laptop), laptop.uplink()?.trouble ?? null]).toEqual([
    state,
    null,
  ]);
  const names = await home.names();
  expect([names[SLUG].at(-1), names[APART].at(-1)]).toEqual([inEvent, apart]);
});

test('a takeover cancels an award’s vote, and the version that is kept apart betrays nothing', async () => {
  const awards = [{ id: 'w1', name: 'Best stab', power: null, winners: [], voting: true }];
  const { home, laptop } = await openLinked(event({}, { awards }));
  await home.anyone.submit(await home.pathOf('player', 'p1'), 'award-vote-w1', {
    award: 'w1',
    nominee: 'p2',
  });
  expect((await home.director.fetch(`${DESK}/awards`)).text).toContain('1 ballot');
  await unplug(home, laptop);
  await home.director.submit(PAGE, 'take-over');
  await home.director.submit(`${DESK}/settings`, 'rules', { secrecy: 'hidden' });
  expect((await home.holding()).tournament.awards).toMatchObject([{ voting: false }]);
  laptop.wire.mend();
  await eventually([laptop], () => stateOf(laptop)).toBe('elsewhere');
  expect((await laptop.store.ballots.tally({ tournament: APART, award: 'w1' })).get('p2')).toBe(1);
  expect((await home.director.fetch(PAGE)).text).toContain('The standings hidden live');
  await home.director.submit(PAGE, 'choose', { keep: 'ours' });

  for (const { anyone } of [home, laptop]) {
    for (const path of [`/t/${APART}/standings`, `/api/v1/tournaments/${APART}/standings`])
      expect((await anyone.fetch(path)).status).toBe(404);
    for (const path of ['/', '/api/v1/tournaments'])
      expect((await anyone.fetch(path)).html).not.toContain(APART);
  }
  await home.director.submit(`/director/t/${APART}/web-home`, 'detach');
  expect((await home.anyone.fetch(`/t/${APART}/standings`)).status).toBe(200);
});

test('a backup restored at the home is brought up to date again', async () => {
  const { home, laptop } = await openLinked();
  const backup = await home.store.backups.asBytes();
  await laptop.register('Ada Newer');
  await caughtUp(laptop);
  await restore(home.store, backup);
  await eventually([laptop], async () => (await home.names())[SLUG].at(-1)).toBe('Ada Newer');
});

test('taking and handing back, cut at every step, end with one holder and nothing lost', async () => {
  const home = await openInstallation(event());
  const laptop = await openLaptop(home);
  const written = [];
  const write = async (where) => {
    written.push(`Writer ${written.length}`);
    expect((await where.register(written.at(-1))).status).toBe(200);
  };
  let wasCut = true;
  let step = 0;
  for (; wasCut; step++) {
    const cutAndMend = async (act) => {
      laptop.wire.chunksLeft = step;
      await act();
      const isCut = laptop.wire.state === 'cut';
      const holders = [(await home.pairing())?.holder !== 'laptop', (await stateOf(laptop)) === 'holding'];
      expect(holders, `after ${step} chunks`).not.toEqual([true, true]);
      laptop.wire.mend();
      return isCut;
    };
    await write(home);
    const code = await codeFrom(home);
    wasCut = await cutAndMend(() => laptop.enter(code));
    if ((await stateOf(laptop)) !== 'holding') await laptop.enter(code);
    await write(laptop);
    await caughtUp(laptop);
    const wasCutAgain = await cutAndMend(async () => {
      await laptop.director.submit(PAGE, 'hand-back');
      await expect.poll(() => laptop.wire.state === 'cut' || !laptop.uplink()).toBe(true);
    });
    wasCut ||= wasCutAgain;
    await eventually([laptop], () => stateOf(laptop)).toBe('elsewhere');
    expect(await home.names()).toEqual({ [SLUG]: expect.arrayContaining(written) });
    expect(Object.keys(await laptop.names())).toEqual([SLUG]);
  }
  expect(step).toBeGreaterThan(4);
});
