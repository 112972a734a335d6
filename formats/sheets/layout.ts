import { STANDARD } from '../../diplomacy/standard.ts';
import { parseNamed, parseStatus, parseYesOrNo } from './answers.ts';
import { guessWithoutHeader, leftOutAsTitle } from './bare-layout.ts';
import { EMAIL, mostly, parsePower } from './cells.ts';
import type { Guess } from './columns.ts';
import { type Grid, type SheetRow, widthOf } from './grid.ts';
import { type Meaning, meaningOf, PERSONAL_ROLES, type Role, yearIn } from './headings.ts';

const ROWS_SEARCHED_FOR_HEADER = 25;

export function guessLayout(grid: Grid): Guess {
  const scores = grid
    .slice(0, ROWS_SEARCHED_FOR_HEADER)
    .map((row, index) => headerScore(row, grid[index + 1]));
  const best = Math.max(0, ...scores);
  const header = best > 0 ? grid[scores.indexOf(best)] : undefined;
  if (!header) return guessWithoutHeader(grid);
  const start = grid.indexOf(header) + 1;
  const columns = Array.from({ length: widthOf(grid) }, (_, column) =>
    grid.slice(start).map(({ cells }) => cells[column] ?? ''),
  );
  const meanings = columns.map((cells, column) => borneOut(meaningOf(header.cells[column] ?? ''), cells));
  const named = settleNames(keepBest(meanings), columns);
  const roles = settleTag(settlePlay(named, header.cells, columns), columns);
  // Under a heading of one word, the rows above could as well be players.
  const above = header.cells.length === 1 ? grid.slice(0, start - 1) : [];
  return { layout: { start, roles }, hasHeader: true, warnings: above.map(leftOutAsTitle) };
}

/** "Are you in a club?" and "May we e-mail you?" are answered with neither a club nor an address. */
function borneOut(meaning: Meaning | null, cells: readonly string[]): Meaning | null {
  const answers = cells.filter(Boolean);
  if (!meaning || answers.length === 0) return meaning;
  if (meaning.role === 'eliminated')
    return answers.some(parseYesOrNo) && answers.every((cell) => parseYesOrNo(cell) !== null)
      ? null
      : meaning;
  const wantsText = ['name', 'email', 'club', 'wdr-id', 'team'].includes(meaning.role);
  return wantsText && answers.every((cell) => cell.length > 1 && !parseNamed(cell)) ? null : meaning;
}

/** A name such as "Mel Player" holds our words too, so one loose match is not enough. */
function headerScore({ cells }: SheetRow, next: SheetRow | undefined): number {
  if (cells.some((cell) => EMAIL.test(cell))) return 0;
  const meanings = cells.flatMap((cell) => meaningOf(cell) ?? []).filter(({ role }) => role !== 'year-count');
  const score = meanings.reduce((sum, { exact }) => sum + (exact ? 2 : 1), 0);
  const isQuestion = cells.some((cell) => /\?|^your /i.test(cell));
  const isTitle = cells.length === 1 && (next?.cells.length ?? 0) > 1;
  const isLone = meanings.length === 1 && !meanings[0]?.role.endsWith('name');
  return !isTitle && !isLone && (score >= 2 || (score === 1 && isQuestion)) ? score : 0;
}

/** Of several columns with one meaning, an exact heading beats a question. Equals are left for the check to name. */
function keepBest(meanings: readonly (Meaning | null)[]): Role[] {
  return meanings.map((meaning, column) => {
    if (!meaning) return 'ignored';
    const rivals = meanings.filter((other) => other?.role === meaning.role);
    if (!meaning.exact && rivals.some((rival) => rival?.exact)) return 'ignored';
    const mayRepeat = ['email', 'club', 'wdr-id', 'paid', 'status', 'score', 'team'].includes(meaning.role);
    const isLater = meanings
      .slice(0, column)
      .some((other) => other?.role === meaning.role && other.exact === meaning.exact);
    return mayRepeat && isLater ? 'ignored' : meaning.role;
  });
}

/** "Nom" beside "Prénom" is the surname, and "Nombre" beside "Apellidos" the first name. */
function settleNames(roles: readonly Role[], columns: readonly string[][]): Role[] {
  const [hasFirst, hasLast] = [roles.includes('first-name'), roles.includes('last-name')];
  // Beside full names, a lone first name is what someone likes to be called.
  if (hasFirst !== hasLast && mostly(columns[roles.indexOf('name')] ?? [], (cell) => cell.includes(' ')))
    return roles.map((role) => (role.endsWith('-name') ? 'ignored' : role));
  const meant = hasFirst && hasLast ? 'ignored' : hasFirst ? 'last-name' : hasLast ? 'first-name' : 'name';
  return roles.map((role) => (role === 'name' ? meant : role));
}

/** Where many names have several ids, those number the seats or the rows, and not the people. */
function settleTag(roles: readonly Role[], columns: readonly string[][]): Role[] {
  const names = columns.filter((_, column) => roles[column]?.endsWith('name'));
  const rows = (columns[roles.indexOf('tag')] ?? []).map((tag, row) => ({
    tag,
    name: names.map((cells) => cells[row]).join(),
  }));
  const people = new Set(rows.map(({ name }) => name)).size;
  const namesakes = new Set(rows.map(({ name, tag }) => `${name} ${tag}`)).size - people;
  return roles.map((role) => (role === 'tag' && namesakes > Math.max(3, people / 2) ? 'ignored' : role));
}

/** In a list of players, "Country" is where they live, "State" too, and a heading "2" is no year. */
function settlePlay(
  roles: readonly Role[],
  headings: readonly string[],
  columns: readonly string[][],
): Role[] {
  const has = (role: Role): boolean => roles.includes(role);
  const hasYears = headings.some((heading) => (yearIn(heading) ?? 0) >= 100);
  const isPlay = has('power')
    ? has('board') ||
      has('round') ||
      has('centres') ||
      has('year-count') ||
      seatsBoards(columns[roles.indexOf('power')] ?? [])
    : has('centres') || hasYears || (has('board') && has('round'));
  return roles.map((role, column) => {
    if (role === 'year-count' && !has('power') && !hasYears) return 'ignored';
    if (role === 'status' && !isPlay && !columns[column]?.some(parseStatus)) return 'ignored';
    return isPlay || PERSONAL_ROLES.includes(role) ? role : 'ignored';
  });
}

/** Whether it holds each power once, and then each again. */
function seatsBoards(cells: readonly string[]): boolean {
  const size = STANDARD.sides.length;
  const powers = cells
    .filter(Boolean)
    .map((cell, index) => [Math.floor(index / size), parsePower(cell, STANDARD)]);
  return (
    powers.length > 0 &&
    powers.length % size === 0 &&
    powers.every(([, power]) => power) &&
    new Set(powers.map(String)).size === powers.length
  );
}
