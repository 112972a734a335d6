// What a careless laptop does to a tournament.

import { spawnSync } from 'node:child_process';
import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { backupFolder } from '../../db/backup-files.ts';
import { parseBackupName } from '../../db/backup-names.ts';
import { databaseFile } from '../../db/data-file.ts';
import { restore } from '../../db/restore.ts';
import { parseTournamentFile } from '../../formats/tournament-file/parse.ts';
import { FaultLog } from '../../server/laptop/fault-log.ts';
import { interestOf } from '../../server/live/topics.ts';
import { DIRECTOR } from '../../tournament/views/audience.ts';
import { aBoard, aTournament } from '../builders.ts';
import { english } from '../english.ts';
import { folderWith, scratchFolder, startProduct, topboard } from '../product.ts';
import { openSite, resultFields, Visitor } from '../site.ts';

const DESK = '/director/t/test-open';
const PASSPHRASE = { passphrase: 'three invented words', again: 'three invented words' };
const LOST = 'the data folder is missing';
const isWindows = process.platform === 'win32';

const reasonsIn = (folder: string) =>
  readdirSync(folder).flatMap((name) => parseBackupName(name)?.reason ?? []);

async function signedInTo({ port, setupPath }: Awaited<ReturnType<typeof startProduct>>) {
  const director = new Visitor(`http://127.0.0.1:${port}`);
  await director.submit(setupPath, 'set-passphrase', PASSPHRASE);
  return director;
}

// Windows does not let an open database be moved or deleted.
describe.runIf(!isWindows)('the data folder goes while running', () => {
  const inPlay = () => aTournament({ rounds: [{ boards: [aBoard()] }] });

  test.each([
    ['deleted', (folder: string) => rmSync(folder, { recursive: true })],
    ['moved', (folder: string) => renameSync(folder, join(scratchFolder(), 'elsewhere'))],
    [
      'replaced by a copy',
      (folder: string) => {
        copyFileSync(databaseFile(folder), join(folder, 'copy'));
        renameSync(join(folder, 'copy'), databaseFile(folder));
      },
    ],
  ])('%s: nothing says saved, the director is told, and everything can be downloaded', async (_, lose) => {
    const site = await openSite(inPlay());
    const { director, anyone, store } = site;
    await director.submit(`${DESK}/players`, 'add', { name: 'Early Bird' });
    const table = await site.link('table', 'b1');
    lose(store.folder);

    const refused = await director.submit(`${DESK}/players`, 'add', { name: 'Latecomer' });
    expect(refused).toMatchObject({ status: 503, text: expect.stringContaining('Nothing was saved') });
    expect(refused.html).toContain('value="Latecomer"');
    expect((await director.submit(`${DESK}/players/p1`, 'revoke-player', { kind: 'player' })).status).toBe(
      503,
    );
    expect((await director.submit('/director/backups', 'make')).status).toBe(503);
    const called = await anyone.submit(table, 'call');
    expect(called.status).toBe(503);
    expect(called.html).not.toContain(store.folder);
    for (const path of ['/director', '/director/backups', DESK, `${DESK}/history`, `${DESK}/boards/b1`])
      expect((await director.fetch(path)).text).toContain(LOST);

    const other = await openSite();
    await restore(other.store, (await director.fetch('/director/rescue')).bytes);
    expect((await other.store.tournaments.read('test-open'))?.players.at(-1)?.name).toBe('Early Bird');
    expect((await other.anyone.fetch(table)).status).toBe(200);
    expect((await anyone.fetch('/director/rescue')).status).toBe(303);
  });

  test('open pages hear of it, the director can still sign in, and moving it back mends it', async () => {
    const { store, services, origin } = await openSite(inPlay());
    await store.signIns.setPassphrase(await store.signIns.offerSetup(), PASSPHRASE.passphrase);
    const [stamp, elsewhere] = [
      services.broadcast.stamps.stamp('test-open', interestOf(DIRECTOR, [])),
      join(scratchFolder(), 'elsewhere'),
    ];
    renameSync(store.folder, elsewhere);
    await expect
      .poll(() => services.broadcast.stamps.stamp('test-open', interestOf(DIRECTOR, [])), { timeout: 10_000 })
      .not.toBe(stamp);
    const director = new Visitor(origin);
    expect((await director.submit('/sign-in', 'sign-in', PASSPHRASE)).text).toContain(LOST);
    renameSync(elsewhere, store.folder);
    const saved = await director.submit(`${DESK}/players`, 'add', { name: 'Latecomer' });
    expect(saved.text).toContain('Registered Latecomer');
    expect(saved.text).not.toContain(LOST);
  });

  test('unplugged, so that not even reading works: what is in memory can be downloaded', async () => {
    const { director, store } = await openSite(inPlay());
    await director.fetch(DESK);
    rmSync(store.folder, { recursive: true });
    const unplugged = vi
      .spyOn(Object.getPrototypeOf(Object.getPrototypeOf(store.database.getExecutor())), 'executeQuery')
      .mockRejectedValue(new Error('SQLITE_IOERR: disk I/O error'));
    onTestFinished(() => unplugged.mockRestore());
    expect(await director.fetch(`${DESK}/history`)).toMatchObject({
      status: 503,
      text: expect.stringContaining(LOST),
    });
    const files = unzipSync((await director.fetch('/director/rescue')).bytes);
    expect(parseTournamentFile(strFromU8(files['test-open.json'] ?? new Uint8Array()))).toMatchObject({
      value: { tournament: inPlay() },
    });
  });
});

test.runIf(!isWindows).each(['SIGHUP', 'SIGINT', 'SIGTERM'] as const)(
  'after %s the one file holds everything, and so does a backup',
  async (signal) => {
    const folder = folderWith(aTournament());
    const product = await startProduct(folder);
    await (await signedInTo(product)).submit(`${DESK}/players`, 'add', { name: 'Latecomer' });
    expect(await product.closeWindow(signal)).toBe(0);
    expect(reasonsIn(backupFolder(folder))).toEqual(['stop']);
    for (const file of [
      databaseFile(folder),
      join(backupFolder(folder), readdirSync(backupFolder(folder))[0] ?? ''),
    ]) {
      const alone = scratchFolder();
      copyFileSync(file, databaseFile(alone));
      expect(topboard(['export', 'test-open', '--data', alone]).stdout).toContain('Latecomer');
    }
  },
);

describe('the database is lost, and there are backups', () => {
  function aFolderThatLost(lose: (file: string) => void) {
    const folder = folderWith(aTournament());
    topboard(['backup', '--data', folder]);
    const newest = topboard(['backup', '--data', folder]).stdout.trim();
    writeFileSync(newest, readFileSync(newest).fill(7, 5000));
    lose(databaseFile(folder));
    return folder;
  }

  test.each([
    ['missing', (file: string) => rmSync(file)],
    ['empty', (file: string) => writeFileSync(file, '')],
  ])('%s: the terminal and the first page say so, and offer the newest good one', async (_, lose) => {
    const folder = aFolderThatLost(lose);
    expect(topboard(['export', 'test-open', '--data', folder]).stderr).toContain('but there are backups');
    const product = await startProduct(folder);
    expect(product.printed.output).toMatch(/but there are backups.*holds Test Open/);
    const director = new Visitor(`http://127.0.0.1:${product.port}`);
    expect((await director.fetch(product.setupPath)).text).toContain('holds Test Open');
    const home = await director.submit(product.setupPath, 'set-passphrase', PASSPHRASE);
    expect(home.text).toMatch(/the backup is restored.*Test Open 7 players/);
    expect(home.text).not.toContain('but there are backups');
  });

  test('the offer stands until something is stored, and deleting a tournament does not bring it', async () => {
    const { director } = await openSite(undefined, { folder: aFolderThatLost((file) => rmSync(file)) });
    const name =
      /name="name" value="(topboard[^"]+)"/.exec((await director.fetch('/director')).html)?.[1] ?? '';
    expect((await director.submit('/director', 'restore', { name })).text).toContain('Restored 1 tournament');
    const emptied = await director.submit(`${DESK}/event`, 'erase', { slug: 'test-open' });
    expect(emptied.text).toContain('Deleted Test Open');
    expect(emptied.text).not.toContain('but there are backups');
  });
});

describe('the second folder', () => {
  test.runIf(!isWindows)('hanging, it holds up nothing, and a notice says that it is behind', async () => {
    const site = await openSite(aTournament({ rounds: [{ state: 'draft', boards: [aBoard()] }] }));
    const { director, store, time } = site;
    const stick = scratchFolder();
    // Writing to a pipe that nobody reads never returns.
    const pipe = join(stick, `${basename(await store.backups.make('asked'))}.partial`);
    expect(spawnSync('mkfifo', [pipe]).status).toBe(0);
    await store.backups.copyTo(stick);

    expect((await director.submit(`${DESK}/rounds/1`, 'release')).text).toContain('Released round 1');
    for (let copy = 0; copy < 5; copy++) await director.submit('/director/backups', 'make');
    await director.submit(`${DESK}/clock`, 'create', {
      end: 'instant',
      at: new Date(Date.now() + 120_000).toTimeString().slice(0, 5),
    });
    time.ahead = 180_000;
    await expect
      .poll(async () => (await site.stored()).rounds[0]?.boards[0]?.timeCalled, { timeout: 10_000 })
      .toBe(true);
    expect((await director.submit(`${DESK}/players`, 'add', { name: 'Latecomer' })).text).toMatch(
      /is not up to date.*not answering.*Registered Latecomer/,
    );
    expect(reasonsIn(stick)).toEqual([]);
  });

  test('unplugged, it says so, and catches up once it is back', async () => {
    const { director, store } = await openSite(aTournament());
    const stick = join(scratchFolder(), 'stick');
    mkdirSync(stick);
    await director.submit('/director/backups', 'second-folder', { folder: stick });
    rmSync(stick, { recursive: true });
    await store.backups.make('release');
    await store.backups.second.settle(30_000);
    expect((await director.fetch(DESK)).text).toMatch(/is not up to date.*plugged in/);
    mkdirSync(stick);
    await store.backups.make('lock');
    await store.backups.second.settle(30_000);
    expect(reasonsIn(stick)).toEqual(['release', 'lock']);
    expect((await director.fetch(DESK)).text).not.toContain('is behind');
  });
});

test('a backup is made when a round is released, when it ends and when the event is locked', async () => {
  const { director, store } = await openSite(
    aTournament({ rounds: [{ state: 'draft', boards: [aBoard()] }] }),
  );
  await director.submit(`${DESK}/rounds/1`, 'release');
  await director.submit(`${DESK}/boards/b1`, 'result', {
    ...resultFields(1907, [5, 5, 5, 5, 5, 5, 4]),
    ending: 'time',
  });
  await store.backups.finished();
  await director.submit(`${DESK}/event`, 'lock', { locked: 'yes' });
  await store.backups.finished();
  const backups = await store.backups.list();
  expect(backups.map(({ reason }) => reason)).toEqual(['lock', 'round-end', 'release']);
  expect(
    english(await Promise.all(backups.slice(0, 2).map((backup) => store.backups.lastChangeIn(backup)))),
  ).toEqual(['Locked the tournament', expect.stringContaining('Recorded board 1-1')]);
});

test('after a restore, what was revoked stays revoked, its replacement works, and later ids stay used', async () => {
  const site = await openSite(aTournament({ rounds: [{ boards: [aBoard()] }] }));
  const { director, anyone, store } = site;
  const [leaked, kept] = [
    await store.apiTokens.issue('test-open', 'Leaked'),
    await store.apiTokens.issue('test-open', 'Kept'),
  ];
  const old = await store.links.find({ kind: 'player', holder: 'p1' });
  const untouched = await site.link('player', 'p2');
  const backup = readFileSync(await store.backups.make('asked'));
  await director.submit(`${DESK}/players/p1`, 'revoke-player', { kind: 'player' });
  await director.submit(`${DESK}/files`, 'revoke-token-0', { name: 'Leaked' });
  await director.submit(`${DESK}/players`, 'add', { name: 'Ann' });
  const replacement = await site.link('player', 'p1');

  await director.submit('/director/backups', 'upload', { file: new File([backup], 'backup.db') });
  const statuses = await Promise.all(
    [`/p/${old?.token}`, replacement, untouched].map(async (path) => (await anyone.fetch(path)).status),
  );
  expect(statuses).toEqual([404, 200, 200]);
  expect((await anyone.submit('/go', 'code', { code: old?.code ?? '' })).text).toContain('not in use');
  expect([
    await store.apiTokens.nameOf('test-open', leaked),
    await store.apiTokens.nameOf('test-open', kept),
  ]).toEqual([null, 'Kept']);
  await director.submit(`${DESK}/players`, 'add', { name: 'Bob' });
  expect((await site.stored()).players.at(-1)).toMatchObject({ id: 'p9', name: 'Bob' });

  // Another laptop learns of the revocations from any later backup.
  const other = await openSite();
  await restore(other.store, readFileSync(await store.backups.make('asked')));
  await restore(other.store, backup);
  expect((await other.anyone.fetch(`/p/${old?.token}`)).status).toBe(404);
});

test('a backup waits for a virus scanner to let go of it', () => {
  const folder = folderWith(aTournament());
  const made = topboard(['backup', '--data', folder], '', ['--require', './test/db/virus-scanner.cjs']);
  expect(made).toMatchObject({ status: 0, stderr: expect.stringMatching(/held open.*held rename/s) });
  expect(readdirSync(backupFolder(folder))).toEqual([basename(made.stdout.trim())]);
});

describe('a bug', () => {
  test('gives a reference, which is in a log that only the director can download and that holds no secret', async () => {
    const site = await openSite(aTournament({ players: [{ email: 'ada@example.org' }] }));
    const link = await site.store.links.find({ holder: 'p1' });
    const send = await site.anyone.open(`/p/${link?.token}`, 'preferences');
    vi.spyOn(site.store.tournaments, 'run').mockRejectedValue(
      new TypeError(`Invented bug with ${link?.token}, ${link?.code}, ada@example.org and “F E T”`),
    );
    const page = await send({ preferences: 'F E T' });
    const reference = /reference: (\w+)/.exec(page.text)?.[1];
    expect([page.status, page.html.includes('/director/log')]).toEqual([500, false]);
    expect((await site.director.submit(`${DESK}/players`, 'add', { name: 'Ann' })).html).toContain(
      '/director/log',
    );

    const { html: log } = await site.director.fetch('/director/log');
    expect(log).toContain(`${reference} POST /p/:token`);
    expect(log).toMatch(/TypeError: Invented bug with …, …, … and “…”\n\s+at .*laptop\.test/);
    for (const secret of [link?.token, link?.code, 'ada@', process.cwd()]) expect(log).not.toContain(secret);
    expect((await site.anyone.fetch('/director/log')).status).toBe(303);
  });

  test('that keeps happening does not fill the disk, and the newest is kept', async () => {
    const folder = scratchFolder();
    const faults = new FaultLog(folder);
    const references = Array.from({ length: 2000 }, () =>
      faults.record(new Error('again '.repeat(200)), { doing: 'A test' }),
    );
    expect(
      readdirSync(folder).reduce((bytes, name) => bytes + statSync(join(folder, name)).size, 0),
    ).toBeLessThanOrEqual(512 * 1024);
    expect(await faults.read()).toContain(references.at(-1));
  });
});
