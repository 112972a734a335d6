import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { killRepeatedly } from '../../bench/crashes.ts';
import { formatBackupName, parseBackupName, surplusBackups } from '../../db/backup-names.ts';
import { databaseFile } from '../../db/data-file.ts';
import { readPragma } from '../../db/database.ts';
import { restore } from '../../db/restore.ts';
import { asStorageFault } from '../../db/storage-fault.ts';
import { openStore } from '../../db/store.ts';
import { accept } from '../../diplomacy/problem.ts';
import { buildDemo } from '../../tournament/demo/demo.ts';
import { registerPlayers } from '../../tournament/roster/register.ts';
import { aTournament } from '../builders.ts';
import { folderWith, scratchFolder, startProduct, topboard } from '../product.ts';
import { openSite, TESTER } from '../site.ts';

async function aStore(folder = scratchFolder()) {
  const store = await openStore(folder);
  onTestFinished(() => store.close());
  return store;
}

const register = (name: string) => (tournament: ReturnType<typeof aTournament>) =>
  registerPlayers(tournament, { players: [{ name }], presentFor: null, allowNamesakes: false });

const namesIn = (folder: string) =>
  JSON.parse(topboard(['export', 'test-open', '--data', folder]).stdout).players.map(
    ({ name }: { name: string }) => name,
  );

test('every step of an event reads back from the disk as it was, and undoes back to the start', async () => {
  const [writer, folder] = await aStore().then((store) => [store, store.folder] as const);
  const reader = await aStore(folder);
  const [first, ...later] = buildDemo([]);
  if (!first) throw new Error('The demo is empty');
  const { slug } = first.tournament;
  await writer.tournaments.create(TESTER, first);
  const revisions = [];
  for (const change of later) {
    const saved = await writer.tournaments.run(slug, TESTER, () => accept(change));
    if (saved.ok && saved.value.revision) revisions.unshift(saved.value.revision);
    await reader.queue.catchUp();
    expect(await reader.tournaments.read(slug)).toEqual(change.tournament);
  }
  for (const revision of revisions)
    expect(await writer.tournaments.undo(slug, TESTER, revision)).toMatchObject({ ok: true });
  await reader.queue.catchUp();
  expect(await reader.tournaments.read(slug)).toEqual({
    ...first.tournament,
    retiredIds: expect.arrayContaining(['p1', 'b1']),
  });
});

test('the tables refuse a seat for a player who is not there', async () => {
  const { database } = await aStore(folderWith(aTournament()));
  const stray = sql`insert into attendance values ('test-open', 1, 'nobody', 'playing')`;
  await expect(stray.execute(database)).rejects.toThrow(/FOREIGN KEY/);
});

test('killed in the middle of writes, it keeps every acknowledged one whole', async () => {
  const { acknowledged, faults } = await killRepeatedly(6);
  expect(faults).toEqual([]);
  expect(acknowledged).toBeGreaterThanOrEqual(18);
});

describe('backups', () => {
  test('a restore brings back the tournament and its links, after backing up what was there', async () => {
    const store = await aStore(folderWith(aTournament({ players: 1 })));
    const links = await store.links.of('test-open');
    const backup = readFileSync(await store.backups.make('asked'));
    await store.tournaments.run('test-open', TESTER, register('Latecomer'));
    expect(await restore(store, backup)).toMatchObject({ ok: true, value: 1 });
    expect((await store.tournaments.read('test-open'))?.players).toHaveLength(1);
    const [latest] = await store.backups.list();
    expect(latest?.reason).toBe('before-restore');

    const otherLaptop = await aStore();
    await restore(otherLaptop, readFileSync(join(store.backups.folder, latest?.name ?? '')));
    expect((await otherLaptop.tournaments.read('test-open'))?.players).toHaveLength(2);
    expect(await otherLaptop.links.of('test-open')).toEqual(expect.arrayContaining(links));
  });

  test('a file that is no backup, or a damaged one, changes nothing', async () => {
    const store = await aStore(folderWith(aTournament()));
    const backup = readFileSync(await store.backups.make('asked'));
    expect(await restore(store, Buffer.from('Name,Email'))).toMatchObject({
      problem: { code: 'not-a-backup' },
    });
    expect(await restore(store, backup.fill(7, 5000, 60_000))).toMatchObject({
      problem: { code: 'damaged-backup' },
    });
    expect((await store.tournaments.read('test-open'))?.players).toHaveLength(7);
    expect(readdirSync(store.folder).filter((name) => name.startsWith('restoring'))).toEqual([]);
  });

  test('one is made after five minutes of change, and copied to the second folder', async () => {
    const { director, desk, store, time } = await openSite(aTournament());
    const stick = scratchFolder();
    expect(
      (await director.submit('/director/backups', 'second-folder', { folder: join(stick, 'missing') }))
        .status,
    ).toBe(422);
    await director.submit('/director/backups', 'second-folder', { folder: stick });
    await director.submit(`${desk}/players`, 'add', { name: 'Latecomer' });
    time.ahead = 6 * 60_000;
    await expect
      .poll(() => readdirSync(stick).map((name) => parseBackupName(name)?.reason), { timeout: 10_000 })
      .toEqual(['asked', 'timed']);
    const downloaded = await director.fetch(`/director/backups/${(await store.backups.list())[1]?.name}`);
    const restored = await director.submit('/director/backups', 'upload', {
      file: new File([downloaded.bytes], 'copy.db'),
    });
    expect(restored.text).toContain('Restored 1 tournament');
    expect((await director.fetch(`${desk}/players`)).text).not.toContain('Latecomer');
    expect((await director.fetch('/director/backups/..%2Ftopboard.db')).status).toBe(404);
  });

  test('pruning thins the timed ones and keeps each release', () => {
    const backups = Array.from({ length: 600 }, (_, index) =>
      parseBackupName(
        formatBackupName(
          Date.UTC(2027, 2, 8) - (index + 1) * 300_000,
          index % 150 === 149 ? 'release' : 'timed',
        ),
      ),
    );
    const all = backups.filter((backup) => backup !== null);
    const kept = all.filter((backup) => !surplusBackups(all).includes(backup));
    expect(kept.slice(0, 12)).toEqual(all.slice(0, 12));
    expect(kept.filter(({ reason }) => reason === 'release')).toHaveLength(4);
    expect(kept).toHaveLength(12 + 23 + 2 + 4);
  });
});

describe('trouble', () => {
  test('a full disk refuses the change in words, keeps what was typed, and harms nothing', async () => {
    const { director, desk, store, stored } = await openSite(aTournament());
    const names = Array.from({ length: 300 }, (_, index) => `Invented ${index}x`).join('\n');
    await readPragma(store.database, 'max_page_count = 1');
    const page = await director.submit(`${desk}/players`, 'paste', { names });
    expect([page.status, page.text]).toEqual([503, expect.stringMatching(/The disk is full.*Invented 299x/)]);
    expect((await stored()).players).toHaveLength(7);
    await readPragma(store.database, 'max_page_count = 100000');
    expect((await director.submit(`${desk}/players`, 'paste', { names })).text).toContain('307 registered');
  });

  test('a database that has turned read-only says so, and its pages are still served', async () => {
    const { director, anyone, desk, site, store } = await openSite(aTournament());
    const send = await director.open(`${desk}/players`, 'add');
    await readPragma(store.database, 'query_only = on');
    expect((await send({ name: 'Latecomer' })).text).toContain('cannot be written to');
    expect((await anyone.fetch(`${site}/standings`)).status).toBe(200);
    await readPragma(store.database, 'query_only = off');
  });

  test('a data folder that cannot be made gets a message', () => {
    const file = join(scratchFolder(), 'file');
    writeFileSync(file, '');
    expect(topboard(['serve', '--data', join(file, 'data'), '--host', '127.0.0.1']).stderr).toContain(
      'cannot be written to',
    );
    expect(asStorageFault(new Error('EROFS: read-only file system'))?.message).toContain(
      'cannot be written to',
    );
  });

  test('a damaged database is left as it is, and a restore sets it aside', () => {
    const folder = folderWith(aTournament({ players: ['Ada'] }));
    const backup = topboard(['backup', '--data', folder]).stdout.trim();
    const damaged = readFileSync(databaseFile(folder)).fill(7, 4096);
    writeFileSync(databaseFile(folder), damaged);
    expect(topboard(['serve', '--data', folder, '--host', '127.0.0.1', '--port', '0']).stderr).toContain(
      'The database is damaged',
    );
    expect(topboard(['restore', '--data', folder]).stdout).toContain(backup);
    const aside = /kept as (.*)\.$/m.exec(topboard(['restore', backup, '--data', folder]).stderr)?.[1] ?? '';
    expect(readFileSync(aside).equals(damaged)).toBe(true);
    expect(namesIn(folder)).toEqual(['Ada']);
  });

  test('a second server on the same folder, or the same port, is told so', async () => {
    const folder = scratchFolder();
    const { port } = await startProduct(folder);
    const second = (data: string, on: number) =>
      topboard(['serve', '--data', data, '--host', '127.0.0.1', '--port', String(on)]);
    expect(second(folder, 0)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('already running'),
    });
    expect(second(scratchFolder(), port)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`Port ${port} is taken`),
    });
  });
});

test('SQLite is Node’s own wherever Node has one, and syncs right through a Mac’s drive', async () => {
  const { database } = await aStore();
  const hasAddon = Object.keys(createRequire(import.meta.url).cache).some((file) => file.includes('sqlite3'));
  expect(hasAddon).toBe(!isBuiltin('node:sqlite'));
  expect([await readPragma(database, 'fullfsync'), await readPragma(database, 'synchronous')]).toEqual([
    1, 2,
  ]);
});
