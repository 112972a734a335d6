// Where the data folder was last served. It is a file, so that any version can read it without the database.

import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { VERSION } from '../server/installation.ts';
import type { PhoneAddress } from '../server/laptop/phone-address.ts';

export interface LastServed {
  /** As the laptop's own browser reaches it. */
  readonly address: string;
  readonly port: number;
  readonly version: string;
}

function fileIn(folder: string): string {
  return join(folder, 'last-served.json');
}

export function servedAt(address: PhoneAddress): LastServed {
  return { address: address.onThisLaptop(), port: address.port, version: VERSION };
}

/** A full disk must not stop the start. */
export async function noteServed(folder: string, address: PhoneAddress): Promise<void> {
  await writeFile(fileIn(folder), JSON.stringify(servedAt(address))).catch(() => {});
}

export function lastServed(folder: string): Promise<LastServed | null> {
  return readFile(fileIn(folder), 'utf8')
    .then((text) => JSON.parse(text))
    .catch(() => null);
}
