import { strToU8, zipSync } from 'fflate';
import { withSheet } from '../../formats/sheets/as-tournament.ts';
import { interpretSheet } from '../../formats/sheets/interpret.ts';
import { usualAssumptions } from '../../formats/sheets/seat-record.ts';
import { formatCsv, type Separator } from '../../formats/tables/csv.ts';
import { TABLES } from '../../formats/tables/tables.ts';
import { standingsOf } from '../../tournament/standings/standings.ts';
import { newTournament, type Tournament } from '../../tournament/tournament.ts';
import { english } from '../english.ts';

export const BLANK = newTournament('moved', 'Moved');

export async function checkedSheet(given: string | Uint8Array, tournament = BLANK) {
  const read = await interpretSheet({ given, assumed: usualAssumptions(tournament) });
  return read.ok ? read.value.sheet : read;
}

/** With its warnings in English. Throws on a refusal. */
export async function read(file: string | Uint8Array, tournament = BLANK) {
  const sheet = await checkedSheet(file, tournament);
  if (!sheet.ok) throw new Error(english(sheet.problem.message));
  return { ...sheet.value, warnings: sheet.warnings.map(({ message }) => english(message)).join(' ') };
}

export function csvOf(tournament: Tournament, table: string, separator: Separator = 'comma') {
  return formatCsv(TABLES.find(({ id }) => id === table)?.rows(tournament) ?? [], separator);
}

/** A new tournament under the same rules, from the players and results of this one. */
export async function movedBySheets(
  from: Tournament,
  write = async (table: string): Promise<string | Uint8Array> => csvOf(from, table),
) {
  const { rules, variant, ownSystems, ownVariants } = from;
  let tournament: Tournament = { ...BLANK, rules, variant, ownSystems, ownVariants };
  for (const table of ['players', 'boards']) {
    const moved = withSheet(tournament, await read(await write(table), tournament));
    if (!moved.ok) throw new Error(english(moved.problem.message));
    tournament = moved.value;
  }
  return tournament;
}

export function workbookOf(tabs: Record<string, string[][]>, extra = '') {
  const schemas = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const forEach = (write: (name: string, id: number) => string) =>
    Object.keys(tabs)
      .map((name, index) => write(name, index + 1))
      .join('');
  const sheets = Object.values(tabs).map((rows, index) => {
    const cells = rows.map(
      (row, r) =>
        `<row r="${r + 1}">${row.map((text, c) => `<c r="${'ABC'[c]}${r + 1}" t="inlineStr"><is><t>${text}</t></is></c>`).join('')}</row>`,
    );
    return [
      `xl/worksheets/sheet${index + 1}.xml`,
      strToU8(`<worksheet><sheetData>${cells.join('')}${extra}</sheetData></worksheet>`),
    ];
  });
  return zipSync({
    'xl/workbook.xml': strToU8(
      `<workbook xmlns:r="${schemas}"><sheets>${forEach((name, id) => `<sheet name="${name}" sheetId="${id}" r:id="rId${id}"/>`)}</sheets></workbook>`,
    ),
    'xl/_rels/workbook.xml.rels': strToU8(
      `<Relationships>${forEach((_, id) => `<Relationship Id="rId${id}" Type="${schemas}/worksheet" Target="worksheets/sheet${id}.xml"/>`)}</Relationships>`,
    ),
    ...Object.fromEntries(sheets),
  });
}

export const workbook = (rows: string[][], extra = '') => workbookOf({ Entries: rows }, extra);

export function standingsInBrief(tournament: Tournament) {
  return standingsOf(tournament)
    .rows.map(({ rank, player, total }) => `${rank} ${player.name} ${total.toFixed(4)}`)
    .sort();
}
