import { type Accepted, accept, type Problem } from '../../diplomacy/problem.ts';
import { allOf, say } from '../../words/message.ts';
import { isPaidMark, leftOutAsTitle, titleRows } from './bare-layout.ts';
import { EMAIL, nameWithin } from './cells.ts';
import { type Grid, rowProblem, type SheetRow, tidyCell, widthOf } from './grid.ts';

// A list that someone typed, where a comma may turn a name round or begin the next person.

const SURNAME = /^((van|von|de|der|den|du|la|le|di|da|del|dos|mac|mc|st\.?|al|el) )*\p{L}[\p{L}'’-]*$/iu;
const PARTICLE = /^(van|von|de[lnrs]?|du|l[ae]|d[ia]s?|dos|te[nr]?|[ae]l|bin|y)$/;
const LONGEST_LINE = 20_000;
const GIVEN_NAMES = /^\p{L}[\p{L}'’.-]*( \p{L}[\p{L}'’.-]*)?$/u;
const SUFFIX = /^(jr|sr|ii|iii|iv|phd|md)\.?$/i;
const NUMBERED = /^(#?\d+[.):]?|[-*•·]) /;

interface Typed {
  readonly row: SheetRow;
  readonly words: readonly string[];
  readonly emails: readonly string[];
  readonly marks: readonly string[];
}

/** A row for each person, with their address and payment in columns of their own. A spreadsheet's rows are left alone. */
export function untangleNames(grid: Grid, lines: readonly string[], hasHeading: boolean): Accepted<Grid> {
  // A spreadsheet writes no space after its separator.
  const isTyped = ({ number }: SheetRow): boolean =>
    /[,;] /.test(lines[number - 1]?.replace(/"[^"]*"/g, '') ?? '');
  // Under a heading, a comma in quotation marks was meant to stay.
  const isOneColumn = grid.every(
    ({ cells }) => cells.length === 1 && !(hasHeading && cells[0]?.includes(',')),
  );
  if (
    lines.some((line) => /\S\t/.test(line)) ||
    !(isOneColumn || grid.some(isTyped) || isOneLineOfNames(grid))
  )
    return accept(grid);
  const start = hasHeading ? 1 : titleRows(grid);
  const body = grid.slice(start).flatMap((row) => addresseesIn(row, lines[row.number - 1] ?? ''));
  const subtitles = body.filter(({ cells }) => cells.length === 1 && cells[0]?.endsWith(':'));
  const typed = body.filter((row) => !subtitles.includes(row)).map(partsOf);
  const further = typed.flatMap(({ words }) => words.slice(1));
  // Clubs and towns are repeated down a list, and people are not.
  const isTable = new Set(further).size < further.length;
  const warnings = subtitles.map(leftOutAsTitle);
  const rows = typed.flatMap((parts) => {
    const { row, words, emails, marks } = parts;
    const people = isTable ? null : severalIn(parts, typed.length === 1);
    if (people) {
      const message = say('This line was read as {count} people: {names}.', {
        count: people.length,
        names: allOf(people),
      });
      warnings.push(rowProblem(row, 'several-people', message));
      return people.map((name) => ({ ...row, cells: [name] }));
    }
    const [first = '', second = '', ...others] = words;
    const name = nameOf(first, second);
    if (name && !SUFFIX.test(second))
      warnings.push(
        rowProblem(
          row,
          'surname-first',
          say('“{written}” was read as {name}.', { written: `${first}, ${second}`, name }),
        ),
      );
    return [
      {
        ...row,
        cells: [name ?? first, emails.join(' '), marks[0] ?? '', ...(name ? [] : [second]), ...others],
      },
    ];
  });
  const columns = Array.from({ length: widthOf(rows) }, (_, column) => column).filter((column) =>
    rows.some(({ cells }) => cells[column]),
  );
  const packed = rows.map((row) => ({ ...row, cells: columns.map((column) => row.cells[column] ?? '') }));
  return accept([...grid.slice(0, start), ...packed], [...warnings, ...packed.flatMap(oddName)]);
}

/** A mail's line of addressees has a person before each address. */
function addresseesIn(row: SheetRow, line: string): SheetRow[] {
  const people = line
    .slice(0, LONGEST_LINE)
    .replace(/^(to|cc|bcc|à) ?: /i, '')
    .split(/(?<=@[^\s,;]{1,200}[>)])[,;] ?/);
  return people.length > 1 && people.every((person) => !person || EMAIL.test(person))
    ? people.filter(Boolean).map((person) => ({ ...row, cells: [tidyCell(person.replaceAll('"', ''))] }))
    : [row];
}

/** Chats and mail bring greetings and remarks with them. */
function oddName(row: SheetRow): Problem[] {
  const { name } = nameWithin(row.cells[0] ?? '');
  const words = name.split(' ').filter((word) => !PARTICLE.test(word));
  const isMixed =
    words.some((word) => /^\p{Lu}/u.test(word)) && words.some((word) => /^\p{Ll}+$/u.test(word));
  if (
    !isMixed &&
    !/[:+&/]| [-–] |^(hi|hello|dear|thanks|bonjour|salut)\b/i.test(name) &&
    !(words.length > 2 && /\d$/.test(name))
  )
    return [];
  return [
    rowProblem(
      row,
      'odd-name',
      say('“{name}” does not look like one person’s name. Check it, or remove the line.', { name }),
    ),
  ];
}

function isOneLineOfNames([row, another]: Grid): boolean {
  return !another && (row?.cells.every((cell) => cell.includes(' ')) ?? false);
}

function partsOf(row: SheetRow): Typed {
  const parts = row.cells
    .flatMap((cell) => cell.split(/[,;] /))
    .map((part) =>
      part
        .replace(NUMBERED, '')
        .replace(/^"|"(?= |$)/g, '')
        .trim(),
    )
    .filter((part, index) => part && !(index === 0 && /^#?\d+\.?$/.test(part)));
  const emails = parts.filter((part) => EMAIL.test(part) && !part.replace(EMAIL, '').trim());
  const marks = parts.slice(1).filter(isPaidMark);
  return {
    row,
    words: parts.filter((part) => !emails.includes(part) && !marks.includes(part)),
    emails,
    marks,
  };
}

/** Null unless the line is plainly a list: two names could be a player and a club. */
function severalIn({ words, emails, marks }: Typed, isOnlyLine: boolean): string[] | null {
  const last = words.at(-1) ?? '';
  const names = [...words.slice(0, -1), ...last.replace(/^(and|et|&) /, '').split(/ (?:and|et|&) /)];
  if (words.length < 2 || emails.length + marks.length > 0) return null;
  const areFullNames = names.every((name) => /^\p{L}\S* .*\p{L}/u.test(name));
  if (names.length === 2) return isOnlyLine && areFullNames && !SURNAME.test(names[0] ?? '') ? names : null;
  return areFullNames || (isOnlyLine && names.every((name) => /^\p{L}/u.test(name))) ? names : null;
}

/** "Smith, John" is John Smith. Null if the two are not one name. */
function nameOf(first: string, second: string): string | null {
  if (SUFFIX.test(second)) return `${first}, ${second}`;
  const [address = ''] = EMAIL.exec(second) ?? [];
  const given = second.replace(address, '').trim();
  return SURNAME.test(first) && GIVEN_NAMES.test(given) ? `${given} ${first} ${address}`.trim() : null;
}
