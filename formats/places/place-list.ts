// A pasted list of an event's places. Whatever had to be assumed comes back as a warning.
import {
  accept,
  type Checked,
  type Problem,
  problem,
  type Refusal,
  refuse,
} from '../../diplomacy/problem.ts';
import { LIMITS } from '../../tournament/validity/faults.ts';
import { type Message, ordinal, say } from '../../words/message.ts';
import { parseDecimal } from '../sheets/cells.ts';
import { linesOf } from '../sheets/delimited.ts';
import { type PlaceRow, placeRows } from './place-rows.ts';

export interface ListedPlace {
  /** Equals share one (1, 2, 2, 4). */
  readonly place: number;
  readonly name: string;
  /** What else its line held, which is not used. */
  readonly rest: string;
}

type Placed = Omit<PlaceRow, 'place'> & ListedPlace;

const FIELD = 'pasted';
const MOST_LINES = 500;
const LONGEST_LINE = 1000;
const TITLE = /:$|\b(19|20)\d\d\b(?![.,]\d)|\b(results|standings|rankings?|résultats|classement)\b/i;
const NEXT_PLACE = /(?:^|[ ,;])\d{1,3}(?:[.)=]|st|nd|rd|th) ?\p{Lu}/u;
const ODD_NAME = /[\d;&/+@|?\ufffd]| (and|et) |Ã\P{L}/u;

/** Best first. */
export function readPlaceList(text: string): Checked<ListedPlace[]> {
  const lines = linesOf(text);
  if (lines.filter(Boolean).length > MOST_LINES || lines.some(({ length }) => length > LONGEST_LINE)) {
    const message = say(
      'This is too long for a list of places. Paste {most} lines at most, with one player on each.',
      { most: MOST_LINES },
    );
    return refuse('too-long', FIELD, message);
  }
  const rows = withTitles(placeRows(lines));
  const entries = rows.filter(({ kind }) => kind === 'entry');
  if (entries.length === 0)
    return refuse(
      'no-places',
      FIELD,
      say('There are no players here. Paste one on each line, the winner first.'),
    );
  const fault = entries.map(nameRefusal).find(Boolean);
  if (fault) return fault;
  const placed = entries.some(({ place }) => typeof place === 'number')
    ? byGivenPlaces(entries)
    : inOrder(entries);
  if (!placed.ok) return placed;
  return accept(
    placed.value.map(({ place, name, rest }) => ({ place, name, rest })),
    [
      ...rows.flatMap(rowWarnings),
      ...splitNameWarnings(entries),
      ...commaWarnings(entries),
      ...placed.warnings,
    ],
  );
}

/** Once, since a list that puts surnames first has one on every line. */
function commaWarnings(entries: readonly PlaceRow[]): Problem[] {
  const row = entries.find(({ name }) => name.includes(','));
  if (!row) return [];
  return [
    at(
      row,
      'comma',
      say(
        'A name with a comma, such as “{name}”, is read as one name. If a club or another player follows the comma, remove that part.',
        { name: row.name },
      ),
    ),
  ];
}

/** With no heading, a column of surnames cannot be told from one of clubs. */
function splitNameWarnings(entries: readonly PlaceRow[]): Problem[] {
  if (!entries.every(({ name, rest }) => !name.includes(' ') && /^\p{L}/u.test(rest))) return [];
  return [
    problem(
      'split-names',
      FIELD,
      say(
        'Each name is a single word. If the names fill two columns, put the headings “First name” and “Last name” above them.',
      ),
    ),
  ];
}

/** Lines above the first place are titles. In a list of bare names, only those that look like one are. */
function withTitles(rows: readonly PlaceRow[]): PlaceRow[] {
  const firstPlace = rows.findIndex(({ kind, place }) => kind === 'entry' && typeof place === 'number');
  const looksTitled = ({ kind, text, name, rest }: PlaceRow): boolean =>
    kind !== 'entry' || (TITLE.test(text) && (TITLE.test(name) || rows.at(-1)?.rest === '' || rest === ''));
  const start = firstPlace < 0 ? rows.findIndex((row) => !looksTitled(row)) : firstPlace;
  // If the numbers start lower down, a line above them may be the winner's.
  if (firstPlace >= 0 && rows[firstPlace]?.place !== 1 && !rows.slice(0, start).every(looksTitled))
    return [...rows];
  return rows.map((row, index) => (index < start && row.kind === 'entry' ? { ...row, kind: 'title' } : row));
}

function nameRefusal(row: PlaceRow): Refusal | null {
  const { text, name, rest } = row;
  if (!/^[^\d]*\p{L}/u.test(name) || name.length > LIMITS.nameLength || row.place === 0)
    return refusal(
      row,
      'unreadable',
      say('“{text}” cannot be read as a place and a name. Write it like “3. Ada Okoro”, or remove it.', {
        text,
      }),
    );
  if (NEXT_PLACE.test(rest) || NEXT_PLACE.test(name))
    return refusal(
      row,
      'several-places',
      say('“{text}” seems to hold several places. Put each player on a separate line.', { text }),
    );
  return null;
}

function rowWarnings(row: PlaceRow): Problem[] {
  const { kind, text, name } = row;
  if (kind === 'title') return [at(row, 'title', say('“{text}” was left out, as a title.', { text }))];
  if (kind === 'nameless-heading')
    return [
      at(
        row,
        kind,
        say(
          'No column has the heading “Name”, so the first one with words was taken for the names. Check them.',
        ),
      ),
    ];
  if (kind === 'unranked')
    return [at(row, 'unranked', say('{name} has no place, and was left out.', { name }))];
  if (kind !== 'entry' || !ODD_NAME.test(name)) return [];
  return [
    at(
      row,
      'odd-name',
      say('“{name}” does not look like one person’s name. Check it, or remove the line.', { name }),
    ),
  ];
}

function inOrder(entries: readonly PlaceRow[]): Checked<Placed[]> {
  const placed: Placed[] = [];
  for (const [index, row] of entries.entries())
    placed.push({ ...row, place: (row.place === 'tie' && placed.at(-1)?.place) || index + 1 });
  const warnings = [
    problem(
      'in-order',
      FIELD,
      say('No line has a place, so the first is the winner and the rest follow in order.'),
    ),
  ];
  const scores = entries.map(
    ({ rest }) => parseDecimal(rest.split(' ').at(-1)?.replace(/[()]/g, '') ?? '') ?? Number.NaN,
  );
  const notLower = placed.find(
    ({ isJoint }, index) => !isJoint && (scores[index] ?? Number.NaN) >= (scores[index - 1] ?? Number.NaN),
  );
  if (notLower)
    warnings.push(
      at(
        notLower,
        'scores-not-falling',
        say(
          'The number after {name} is no lower than the one above. If the order is wrong or there is a tie, start each line with its place.',
          { name: notLower.name },
        ),
      ),
    );
  return accept(placed, warnings);
}

function byGivenPlaces(entries: readonly PlaceRow[]): Checked<Placed[]> {
  const placed: Placed[] = [];
  const warnings: Problem[] = [];
  for (const row of entries) {
    const sharesAbove = row.place === 'tie' || (row.place === null && row.hasBlankPlace);
    const place = sharesAbove ? placed.at(-1)?.place : row.place;
    if (typeof place !== 'number')
      return refusal(
        row,
        'no-place',
        say('“{text}” has no place, though other lines do. Give it one, or remove it.', { text: row.text }),
      );
    if (row.place === null)
      warnings.push(
        at(
          row,
          'blank-place',
          say('{name} has no place, and was read as sharing the one above.', { name: row.name }),
        ),
      );
    placed.push({ ...row, place });
  }
  const early = placed.find(({ place }, index) => place < (placed[index - 1]?.place ?? 0));
  if (early)
    warnings.push(
      at(
        early,
        'out-of-order',
        say('The places are not in order. Check that the numbers are places, and not scores.'),
      ),
    );
  const ranked = withRoomForTies(placed.toSorted((a, b) => a.place - b.place));
  return ranked.ok
    ? accept(ranked.value, [...warnings, ...ranked.warnings, ...gapWarnings(ranked.value)])
    : ranked;
}

/** Two who share 2nd fill 3rd too. A list that never leaves such room (1, 2, 2, 3) is numbered again. */
function withRoomForTies(sorted: readonly Placed[]): Checked<Placed[]> {
  const firstWith = (place: number): number => sorted.findIndex((row) => row.place === place);
  for (const [index, row] of sorted.entries()) {
    const above = sorted[index - 1]?.place ?? row.place;
    const free = above + index - firstWith(above);
    if (row.place === above || row.place >= free) continue;
    const values = { name: row.name, given: ordinal(row.place), free: ordinal(free) };
    if (sorted.some(({ place }, at) => place - (sorted[at - 1]?.place ?? 0) > 1))
      return refusal(
        row,
        'place-taken',
        say(
          '{name} is {given}, but after the tie above, the next place is {free}. Correct the places.',
          values,
        ),
      );
    return accept(
      sorted.map((other) => ({ ...other, place: firstWith(other.place) + 1 })),
      [
        at(
          row,
          'renumbered',
          say(
            'After the tie above, {name} is {free} and not {given}. The later places were moved down too.',
            values,
          ),
        ),
      ],
    );
  }
  return accept([...sorted]);
}

function gapWarnings(sorted: readonly Placed[]): Problem[] {
  const equals = (place: number): number => sorted.filter((row) => row.place === place).length;
  const warnings = sorted
    .filter(({ isJoint, place }) => isJoint && equals(place) === 1)
    .map((row) =>
      at(
        row,
        'lone-tie',
        say('{name} is marked as tied, but nobody else has that place. They will get its full points.', {
          name: row.name,
        }),
      ),
    );
  const missing = sorted.findIndex(({ place }, index) => place > index + 1);
  if (missing >= 0)
    warnings.push(
      problem(
        'gap',
        FIELD,
        say('Nobody is {place}. Check that no line is missing. The places stay as they were given.', {
          place: ordinal(missing + 1),
        }),
      ),
    );
  if (sorted.length > 2 && equals(1) === sorted.length)
    warnings.push(problem('all-first', FIELD, say('Everyone is in first place. Check the numbers.')));
  return warnings;
}

function at({ line }: Pick<PlaceRow, 'line'>, code: string, message: Message): Problem {
  return problem(code, FIELD, say('Line {line}: {problem}', { line, problem: message }));
}

function refusal(row: Pick<PlaceRow, 'line'>, code: string, message: Message): Refusal {
  return { ok: false, problem: at(row, code, message) };
}
