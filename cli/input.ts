import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { decodeText } from '../formats/text.ts';
import { parseTournamentFile } from '../formats/tournament-file/parse.ts';
import type { Tournament } from '../tournament/tournament.ts';
import { fileComplaint, orComplain } from './complaint.ts';

/** `-` is standard input. */
export async function readInput(file: string): Promise<Uint8Array> {
  try {
    return await (file === '-' ? buffer(process.stdin) : readFile(file));
  } catch (error) {
    throw fileComplaint(file, error);
  }
}

export async function readTournamentFile(file: string): Promise<Tournament> {
  return orComplain(parseTournamentFile(decodeText(await readInput(file))), file);
}
