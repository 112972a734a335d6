// Runs the built `topboard` command, as a user would.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { formatTournamentFile } from '../formats/tournament-file/format.ts';
import { bareArchive } from '../tournament/archive.ts';
import type { Tournament } from '../tournament/tournament.ts';

const BIN = fileURLToPath(new URL('../dist/topboard.js', import.meta.url));

/** An empty folder that goes when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'topboard-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export function scratchFile(name: string, contents: string | Uint8Array) {
  const file = join(scratchFolder(), name);
  writeFileSync(file, contents);
  return file;
}

export function topboard(args: string[], input = '', nodeOptions: string[] = []) {
  return spawnSync(process.execPath, [...nodeOptions, BIN, ...args], {
    input,
    encoding: 'utf8',
    timeout: 60_000,
    maxBuffer: 2 ** 26,
  });
}

/** A new data folder that holds the tournament. */
export function folderWith(tournament: Tournament) {
  const folder = scratchFolder();
  const imported = topboard(['import', '-', '--data', folder], formatTournamentFile(bareArchive(tournament)));
  if (imported.status !== 0) throw new Error(imported.stderr);
  return folder;
}

/** Serves a folder on loopback until the test ends, or until `stop`. */
export async function startProduct(folder: string, port = 0, flags: string[] = []) {
  const child = spawn(
    process.execPath,
    [
      BIN,
      'serve',
      '--data',
      folder,
      '--host',
      '127.0.0.1',
      '--port',
      String(port),
      ...flags,
      // With no PATH it finds nothing by which to keep the tester's own machine awake.
    ],
    { env: { ...process.env, PATH: '' } },
  );
  const exited = once(child, 'exit');
  const stop = async () => {
    child.kill('SIGKILL');
    await exited;
  };
  onTestFinished(stop);
  const printed = { output: '', errors: '' };
  child.stderr.on('data', (chunk) => {
    printed.errors += chunk;
  });
  await new Promise((resolve, reject) => {
    child.stdout.on('data', (chunk) => {
      printed.output += chunk;
      if (printed.output.includes('Ctrl+C')) resolve(null);
    });
    exited.then(() => reject(new Error(`Topboard did not start: ${printed.errors}`)));
  });
  return {
    port: Number(/127\.0\.0\.1:(\d+)/.exec(printed.output)?.[1]),
    setupPath: /\/setup\/\S+/.exec(printed.output)?.[0] ?? '',
    printed,
    /** As when its terminal goes: nothing reads its output any more, and the signal comes twice. */
    async closeWindow(signal: NodeJS.Signals) {
      child.stdout.destroy();
      child.stderr.destroy();
      child.kill(signal);
      setTimeout(() => child.kill(signal), 5);
      return (await exited)[0];
    },
    stop,
  };
}
