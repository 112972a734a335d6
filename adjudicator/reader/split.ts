import { type Lexicon, lexiconFor } from './lexicon.ts';
import { LONGEST_ORDER } from './one-order.ts';
import { spelledOut } from './shared-orders.ts';
import { isPlace, type Token, tokensOf } from './tokens.ts';

const LINE_BREAK = /[\n\r\v\f\u0085\u2028\u2029]+/;
const COMMA = /[,;，；、|]/g;
/** The most characters on either side of a gap that `isSeam` reads. */
const SEAM_REACH = 9;

/** "2)", "(2)", "2.", "#2", "②" or a bullet. */
const LIST_MARK = /(?:^|[\s,;.])(?:\(?\d{1,2}[).:]|#\d{1,2}[).:]?|[①-⑳•])\s*(?=\p{L})/u;
/** One order, beyond doubt: the case that must be quick. */
const PLAINLY_ONE = /^[AF] [\w/]+ (?:[HDB]|[-R] [\w/]+(?: via convoy)?|[SC] [AF] [\w/]+(?: - [\w/]+)?)$/;
const LONGEST_LINE = 2000;

/** The orders in a text, each as written. Blank lines and headings such as "France, spring 1901" are left out. */
export function splitOrders(text: string, language?: string): string[] {
  const lexicon = lexiconFor(language);
  return PLAINLY_ONE.test(text) ? [text] : withoutHeadings(piecesOf(text, lexicon), lexicon);
}

/** For the command, whose orders are in English. Unlike `splitOrders`, it gives at least one entry, and leaves a lone order exactly as written. */
export function ordersIn(text: string): string[] {
  const lexicon = lexiconFor(undefined);
  const pieces = PLAINLY_ONE.test(text) ? [] : piecesOf(text, lexicon);
  const orders = pieces.length > 1 ? withoutHeadings(pieces, lexicon) : [];
  return orders.length > 1 ? orders : [text];
}

function piecesOf(text: string, lexicon: Lexicon): string[] {
  return text.split(LINE_BREAK).flatMap((line) => {
    if (line.length > LONGEST_LINE) return [line];
    return cutAt(commasIn, spelledOut(unnumbered(line), lexicon), startsAfterComma, lexicon)
      .flatMap((part) => cutAt(seamsIn, part, startsAtSeam, lexicon))
      .map((order) => order.replace(/^[\s,;]+|[\s,;]+$/g, ''));
  });
}

/** A list run together on one line. A lone order keeps its number, as it was written. */
function unnumbered(line: string): string {
  const items = line.split(LIST_MARK).filter((item) => item.trim() !== '');
  return items.length > 1 ? items.join(';') : line;
}

function withoutHeadings(pieces: readonly string[], lexicon: Lexicon): string[] {
  return pieces.filter((piece) => !isHeading(piece, lexicon));
}

function isHeading(text: string, lexicon: Lexicon): boolean {
  return (
    text.length <= LONGEST_ORDER &&
    tokensOf(text, lexicon).every(({ kind }) => kind === 'nation' || kind === 'dash')
  );
}

type Starts = (before: readonly Token[], after: readonly Token[], whole: () => readonly Token[]) => boolean;

function commasIn(line: string): RegExpExecArray[] {
  return [...line.matchAll(COMMA)];
}

function seamsIn(line: string, lexicon: Lexicon): RegExpExecArray[] {
  return [...line.matchAll(lexicon.patterns.gap)].filter(({ 0: gap, index }) =>
    isSeam(
      line.slice(Math.max(0, index - SEAM_REACH), index),
      gap,
      line.slice(index + 1, index + SEAM_REACH),
      lexicon,
    ),
  );
}

/**
 * Where one order may run into the next: at "and", after a full stop, or before a unit. It is not one pattern,
 * because phones read orders too, and Safari before 16.4 cannot look behind.
 */
function isSeam(before: string, gap: string, after: string, lexicon: Lexicon): boolean {
  if (gap.length > 1 || gap === '\t' || lexicon.patterns.unitFirst.test(after)) return true;
  if (gap === '/') return false;
  return (
    /\w\.$/.test(before) ||
    lexicon.patterns.holdLast.test(before) ||
    (/[-–>] ?[a-z]{3}$/i.test(before) && /^[a-z]{3}\b/i.test(after))
  );
}

function cutAt(
  findCuts: (line: string, lexicon: Lexicon) => RegExpExecArray[],
  line: string,
  startsOrder: Starts,
  lexicon: Lexicon,
): string[] {
  const masked = line.replace(/\([^()]*\)|\[[^[\]]*\]/g, (aside) => `(${'_'.repeat(aside.length - 1)}`);
  const cuts = findCuts(masked, lexicon);
  const parts: string[] = [];
  let start = 0;
  for (const [index, cut] of cuts.entries()) {
    const resume = cut.index + cut[0].length;
    const before = line.slice(start, cut.index);
    const after = line.slice(resume, cuts[index + 1]?.index);
    const isTooLong = before.length > LONGEST_ORDER || after.length > LONGEST_ORDER;
    const whole = (): Token[] => tokensOf(before + cut[0] + after, lexicon);
    if (!isTooLong && !startsOrder(tokensOf(before, lexicon), tokensOf(after, lexicon), whole)) continue;
    parts.push(before);
    start = resume;
  }
  return [...parts, line.slice(start)];
}

const GOES_ON = new Set<Token['kind']>(['hold', 'to', 'dash', 'support', 'convoy', 'retreat', 'disband']);

/** A comma parts orders, except in the likes of "F Spa, south coast, to Mar" and "A Par, hold". */
function startsAfterComma(before: readonly Token[], after: readonly Token[]): boolean {
  const [first] = after;
  if (!first || ['coast', 'via', 'from', 'or'].includes(first.kind)) return false;
  // A second choice belongs to the order before it, and spoils that.
  const isLoneChoice =
    after.length < 3 &&
    (first.kind === 'condition' || (after.length === 1 && before.some(({ kind }) => kind === 'retreat')));
  if (isLoneChoice) return false;
  const isUnitAlone = before.filter(isPlace).length === 1 && !before.some(({ kind }) => GOES_ON.has(kind));
  if (first.kind === 'disband') return after.length > 1;
  if (first.kind === 'retreat' && after.filter(isPlace).length < 2) return after[1]?.kind === 'type';
  return !(isUnitAlone && GOES_ON.has(first.kind));
}

const ENDS_ORDER = new Set<Token['kind']>(['place', 'hold', 'build', 'disband']);

function startsAtSeam(
  before: readonly Token[],
  after: readonly Token[],
  whole: () => readonly Token[],
): boolean {
  const last = before.at(-1);
  const [first] = after.filter(({ kind }) => kind !== 'type' && kind !== 'build' && kind !== 'disband');
  if (!last || !ENDS_ORDER.has(last.kind) || !before.some(isPlace)) return false;
  if (first?.kind === 'waive') return true;
  if (!isPlace(first) || first.candidates.length === 0) return false;
  // Words may read otherwise when cut apart: "St. Petersburg", "F Lon S Eng F Nth - Bel".
  if (kindsOf(whole()) !== kindsOf([...before, ...after])) return false;
  // "A Mar S hold" has yet to name whom it supports.
  if (last.kind === 'hold' && before.at(-2)?.kind === 'support') return false;
  if (acts(before)) return acts(after);
  const adjusts = before.some(({ kind }) => kind === 'build' || kind === 'disband');
  return !acts(after) && (adjusts || after[0]?.kind === 'type');
}

function kindsOf(tokens: readonly Token[]): string {
  return tokens.map(({ kind }) => kind).join();
}

function acts(tokens: readonly Token[]): boolean {
  return tokens.some(({ kind }) => kind !== 'disband' && GOES_ON.has(kind));
}
