// Each folder here holds one invented event as a release wrote it. Those files never change.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { formsOn } from '../../bench/forms.ts';
import { databaseFile } from '../../db/data-file.ts';
import { parseTournamentFile } from '../../formats/tournament-file/parse.ts';
import { scratchFolder, topboard } from '../product.ts';
import { openSite } from '../site.ts';

const SLUG = 'invented-sample';
const DESK = `/director/t/${SLUG}`;
const RELEASES = readdirSync(new URL('.', import.meta.url)).filter((name) => /^\d+$/.test(name));

describe.each(RELEASES)('format %s', (release) => {
  const saved = (name: string) => readFileSync(new URL(`${release}/${name}`, import.meta.url));
  const { format: _, ...facts } = JSON.parse(saved('tournament.json').toString());

  async function expectWhole({ director, anyone }: Awaited<ReturnType<typeof openSite>>) {
    expect(JSON.parse((await director.fetch(`${DESK}/files/tournament`)).html)).toMatchObject(facts);
    const standings = await anyone.fetch(`/api/v1/tournaments/${SLUG}/standings`);
    expect(JSON.parse(standings.html)).toMatchObject(JSON.parse(saved('standings.json').toString()));
  }

  test('its tournament file imports whole', async () => {
    const folder = scratchFolder();
    expect(topboard(['import', '-', '--data', folder], saved('tournament.json').toString()).status).toBe(0);
    await expectWhole(await openSite(undefined, { folder }));
  });

  test('what a file leaves out has the defaults that it had', () => {
    // The code has since renamed a round's `draw`. The file has not.
    const { file } = JSON.parse(saved('defaults.json').toString());
    const { read } = JSON.parse(saved('defaults.json').toString().replaceAll('"draw":', '"seating":'));
    expect(parseTournamentFile(JSON.stringify(file))).toMatchObject({ value: read });
  });

  test('every row in its history is upgraded to the shape of its table, and its latest changes all undo', async () => {
    const folder = scratchFolder();
    writeFileSync(databaseFile(folder), gunzipSync(saved('backup.db.gz')));
    const { store, director } = await openSite(undefined, { folder });
    const tables = await store.database.introspection.getTables();
    const columnsOf = (table: string) =>
      tables
        .find(({ name }) => name === table)
        ?.columns.map(({ name }) => name)
        .slice(1)
        .sort();
    const changes = await store.database
      .selectFrom('change')
      .selectAll()
      .orderBy('revision', 'desc')
      .execute();
    for (const { table, before, after } of changes.flatMap(({ edits }) => JSON.parse(edits))) {
      for (const row of [before, after].filter(Boolean))
        expect(Object.keys(row).sort()).toEqual(columnsOf(table));
    }
    const undoable = changes.filter(({ subject, edits }) => subject.startsWith(SLUG) && edits !== '[]');
    expect(undoable.length).toBeGreaterThan(0);
    for (const { revision } of undoable)
      expect((await director.submit(`${DESK}/history`, 'undo', { revision })).text).toContain('Undid');
  });

  test('its backup restores whole', async () => {
    const site = await openSite();
    const file = new File([gunzipSync(saved('backup.db.gz'))], 'backup.db');
    await site.director.submit('/director/backups', 'upload', { file });
    await expectWhole(site);
  });

  test('its database opens whole, with its league, its links and a history that still undoes', async () => {
    const folder = scratchFolder();
    writeFileSync(databaseFile(folder), gunzipSync(saved('backup.db.gz')));
    const site = await openSite(undefined, { folder });
    const { director, anyone, store } = site;
    await expectWhole(site);
    expect((await anyone.fetch('/series/invented-league')).text).toContain('Invented Bo');
    const link = await store.links.find({ tournament: SLUG, kind: 'player', holder: 'p1' });
    expect((await anyone.fetch(`/p/${link?.token}`)).text).toContain('Invented Ada');

    const [latest] = formsOn((await director.fetch(`${DESK}/history`)).html);
    const revision = /name="revision" value="(\d+)"/.exec(latest?.body ?? '')?.[1] ?? '';
    await director.submit(`${DESK}/history`, latest?.key ?? '', { revision });
    expect((await store.tournaments.read(SLUG))?.players).toHaveLength(facts.players.length - 1);
  });
});
