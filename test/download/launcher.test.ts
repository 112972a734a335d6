// What `scripts/try-download.mjs` leaves out. The browser is a stand-in, as only Linux allows.
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test, vi } from 'vitest';
import { databaseFile } from '../../db/data-file.ts';
import { lockFolder } from '../../db/server-lock.ts';
import { aTournament } from '../builders.ts';
import { folderWith, scratchFolder, startProduct, topboard } from '../product.ts';
import { Visitor } from '../site.ts';

async function doubleClick(data: string) {
  const tools = scratchFolder();
  writeFileSync(join(tools, 'xdg-open'), '#!/bin/sh\n', { mode: 0o755 });
  const args = ['dist/launcher.js', '--data', data, '--host', '127.0.0.1'];
  const { stdout } = await promisify(execFile)(process.execPath, args, { env: { PATH: tools } });
  return new URL(/http:\S+/.exec(stdout)[0]);
}

describe.runIf(process.platform === 'linux')('a double-click', { timeout: 60_000 }, () => {
  test('sets a damaged database aside, and offers the backup', async () => {
    const data = folderWith(aTournament());
    topboard(['backup', '--data', data]);
    writeFileSync(databaseFile(data), 'not a database, and long enough to be read as one'.repeat(50));
    const page = await doubleClick(data);
    const director = new Visitor(page.origin);
    const { text } = await director.fetch(page.pathname + page.search);
    const passphrase = 'three long words';
    const desk = await director.submit(page.pathname, 'set-passphrase', {
      passphrase,
      again: passphrase,
      recover: 'yes',
    });
    await director.submit('/director/quit', 'quit');
    expect(text).toContain('The database was damaged');
    expect(desk.text).toContain('Test Open');
    expect(readdirSync(data).filter((name) => /^damaged-\d+\.db$/.test(name))).toHaveLength(1);
    // It lets go of the folder last, after its parting backup.
    await (await vi.waitFor(() => lockFolder(data), { timeout: 20_000 }))();
  });

  test('leads to quitting, while another version has the folder', async () => {
    const data = scratchFolder();
    const { port } = await startProduct(data);
    const file = join(data, 'last-served.json');
    writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), version: '0.0.1' }));
    expect((await doubleClick(data)).href).toBe(`http://127.0.0.1:${port}/director/quit?replaced`);
  });

  test('says in each language why it cannot start', async () => {
    const file = join(scratchFolder(), 'a file');
    writeFileSync(file, '');
    await expect(doubleClick(file)).rejects.toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/data folder cannot be written to[\s\S]*dossier de données/),
    });
  });
});
