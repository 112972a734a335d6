import { accept, type Checked, problem, refuse } from '../diplomacy/problem.ts';
import { say } from '../words/message.ts';

/** What Excel saves "CSV" in, on Windows and on a Mac, in the countries whose headings we read. */
const WESTERN_ENCODINGS = ['windows-1252', 'macintosh'];

/** A symbol inside a word, or a capital after a small letter: the marks of a wrong decoding. */
const ODDITY =
  /\p{L}[^\p{L}\p{ASCII}\s’‘“”–—…«»·°º]|[^\p{L}\p{ASCII}\s‘’“”„–—«»¿¡•·€£]\p{L}|\p{Ll}(?!\p{ASCII})\p{Lu}|\p{Ll}[–—‘“]\p{Ll}|[\x80-\x9f]/gu;

/** Reads UTF-8 and UTF-16, and failing those guesses at a Western encoding, with a warning. */
export function decodeText(bytes: Uint8Array): Checked<string> {
  const wide = wideEncodingOf(bytes);
  if (wide) return accept(new TextDecoder(wide).decode(bytes));
  try {
    return accept(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    return decodeLegacy(bytes);
  }
}

function wideEncodingOf(bytes: Uint8Array): string | null {
  const [first, second, third, fourth] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && fourth === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (second && first === 0 && third === 0)) return 'utf-16be';
  return null;
}

function decodeLegacy(bytes: Uint8Array): Checked<string> {
  // Streaming avoids a shortcut in some Node versions that reads windows-1252 as Latin-1.
  const readings = WESTERN_ENCODINGS.map((encoding) =>
    new TextDecoder(encoding).decode(bytes, { stream: true }),
  );
  const oddities = (text: string): number => text.match(ODDITY)?.length ?? 0;
  const [text = ''] = readings.sort((a, b) => oddities(a) - oddities(b));
  // No Western name has four accented letters running; and "Ã©" is UTF-8 mixed into the same file.
  const garbled = /\P{ASCII}{4}|Ã[\x80-¿]/u.exec(text) ?? new RegExp(ODDITY.source, 'u').exec(text);
  if (garbled) {
    const line = text.slice(0, garbled.index).split(/\r\n?|\n/).length;
    return refuse(
      'unknown-encoding',
      'file',
      say(
        'Line {line} has letters in an encoding that Topboard does not recognise. Save it again as “CSV UTF-8” or as XLSX.',
        { line },
      ),
    );
  }
  return accept(text, [
    problem(
      'guessed-encoding',
      'file',
      say('This file is not UTF-8, so it was read as Western European. Check the names that have accents.'),
    ),
  ]);
}
