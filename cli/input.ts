import { createReadStream } from 'node:fs';
import { parse } from 'node:path';
import { STANDARD } from '../diplomacy/standard.ts';
import { decodeText } from '../formats/text.ts';
import { parseTournamentFile } from '../formats/tournament-file/parse.ts';
import type { Archive } from '../tournament/archive.ts';
import { bareArchive } from '../tournament/archive.ts';
import { tidyText } from '../tournament/validity/faults.ts';
import { Complaint, fileComplaint, orComplain } from './complaint.ts';

const MOST_MEGABYTES = 256;

/** `-` is standard input. */
export async function readInput(file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MOST_MEGABYTES * 2 ** 20) break;
    }
  } catch (error) {
    throw fileComplaint(file, error);
  }
  if (size > MOST_MEGABYTES * 2 ** 20)
    throw new Complaint(
      `${file}: This file is over ${MOST_MEGABYTES} MB, which is more than Topboard reads. Check that it is the right one.`,
    );
  return Buffer.concat(chunks);
}

export async function readText(file: string): Promise<string> {
  return decodeText(await readInput(file)).text;
}

/** A tournament file, or a sheet as a tournament that is named after its file. */
export async function readArchiveFile(file: string): Promise<Archive & { isPlayerList: boolean }> {
  const bytes = await readInput(file);
  const opening = String.fromCharCode(...bytes.subarray(0, 200)).replace(/[^!-~]/g, '');
  if (/^[{[]/.test(opening) || /\.json$/i.test(file)) {
    return {
      ...orComplain(parseTournamentFile(decodeText(bytes).text), file),
      isPlayerList: false,
    };
  }
  const { readSheetUnaided, tournamentOfSheet } = await import('../formats/sheets/as-tournament.ts');
  const sheet = orComplain(await readSheetUnaided(bytes, STANDARD), file);
  const name = (file !== '-' && tidyText(parse(file).name).slice(0, 100)) || 'Imported tournament';
  return {
    ...bareArchive(orComplain(tournamentOfSheet(sheet, name), file)),
    isPlayerList: sheet.boards.length === 0,
  };
}
