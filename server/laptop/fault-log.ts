import { appendFileSync, renameSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { newCode } from '../../db/links.ts';
import { installedFile, VERSION } from '../installation.ts';

/** Of each of the two files: the one being written, and the one before. */
const MOST_BYTES = 256 * 1024;
const LONGEST_ENTRY = 8000;
const INSTALLATION_URL = pathToFileURL(installedFile('')).href;

/** E-mail addresses, the tokens of links and sign-ins, and short codes. */
const SECRET_SHAPES = /[^\s@"'“]+@[^\s@"'”]+|[\w-]{22,}|\b[B-Z2-9]{4}-?[B-Z2-9]{4}\b/g;
const SHORTEST_SECRET = 4;

interface Occasion {
  /** In our own words, such as `POST /p/:token`. Never an address as it was sent. */
  readonly doing: string;
  /** Whatever was sent with the request, in case the error quotes it. */
  readonly sent?: readonly string[];
}

/** What went wrong, in a file that a director can attach to a bug report without reading it first. */
export class FaultLog {
  readonly #file: string;
  readonly #olderFile: string;

  constructor(folder: string) {
    this.#file = join(folder, 'topboard.log');
    this.#olderFile = join(folder, 'topboard.old.log');
  }

  /** Returns its reference. It is written at once, since the process may be about to end. */
  record(error: unknown, { doing, sent = [] }: Occasion): string {
    const reference = newCode().slice(0, 6);
    const heading = `${new Date().toISOString()} ${reference} ${doing} (Topboard ${VERSION}, Node ${process.version}, ${process.platform})`;
    const entry = `${[heading, ...describe(error, sent)].join('\n').slice(0, LONGEST_ENTRY)}\n\n`;
    try {
      const size = statSync(this.#file, { throwIfNoEntry: false })?.size ?? 0;
      if (size + Buffer.byteLength(entry) > MOST_BYTES) renameSync(this.#file, this.#olderFile);
      appendFileSync(this.#file, entry);
    } catch {
      // The disk may be the very thing that went wrong.
      console.error(entry);
    }
    return reference;
  }

  /** Oldest first. */
  async read(): Promise<string> {
    const parts = [this.#olderFile, this.#file].map((file) => readFile(file, 'utf8').catch(() => ''));
    return (await Promise.all(parts)).join('');
  }
}

function describe(error: unknown, sent: readonly string[]): string[] {
  const message = sent
    .filter((text) => text.length >= SHORTEST_SECRET)
    .sort((a, b) => b.length - a.length)
    .reduce((text, secret) => text.replaceAll(secret, '…'), String(error))
    .replace(SECRET_SHAPES, '…')
    .replaceAll(homedir(), '~');
  if (!(error instanceof Error)) return [message];
  const frames = (error.stack ?? '')
    .replace(error.message, '')
    .split('\n')
    .filter((line) => /^\s+at /.test(line));
  return [
    message,
    // A path may hold the director's own name.
    ...frames.map((frame) =>
      frame.replace(INSTALLATION_URL, '').replace(installedFile(''), '').replace(homedir(), '~'),
    ),
    ...(error.cause instanceof Error ? describe(error.cause, sent) : []),
  ];
}
