import { isAscii } from 'node:buffer';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** Given more to choose from, the detector misreads short lists of Western names. */
const DETECTED = ['utf-8', 'utf-16', 'utf-16le', 'utf-16be', 'windows-1252', 'macroman'];

export interface Decoded {
  readonly text: string;
  /** Such as `utf-8` or `windows-1252`. */
  readonly encoding: string;
}

/** The detector's model takes 50 MB and keeps it, so the server calls this only in its worker thread. */
export function decodeText(bytes: Uint8Array, chosen: string | null = null): Decoded {
  const options = { includeEncodings: DETECTED, maxBytes: bytes.length + 1 };
  const encoding = (chosen ?? chardet.detect(bytes, options).encoding ?? 'utf-8').toLowerCase();
  return { text: iconv.decode(bytes, encoding), encoding };
}

/** `chosen` overrules the guess only for a file that is not Unicode, and `encoding` is null for any other. */
export function decodeFile(
  bytes: Uint8Array,
  chosen: string | null,
): { text: string; encoding: string | null } {
  const guessed = decodeText(bytes);
  if (guessed.encoding.startsWith('utf') || isAscii(bytes)) return { text: guessed.text, encoding: null };
  return chosen ? decodeText(bytes, chosen) : guessed;
}
