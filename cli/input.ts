import { createReadStream } from 'node:fs';
import { decodeText } from '../formats/text.ts';
import { Complaint, fileComplaint } from './complaint.ts';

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
