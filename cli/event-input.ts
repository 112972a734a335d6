// The files that `preview`, `import` and `standings` are given.

import { basename, parse } from 'node:path';
import type { GivenFile } from '../formats/given-file.ts';
import { withSheet } from '../formats/sheets/as-tournament.ts';
import { usualAssumptions } from '../formats/sheets/seat-record.ts';
import { type Archive, bareArchive } from '../tournament/archive.ts';
import { freeSlug } from '../tournament/setup/create.ts';
import { newTournament } from '../tournament/tournament.ts';
import { tidyText } from '../tournament/validity/faults.ts';
import { orComplain } from './complaint.ts';
import { readInput } from './input.ts';

export interface EncodingOption {
  readonly encoding?: string;
}

export async function readFiles(paths: readonly string[]): Promise<GivenFile[]> {
  return Promise.all(paths.map(async (path) => ({ name: basename(path), bytes: await readInput(path) })));
}

/** JSON or a web page, in any encoding, and so no sheet. */
export function isDocument({ name, bytes }: GivenFile): boolean {
  const opening = String.fromCharCode(...bytes.subarray(0, 200)).replace(/[^!-~]/g, '');
  return /^([{<]|\[[[{"\]])/.test(opening) || /\.(json|html?)$/i.test(name);
}

/** A tournament file, a DipTV event, or sheets as a tournament that is named after the first. */
export async function archiveIn(
  files: readonly GivenFile[],
  { encoding }: EncodingOption,
): Promise<Archive & { isPlayerList: boolean }> {
  const first = files[0]?.name ?? '-';
  if (files.some(isDocument)) {
    const { readEventFiles } = await import('../formats/event-files.ts');
    const read = orComplain(readEventFiles(files, encoding), files.length === 1 ? first : '');
    if (read.encoding)
      warnOfEncoding(
        first,
        read.encoding,
        read.archive.tournament.players.map(({ name }) => name),
      );
    return { ...read.archive, isPlayerList: false };
  }
  const { interpretSheet } = await import('../formats/sheets/interpret.ts');
  const title = (first !== '-' && tidyText(parse(first).name).slice(0, 100)) || 'Imported tournament';
  let tournament = newTournament(freeSlug(title, []), title);
  for (const { name, bytes } of files) {
    const read = orComplain(
      await interpretSheet({ given: bytes, assumed: usualAssumptions(tournament), encoding }),
      name,
    );
    if (read.encoding) warnOfEncoding(name, read.encoding, read.accented);
    tournament = orComplain(withSheet(tournament, orComplain(read.sheet, name)), name);
  }
  return { ...bareArchive(tournament), isPlayerList: tournament.rounds.length === 0 };
}

function warnOfEncoding(file: string, encoding: string, texts: readonly string[]): void {
  const samples = texts.filter((text) => /[^ -~]/.test(text)).slice(0, 6);
  console.error(
    `warning: ${file}: This file is not Unicode, and was read as ${encoding} (${samples.join(', ')}). If the accents are wrong, name another with --encoding.`,
  );
}
