import { describe, expect, test } from 'vitest';
import { importArchive } from '../../db/archives.ts';
import { latestRevision } from '../../db/log.ts';
import { openStore } from '../../db/store.ts';
import { bareArchive } from '../../tournament/archive.ts';
import { scopeKey } from '../../tournament/clock/clock.ts';
import { aBoard, aTournament, counts, ids } from '../builders.ts';
import { openSite, resultFields, TESTER } from '../site.ts';

const DESK = '/director/t/test-open';
const EVEN = [5, 5, 5, 5, 5, 5, 4];

async function aDesk(tournament = aTournament()) {
  const site = await openSite(tournament);
  return {
    ...site,
    /** Sends a form, and returns the way to undo it from the history. */
    async change(page: string, key: string, fields = {}) {
      const before = await latestRevision(site.store.database);
      await site.director.submit(`${DESK}/${page}`, key, fields);
      const revision = await latestRevision(site.store.database);
      expect(revision).toBeGreaterThan(before);
      return async () => (await site.director.submit(`${DESK}/history`, 'undo', { revision })).text;
    },
  };
}

const twoBoards = () =>
  aTournament({
    players: 14,
    rounds: [{ boards: [aBoard(), aBoard({ id: 'b2', name: '1-2', players: ids(8, 14) })] }],
  });

describe('links', () => {
  test.each([
    ['a removal', 'players/p7', 'remove', {}],
    ['a merge', 'players/p1', 'merge', { drop: 'p7' }],
  ])('%s stops the link and code, and its undo brings back the same ones', async (_, page, key, fields) => {
    const { change, store, anyone } = await aDesk();
    const link = await store.links.find({ holder: 'p7' });
    const tried = async () => [
      (await anyone.fetch(`/p/${link?.token}`)).status,
      (await anyone.submit('/go', 'code', { code: link?.code ?? '' })).status,
    ];
    const undo = await change(page, key, fields);
    expect(await tried()).toEqual([404, 422]);
    await change('players', 'add', { name: 'Newcomer' });
    expect(await undo()).toContain('Undid');
    expect(await tried()).toEqual([200, 200]);
    expect(await store.links.find({ holder: 'p7' })).toEqual(link);
  });

  test('a board’s come back too, but never one that was revoked', async () => {
    const { change, link, director } = await aDesk(twoBoards());
    const [leaked, recorder] = [await link('table', 'b2'), await link('recorder', 'b2')];
    await director.submit(`${DESK}/boards/b2/links`, 'revoke-table', { kind: 'table' });
    const table = await link('table', 'b2');
    await (await change('boards/b2/settings', 'remove'))();
    expect([await link('table', 'b2'), await link('recorder', 'b2')]).toEqual([table, recorder]);
    expect(table).not.toBe(leaked);
  });

  test('a file that gives a removed player’s id to someone else does not give them the link', async () => {
    const { change, link, store, anyone } = await aDesk();
    const old = await link('player', 'p7');
    await change('players/p7', 'remove');
    await importArchive(store, TESTER, bareArchive(aTournament({ players: 9 })), true);
    expect((await anyone.fetch(old)).status).toBe(404);
  });
});

describe('an id is never used twice', () => {
  test('a form left open on someone whose registration was undone does not save to the next', async () => {
    const { change, director, stored, store } = await aDesk();
    const undo = await change('players', 'add', { name: 'Ann' });
    const withdrawAnn = await director.open(`${DESK}/players/p8`, 'withdraw');
    await undo();
    await change('players', 'add', { name: 'Bob' });
    expect((await withdrawAnn()).status).toBe(404);
    expect((await stored()).players.at(-1)).toMatchObject({ id: 'p9', name: 'Bob', status: 'registered' });
    const restarted = await openStore(store.folder);
    expect((await restarted.tournaments.read('test-open'))?.retiredIds).toEqual(['p8']);
    await restarted.close();
  });

  test('nor by a board that is drawn again, or an award of the same name', async () => {
    const { change, stored } = await aDesk();
    await change('rounds/1/roll-call', 'roll-call', { everyone: 'yes', way: 'as-it-stands' });
    await change('rounds/1', 'redraw');
    expect((await stored()).rounds[0]?.boards).toMatchObject([{ id: 'b2', name: '1-1' }]);
    await (await change('awards', 'save', { name: 'Best stab' }))();
    await change('awards', 'save', { name: 'Best stab' });
    expect((await stored()).awards).toMatchObject([{ id: 'award-best-stab-2' }]);
  });
});

describe('only a real dependency blocks an undo', () => {
  test.each([
    [0, 1],
    [1, 0],
  ])('two boards’ results in a finished round: %i, then %i', async (...order) => {
    const { change, stored } = await aDesk(twoBoards());
    const result = { ...resultFields(1907, EVEN), ending: 'time' };
    const undos = [await change('boards/b1', 'result', result), await change('boards/b2', 'result', result)];
    expect((await stored()).rounds[0]?.state).toBe('finished');
    for (const index of order) {
      expect(await undos[index]?.()).toContain('Undid');
      expect((await stored()).rounds[0]?.state).toBe('released');
    }
    expect((await stored()).rounds).toEqual(twoBoards().rounds);
  });

  test('the first answer at a roll call is like any other', async () => {
    const { change, stored } = await aDesk();
    const answer = (player: string) =>
      change('rounds/1/roll-call', 'roll-call', { [`answer.${player}`]: 'playing' });
    const [first, second] = [await answer('p1'), await answer('p2')];
    await first();
    expect((await stored()).rounds[0]).toMatchObject({
      state: 'roll-call',
      attendance: new Map([['p2', 'playing']]),
    });
    await second();
    expect((await stored()).rounds[0]?.state).toBe('planned');
  });

  test('one screen, clock or rule does not block another', async () => {
    const { change, store, stored } = await aDesk(aTournament({ rounds: 3 }));
    const undos = [
      await change('screens', 'add', { name: 'hall' }),
      await change('clock', 'create', { scope: 'round-1' }),
      await change('settings', 'rules', { dias: 'on' }),
    ];
    await change('screens', 'add', { name: 'bar' });
    await change('clock', 'create', { scope: 'round-2' });
    await change('settings', 'rules', { tellsVetoes: 'on' });
    const removal = await change('clock', 'remove-round-2', { scope: 'round-2' });
    await change('clock', 'create', { scope: 'round-3' });
    for (const undo of [...undos, removal]) expect(await undo()).toContain('Undid');
    expect((await store.screens.read('test-open/screens'))?.map(({ name }) => name)).toEqual(['bar']);
    expect((await store.clocks.read('test-open/clocks'))?.map(({ scope }) => scopeKey(scope)).sort()).toEqual(
      ['round-2', 'round-3'],
    );
    expect((await stored()).rules.votes).toMatchObject({ dias: false, tellsVetoes: true });
  });

  test('a release does depend on its draw', async () => {
    const { change } = await aDesk();
    await change('rounds/1/roll-call', 'roll-call', { everyone: 'yes', way: 'as-it-stands' });
    const redraw = await change('rounds/1', 'redraw');
    await change('rounds/1', 'release');
    expect(await redraw()).toContain('depends on it: “Released round 1');
  });

  test('the change that is named is never one that has been undone', async () => {
    const { change } = await aDesk(aTournament({ rounds: 2 }));
    const registration = await change('players', 'add', { name: 'Ann', present: '' });
    const first = await change('rounds/1/roll-call', 'roll-call', { 'answer.p8': 'playing' });
    await change('rounds/2/roll-call', 'roll-call', { 'answer.p8': 'standby' });
    await first();
    expect(await registration()).toContain('depends on it: “Marked Ann as on standby in round 2”');
    expect(await first()).toContain('has already been undone');
  });
});

test('a vote’s outcome is not undone, and no button offers it', async () => {
  const { change, director, stored, store } = await aDesk(
    aTournament({ rounds: [{ boards: [aBoard({ centres: { 1905: counts(...EVEN) } })] }] }),
  );
  const undo = await change('boards/b1/votes', 'paper', { outcome: 'passed' });
  expect((await director.fetch(`${DESK}/history`)).html).not.toContain(
    `name="revision" value="${await latestRevision(store.database)}"`,
  );
  expect(await undo()).toContain('A vote cannot be undone. If its outcome is wrong, correct the result.');
  expect((await stored()).rounds[0]?.boards[0]?.result.ending?.type).toBe('draw');
});
