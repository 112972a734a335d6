import { execFile } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

/** The same path holds from `db/` and from the built `dist/`. */
const PROBER = fileURLToPath(new URL('../dist/prober.js', import.meta.url));
const PATIENCE_MS = 5000;

/** In bytes, or null if a file cannot be written there. Another process tries, since a drive may hang. */
export function freeSpaceIn(folder: string): Promise<number | null> {
  const options = { timeout: PATIENCE_MS, killSignal: 'SIGKILL', windowsHide: true } as const;
  return Promise.race([
    new Promise<number | null>((resolve) => {
      execFile(process.execPath, [PROBER, folder], options, (error, free) =>
        resolve(error ? null : Number(free)),
      );
    }),
    pause(PATIENCE_MS, null, { ref: false }),
  ]);
}
