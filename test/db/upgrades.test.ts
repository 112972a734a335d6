import { spawnSync } from 'node:child_process';
import { readFileSync, statSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { databaseFile } from '../../db/data-file.ts';
import { connect, schemaVersion } from '../../db/database.ts';
import { journalSubject } from '../../db/journal.ts';
import { MIGRATIONS } from '../../db/migrations/migrations.ts';
import { restore } from '../../db/restore.ts';
import { openStore } from '../../db/store.ts';
import { undoIn } from '../../db/undo.ts';
import { accept } from '../../diplomacy/problem.ts';
import { formatTournamentFile } from '../../formats/tournament-file/format.ts';
import { parseTournamentFile } from '../../formats/tournament-file/parse.ts';
import type { FileStep } from '../../formats/tournament-file/versions.ts';
import { bareArchive } from '../../tournament/archive.ts';
import { newScreen } from '../../tournament/room/screens.ts';
import { removePlayer } from '../../tournament/roster/withdraw.ts';
import type { Rules } from '../../tournament/rules.ts';
import { aBoard, aTournament } from '../builders.ts';
import { folderWith, scratchFolder, startProduct, topboard } from '../product.ts';
import { openSite, TESTER } from '../site.ts';
import { intoThePast, trialMigration } from './trial-migration.ts';

const SLUG = 'test-open';
const SCREENS = journalSubject(SLUG, 'screens');
const WITH_TRIAL = { migrations: [...MIGRATIONS, trialMigration] };

/** A player removed and an announcement changed, both stored in the shapes of the trial's past. */
async function anOldFolder() {
  const folder = folderWith(aTournament({ players: ['Ada', { name: 'Bo', club: 'Invented Club' }] }));
  const store = await openStore(folder);
  const removal = await store.tournaments.run(SLUG, TESTER, (tournament) =>
    removePlayer(tournament, { player: 'p2' }),
  );
  const announce = (announcement: string) =>
    store.screens.write(SCREENS, TESTER, () =>
      accept({
        command: 'set-screens',
        summary: announcement,
        value: [{ ...newScreen('main'), announcement }],
      }),
    );
  await announce('Lunch');
  const tea = await announce('Tea');
  await intoThePast(store.database as never);
  await store.close();
  return {
    folder,
    removal: (removal.ok && removal.value.revision) || 0,
    tea: (tea.ok && tea.value.revision) || 0,
  };
}

describe('a trial migration that adds and renames a column', () => {
  test('brings the rows, the journals and the history along, so older changes still undo', async () => {
    const { folder, removal, tea } = await anOldFolder();
    const store = await openStore(folder, WITH_TRIAL);
    onTestFinished(() => store.close());
    expect(await schemaVersion(store.database)).toBe(MIGRATIONS.length + 1);
    expect((await store.backups.list()).map(({ reason }) => reason)).toEqual(['before-upgrade']);
    expect(await store.screens.read(SCREENS)).toMatchObject([{ announcement: 'Tea' }]);

    expect(await store.tournaments.undo(SLUG, TESTER, removal)).toMatchObject({ ok: true });
    expect(await undoIn(store.screens, SCREENS, TESTER, tea)).toMatchObject({ ok: true });
    const reader = await openStore(folder, WITH_TRIAL);
    onTestFinished(() => reader.close());
    expect((await reader.tournaments.read(SLUG))?.players).toMatchObject([
      { name: 'Ada', club: '', handicap: 0 },
      { name: 'Bo', club: 'Invented Club', handicap: 0 },
    ]);
    expect(await reader.screens.read(SCREENS)).toMatchObject([{ announcement: 'Lunch' }]);
  });

  test('leaves a database that this release refuses, and does not touch', async () => {
    const { folder } = await anOldFolder();
    await (await openStore(folder, WITH_TRIAL)).close();
    const before = readFileSync(databaseFile(folder));
    expect(topboard(['serve', '--data', folder, '--host', '127.0.0.1', '--port', '0'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('written by a newer Topboard'),
    });
    expect(readFileSync(databaseFile(folder)).equals(before)).toBe(true);
  });

  test('killed on the way, has done nothing, and runs whole the next time', async () => {
    const { folder, removal } = await anOldFolder();
    const contents = async () => {
      const database = await connect(databaseFile(folder));
      const read = (table: string) => sql`select * from ${sql.id(table)}`.execute(database);
      const all = [
        await schemaVersion(database),
        ...(await Promise.all(['player', 'journal', 'change', 'setting'].map(read))),
      ];
      await database.destroy();
      return all;
    };
    const before = await contents();
    const program = join(scratchFolder(), 'upgrade.mjs');
    symlinkSync(resolve('node_modules'), join(program, '../node_modules'), 'junction');
    buildSync({
      entryPoints: ['test/db/killed-upgrade.ts'],
      outfile: program,
      bundle: true,
      platform: 'node',
      format: 'esm',
      packages: 'external',
    });
    expect(spawnSync(process.execPath, [program, folder], { timeout: 60_000 }).stderr.toString()).toBe('');
    expect(statSync(`${databaseFile(folder)}-wal`).size).toBeGreaterThan(1_000_000);
    expect(await contents()).toEqual(before);

    const store = await openStore(folder, WITH_TRIAL);
    onTestFinished(() => store.close());
    expect(await store.tournaments.undo(SLUG, TESTER, removal)).toMatchObject({ ok: true });
  });

  test('waits until an older server has left the folder', async () => {
    const folder = folderWith(aTournament());
    await startProduct(folder);
    await expect(openStore(folder, { migrations: [...MIGRATIONS, async () => {}] })).rejects.toThrow(
      'already running',
    );
  });
});

describe('a trial version of the tournament file', () => {
  // In this past, the venue was the `place`, a sit-out got 5 points unless the file said otherwise, and nothing capped a team's games.
  const step: FileStep = {
    up: ({ place, ...file }) => ({
      ...file,
      venue: place,
      rules: { sitOutPoints: 5, ...(file.rules as object) },
    }),
    down: ({ venue, ...file }) =>
      (file.rules as Rules).teamGames === null ? { ...file, place: venue } : null,
  };
  const read = (file: object) => parseTournamentFile(JSON.stringify(file), [step]);
  const written = (rules: Partial<Rules>) =>
    JSON.parse(formatTournamentFile(bareArchive(aTournament({ venue: 'Hall', rules })), [step]));

  test('an old file goes through the step and keeps its own defaults, and may use a new optional field', () => {
    expect(read({ format: 'topboard/1', name: 'Old', place: 'Hall', rules: { teamGames: 3 } })).toMatchObject(
      {
        warnings: [],
        value: { tournament: { venue: 'Hall', rules: { sitOutPoints: 5, teamGames: 3 } } },
      },
    );
    expect(read({ format: 'topboard/2', name: 'New' })).toMatchObject({
      value: { tournament: { rules: { sitOutPoints: 0 } } },
    });
    expect(read({ format: 'topboard/3', name: 'Newer' })).toMatchObject({
      problem: { code: 'newer-format' },
    });
  });

  test('a file is written in the old version unless it uses what changes results, which the old release refuses', () => {
    expect(written({})).toMatchObject({ format: 'topboard/1', place: 'Hall' });
    const capped = written({ teamGames: 3 });
    expect(capped).toMatchObject({ format: 'topboard/2', venue: 'Hall' });
    expect(read(capped)).toMatchObject({ value: { tournament: { rules: { teamGames: 3 } } } });
    expect(parseTournamentFile(JSON.stringify(capped), [])).toMatchObject({
      problem: { code: 'newer-format' },
    });
  });
});

describe('a journal that is damaged', () => {
  test.each([
    ['clocks', 'round-1', { scope: { round: 1 }, plan: null }, 'clocks of Test Open are damaged', 'clock'],
    [
      'screens',
      'main',
      { ...newScreen('main'), show: 'cinema' },
      'screens of Test Open are damaged',
      'screens',
    ],
    ['logo', '0', 42, 'logo of Test Open is damaged', 'print'],
    [
      'games/b1',
      '0',
      { type: 'phase', phase: 'F1950M', orders: {} },
      'recorded game of Test Open is damaged',
      'boards/b1/game',
    ],
  ])(
    '%s: the pages go on without it and say so, and a backup that holds it is refused',
    async (kind, id, entry, words, page) => {
      const folder = folderWith(aTournament({ rounds: [{ boards: [aBoard()] }] }));
      const database = await connect(databaseFile(folder));
      await database
        .insertInto('journal')
        .values({ subject: `${SLUG}/${kind}`, id, position: 0, entry: JSON.stringify(entry) })
        .execute();
      await database.destroy();
      const site = await openSite(undefined, { folder });
      expect(await site.director.fetch(`/director/t/${SLUG}/${page}`)).toMatchObject({
        status: 200,
        text: expect.stringContaining(words),
      });
      for (const path of [`/t/${SLUG}/screens/main`, `/t/${SLUG}/boards/1-1`])
        expect(await site.anyone.fetch(path)).toMatchObject({
          status: 200,
          text: expect.not.stringContaining('damaged'),
        });
      expect(await restore(site.store, readFileSync(await site.store.backups.make('asked')))).toMatchObject({
        problem: { code: 'damaged-backup' },
      });
      expect(topboard(['export', SLUG, '--data', folder]).stderr).toContain(`${SLUG}/${kind} is damaged`);
    },
  );

  test('is replaced by the next change, and the history keeps what was there', async () => {
    const folder = folderWith(aTournament());
    const database = await connect(databaseFile(folder));
    await database
      .insertInto('journal')
      .values({ subject: SCREENS, id: 'main', position: 0, entry: '"garbled"' })
      .execute();
    await database.destroy();
    const { director, store } = await openSite(undefined, { folder });
    expect(
      (await director.submit(`/director/t/${SLUG}/screens`, 'add', { name: 'main' })).text,
    ).not.toContain('damaged');
    const { edits } = await store.database
      .selectFrom('change')
      .select('edits')
      .orderBy('revision', 'desc')
      .executeTakeFirstOrThrow();
    expect(edits).toContain('garbled');
    expect(await restore(store, readFileSync(await store.backups.make('asked')))).toMatchObject({ ok: true });
  });
});
