import { foldName } from '../../diplomacy/names.ts';
import type { Power, Variant } from '../../diplomacy/variant.ts';
import { fullNamesOf } from './cells.ts';

// One seat in a line of plain text: "France (Ada Invented): 11; 43.8 points", "Ada Invented France 11".

export interface SeatLine {
  readonly power: Power;
  readonly player: string;
  readonly centres: string;
  readonly score: string;
  readonly year: string;
  readonly outcome: string;
  /** Whatever else the line holds. */
  readonly note: string;
  /** The numbers that open the line. */
  readonly leading: readonly string[];
}

export interface PowerWord {
  readonly power: Power;
  readonly before: string;
  readonly after: string;
}

const LONGEST_NAME = 6;
const LEADING = /^(?:[-*•·#(\s]*\d{1,3}(?:st|nd|rd|th)?(?!\.?\d)[-.):=,;|\s]+){0,3}/;
const SCORE = /(-?\d+(?:[.,]\d+)?) ?(?:points?|pts?|punkte)\b\.?/i;
const CENTRES = /\b(\d\d?) ?(?:supply )?(?:cent(?:re|er)s?|scs?|dots?|zentren)\b/i;
const OUT =
  /(?<!\p{L})(?:[eé]limin\p{L}*|elim|out)\b\.?(?: in| en)?[ :]*(?:[sfw]|fall |spring )?['’]?(\d{4}|\d\d(?!\d))?/iu;
const YEAR = /(?<![\d.])(?:in |en )?([12]\d{3})(?![\d]|\.\d)/;
const OUTCOME =
  /[-–(,;:\d\t] ?((?:\d[- ]way )?draw|drew|win|winner|won|solo|nulle|victoire|survived|board top)\b/i;
const FILLER =
  /\b((was )?played by|(finished|ended) (with|on)|with(?= \d)|\d(st|nd|rd|th)( place)?)\b|\d+ ?(->|→|=>)/gi;
const BREAK = /[,;:|()[\]\t=]|(?<!\p{L})[-–—]|[-–—](?!\p{L})/u;

/** The powers by every word for them, and by the first three letters of their own names. */
export function powersByWord({ sides }: Variant): ReadonlyMap<string, Power> {
  return new Map(
    sides.flatMap((side) =>
      [...fullNamesOf(side), foldName(side.name).slice(0, 3), foldName(side.letter)].map((word) => [
        word,
        side.id,
      ]),
    ),
  );
}

/** Each place where the line names a power. A single letter does so only as "F:" at the start. */
export function powerWordsIn(line: string, powers: ReadonlyMap<string, Power>): PowerWord[] {
  const words = [...line.matchAll(/\p{L}+/gu)];
  const found: PowerWord[] = [];
  let end = 0;
  for (const [index, { index: start }] of words.entries()) {
    for (const last of [words[index + 1], words[index]]) {
      const text = last && start >= end ? line.slice(start, last.index + last[0].length) : '';
      const power = powers.get(foldName(text));
      if (!power || (text.length === 1 && !(index === 0 && /^ ?[-–:\t]/.test(line.slice(start + 1)))))
        continue;
      end = start + text.length;
      found.push({ power, before: line.slice(0, start), after: line.slice(end) });
    }
  }
  return found;
}

/** Null for a sentence that only speaks of the power. */
export function seatLineOf({ power, before, after }: PowerWord): SeatLine | null {
  const [opening = ''] = LEADING.exec(before) ?? [];
  let rest = `${before.slice(opening.length).replace(/\b(as|playing)\s*$/i, '')}|${after}`;
  rest = rest.replace(FILLER, '|');
  const take = (pattern: RegExp): string | undefined => {
    const match = pattern.exec(rest);
    if (!match) return undefined;
    const kept = pattern === OUTCOME ? match[0].charAt(0) : '';
    rest = `${rest.slice(0, match.index)}${kept}|${rest.slice(match.index + match[0].length)}`;
    return match[1] ?? '';
  };
  const [score, centres, out, year, outcome = ''] = [SCORE, CENTRES, OUT, YEAR, OUTCOME].map(take);
  // A comma between digits is a decimal one, unless commas are what the line is cut by.
  const parts = (/\D,|,\D/.test(rest) ? rest : rest.replace(/(\d),(\d)/g, '$1.$2'))
    .replace(/([:;] ?\d+) (?=\p{L})/u, '$1|')
    .split(BREAK)
    .map((part) =>
      part
        .trim()
        .replace(/^[*•·_]+|[*_]+$|(?<=\d|^)\.$/g, '')
        .trim(),
    )
    .filter(Boolean);
  const [first = '', second = '', ...later] = parts.filter((part) => /\p{L}/u.test(part));
  const isTurned =
    rest.includes(`${first}, ${second}`) && /^\p{Lu}\S+ \p{Lu}\S+$/u.test(`${first} ${second}`);
  const [written, others] = isTurned
    ? [`${second} ${first}`, later]
    : [first, [second, ...later].filter(Boolean)];
  const apart = parts.filter((part) => !/\p{L}/u.test(part)).flatMap((part) => part.split(' '));
  const isCounted = centres !== undefined || apart.length > 0;
  const [attached = ''] = (isCounted ? null : /(?<= )[\d. ]+$|^\d\d? /.exec(written)) ?? [];
  const player = written.replace(attached, '').trim();
  const figures = [...attached.split(' '), ...apart].filter((figure) => /\d/.test(figure));
  if (player.split(' ').length > LONGEST_NAME || (!isCounted && (others.length > 0 || !player))) return null;
  // A run of counts is one for each year. Two numbers are a count and a score.
  const wholes = centres === undefined ? figures.filter((figure) => /^\d+$/.test(figure)) : [];
  const earlier = wholes.length > 2 ? figures.splice(0, wholes.length - 1) : [];
  const whole = wholes.length > 0 ? figures.findIndex((figure) => /^\d+$/.test(figure)) : -1;
  return {
    power,
    player,
    centres: centres ?? figures[whole] ?? (out === undefined ? '' : '0'),
    score: score ?? figures.find((_, index) => index !== whole) ?? '',
    year: out || year || '',
    outcome,
    note: [...others, ...earlier].join(' '),
    leading: opening.match(/\d+/g) ?? [],
  };
}
