import { parse } from 'csv-parse/sync';
import { type Checked, refuse } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import { type Grid, gridOf, SHEET_LIMITS, type SheetRow, TOO_MANY_ROWS } from './grid.ts';

const SEPARATORS = ['\t', ';', ',', '|'];
const LINES_SAMPLED = 60;

/** Lines that belong to the wrapping, not the table: Excel's hint, a chat's code fence, a Markdown rule. */
const WRAPPING = /^(sep=.|```\w*|(?=.*---)[-:| ]+)$/i;

/** Lines of separators alone are emptied, since the parser is slow over each and a spreadsheet may save a million. */
export function linesOf(text: string): string[] {
  const isBlank = (line: string): boolean => /^[\s,;|]*$/.test(line.replaceAll('""', ''));
  return text.split(/\r\n?|\n/).map((line) => (isBlank(line) || WRAPPING.test(line.trim()) ? '' : line));
}

export function parseDelimited(lines: readonly string[]): Checked<Grid> {
  if (lines.filter(Boolean).length > SHEET_LIMITS.rows) return TOO_MANY_ROWS;
  const rows = parseWith(separatorOf(lines), lines);
  if (rows) return gridOf(rows);
  const unclosed = lines.findIndex((line) => line.split('"').length % 2 === 0) + 1;
  return refuse(
    'unclosed-quote',
    'file',
    say('Row {row} opens a quotation mark that is never closed. Close it, or remove it.', {
      row: unclosed || 1,
    }),
  );
}

/** The one that cuts the most lines into the same number of cells. */
function separatorOf(lines: readonly string[]): string {
  const sample = lines
    .filter((line) => line.trim())
    .slice(0, LINES_SAMPLED)
    .map((line) => line.replace(/"[^"]*"/g, ''));
  const agreement = (separator: string): number => {
    const widths = sample.map((line) => line.split(separator).length).filter((width) => width > 1);
    return (
      widths.length + Math.max(0, ...widths.map((width) => widths.filter((other) => other === width).length))
    );
  };
  return SEPARATORS.reduce((best, separator) => (agreement(separator) > agreement(best) ? separator : best));
}

function parseWith(delimiter: string, lines: readonly string[]): SheetRow[] | null {
  const rows: SheetRow[] = [];
  try {
    parse(lines.join('\n'), {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      // Trimming would swallow an empty first cell between tabs.
      ltrim: delimiter !== '\t',
      on_record(cells: string[], { lines: number }): null {
        if (cells.some(Boolean)) rows.push({ number, cells });
        return null;
      },
    });
    return rows;
  } catch {
    return null;
  }
}
