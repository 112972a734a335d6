import { stringify } from 'csv-stringify/sync';
import { say } from '../../words/message.ts';
import { plainRows, type Rows } from './cells.ts';

export const SEPARATORS = {
  comma: { mark: ',', label: say('Commas, with numbers like 1.5') },
  semicolon: { mark: ';', label: say('Semicolons, with numbers like 1,5') },
  tab: { mark: '\t', label: say('Tabs, with numbers like 1.5') },
} as const;

export type Separator = keyof typeof SEPARATORS;

export function isSeparator(text: string): text is Separator {
  return Object.hasOwn(SEPARATORS, text);
}

/** Excel splits at semicolons wherever decimals are written with commas. */
export function usualSeparator(locale: string): Separator {
  const isKnown = Intl.NumberFormat.supportedLocalesOf(locale).length > 0;
  return isKnown && (1.5).toLocaleString(locale).includes(',') ? 'semicolon' : 'comma';
}

export function formatCsv(rows: Rows, separator: Separator): string {
  return stringify(plainRows(rows), {
    // Without the byte-order mark, Excel reads UTF-8 as Western European.
    bom: true,
    delimiter: SEPARATORS[separator].mark,
    record_delimiter: 'windows',
    cast: {
      number: (value) => (separator === 'semicolon' ? String(value).replace('.', ',') : String(value)),
      string: (text) => (/^\s*[=+\-@＝＋－＠]/.test(text) ? `'${text}` : text),
    },
  });
}
