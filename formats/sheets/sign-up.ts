// The columns of a sign-up form's sheet: rounds, fees, payments and the director's own questions.

import { foldName } from '../../diplomacy/names.ts';
import { languageCodes } from '../../words/languages.ts';
import { isYesOrNo, parseYesOrNo } from './answers.ts';
import type { Layout } from './columns.ts';
import { seatsPlayers } from './columns.ts';
import type { Grid } from './grid.ts';
import type { Role } from './headings.ts';
import type { SheetRecord } from './records.ts';
import type { Assumptions } from './seat-record.ts';

type Offered = Assumptions['signUp'];

const ROUND = '(?:rounds?|rondes?|runden?|rd|r)';
const ROUND_NUMBER = new RegExp(`\\b${ROUND} ?(\\d{1,3})\\b`, 'g');
const ASKS_ROUNDS =
  /^(?!.*\b(how many|combien|number|played|not|pas|cannot)\b)(?=.*\b(rounds?|rondes?|runden)\b).*\b(which|what|quelles?|welche|plan\w*|play\w*|attend\w*|jouer\w*)\b/;
const AMOUNT = /^(amount( paid| received)?|paid amount|montant( paye| regle)?|betrag)$/;
const METHOD =
  /^(payment (method|type)|method of payment|paid by|how (did you|will you|they) pa(y|id)|(moyen|mode) de (paiement|reglement)|zahlungsart)$/;
const LANGUAGE = /^((mail|preferred) language|langue)$/;
/** For a tournament that has no rounds yet. */
const MOST_ROUNDS = 20;

function plain(heading: string): string {
  return foldName(heading)
    .replace(/[^a-z0-9]+/g, ' ')
    .trim();
}

function roundsNamed(text: string): number[] {
  return [...plain(text).matchAll(ROUND_NUMBER)].map(([, number]) => Number(number));
}

/** Gives a meaning to the columns of a list that its headings alone leave unused. */
export function withSignUpRoles(grid: Grid, layout: Layout, { questions, fees }: Offered): Layout {
  const headings = grid[layout.start - 1]?.cells;
  if (!headings || seatsPlayers(layout)) return layout;
  const roles = [...layout.roles];
  for (const [column, role] of layout.roles.entries()) {
    const heading = plain(headings[column] ?? '');
    const cells = grid.slice(layout.start).flatMap((row) => row.cells[column] || []);
    const meant = ((): Role | null => {
      if (
        questions.some((question) => foldName(question) === foldName(headings[column] ?? '')) &&
        !/name|email/.test(role)
      )
        return 'answer';
      if (role !== 'ignored' && role !== 'paid') return null;
      if (AMOUNT.test(heading) && cells.some((cell) => parseAmount(cell) !== null)) return 'amount-paid';
      if (METHOD.test(heading) && (role === 'ignored' || layout.roles.includes('paid', column + 1)))
        return 'paid-by';
      if (role === 'paid' || cells.length === 0) return null;
      if (LANGUAGE.test(heading)) return 'language';
      if (roundsNamed(heading).length === 1 && !/\b(not|pas|out|paid|team|equipe)\b/.test(heading))
        return cells.every(isYesOrNo) ? 'plans' : null;
      if (ASKS_ROUNDS.test(heading)) return 'plans';
      return cells.every((cell) => parseFee(cell, fees) !== null) ? 'fee' : null;
    })();
    if (meant && (meant === 'plans' || meant === 'answer' || !roles.includes(meant))) roles[column] = meant;
  }
  return { ...layout, roles };
}

/** "£20", "12,50 €" or "EUR 20". Null for anything that could be read in two ways, such as "1,000". */
export function parseAmount(cell: string): number | null {
  const [, figure] =
    /^(?:\p{Sc}|[A-Z]{3})?\s*(\d{1,7}(?:[.,]\d{1,2})?)\s*(?:\p{Sc}|[A-Za-z]{3}|euros?)?$/u.exec(cell) ?? [];
  return figure === undefined ? null : Number(figure.replace(',', '.'));
}

/** Its name, or that followed by its price. */
export function parseFee(cell: string, fees: readonly string[]): string | null {
  const named = plain(cell.replace(/[\s(:–-]*(?:\p{Sc}\s*[\d.,]+|[\d.,]+\s*\p{Sc})\)?$/u, ''));
  return (
    fees.find((fee) => foldName(fee) === foldName(cell)) ??
    fees.find((fee) => named !== '' && plain(fee) === named) ??
    null
  );
}

/** "All", "1, 3", "1-3", "Rounds 1 and 2", or a form's "Round 1 (Sat 9:30), Round 2 (Sat 17:00)". */
export function parsePlans(cell: string, rounds: number): number[] | null {
  const words = plain(cell);
  if (/^(all( of them| rounds| three| four| five)?|every( round)?|toutes( les rondes)?|alle)$/.test(words))
    return rounds > 0 ? Array.from({ length: rounds }, (_, index) => index + 1) : null;
  if (/^(none|aucune|keine)$/.test(words)) return [];
  if (/\b(not|except|but|maybe|if|or|sauf|pas|ou|peut)\b/.test(words) || cell.includes('?')) return null;
  const bare = cell
    .toLowerCase()
    .replace(/\([^)]*\)/g, ' ')
    .replace(new RegExp(`\\b(?:${ROUND}(?=\\b|\\d)|and\\b|et\\b|und\\b|only\\b)`, 'g'), ' ');
  const items = bare
    .replace(/\s*(?:[-–]|\bto\b|à)\s*/g, '-')
    .split(/[\s,;&+]+/)
    .filter(Boolean);
  const isList = items.every((item) => /^\d{1,3}(-\d{1,3})?$/.test(item));
  const numbers = isList ? items.flatMap(rangeOf) : roundsNamed(cell);
  const isSound =
    numbers.length > 0 && numbers.every((number) => number >= 1 && number <= (rounds || MOST_ROUNDS));
  return isSound ? numbers : null;
}

function rangeOf(item: string): number[] {
  const [first = 0, last = first] = item.split('-').map(Number);
  return last < first ? [0] : Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** A column has a list of rounds, or names one in its heading and has yes or no. Undefined if all are blank. */
export function plansIn(
  record: SheetRecord,
  rounds: number,
  read: (cell: string, parse: () => number[] | null) => number[] | undefined,
): number[] | undefined {
  const said = record.headed('plans').map(({ heading, cell }) =>
    read(cell, () => {
      const [round, another] = roundsNamed(heading);
      const answer = parseYesOrNo(cell);
      if (round === undefined || another !== undefined) return parsePlans(cell, rounds);
      return answer === null || round < 1 || round > (rounds || MOST_ROUNDS) ? null : answer ? [round] : [];
    }),
  );
  return said.some(Boolean)
    ? [...new Set(said.flatMap((some) => some ?? []))].sort((a, b) => a - b)
    : undefined;
}

export function parseMailLanguage(cell: string): string | null {
  const isNamed = (code: string): boolean =>
    [
      code,
      ...['en', 'fr', code].map(
        (reader) => new Intl.DisplayNames(reader, { type: 'language' }).of(code) ?? '',
      ),
    ].some((name) => foldName(name) === foldName(cell));
  return languageCodes().find(isNamed) ?? null;
}
