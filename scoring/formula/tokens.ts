import { say, sentences } from '../../words/message.ts';
import { FormulaFault } from './fault.ts';

export interface Token {
  readonly kind: 'number' | 'word' | 'sign' | 'end';
  /** In its usual spelling. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

const TOKEN =
  /(?<number>\d+\.?\d*|\.\d+)|(?<word>\p{L}[\p{L}\d_]*)|(?<sign>[<>=!]=|<>|\*\*|[-+*/^(),<>=×÷−–≤≥≠²])|\S/gu;

// What people paste from rule sheets, or type out of habit.
const USUAL_SIGNS: Readonly<Record<string, string>> = {
  '×': '*',
  '÷': '/',
  '−': '-',
  '–': '-',
  '≤': '<=',
  '≥': '>=',
  '≠': '!=',
  '<>': '!=',
  '==': '=',
  '**': '^',
};

export function tokensOf(source: string): Token[] {
  return [...source.matchAll(TOKEN)].map(({ 0: typed, groups, index: start }): Token => {
    const span = { start, end: start + typed.length };
    if (groups?.number) return { kind: 'number', text: typed, ...span };
    if (groups?.word) return { kind: 'word', text: typed.toLowerCase().replace('center', 'centre'), ...span };
    if (groups?.sign) return { kind: 'sign', text: USUAL_SIGNS[typed] ?? typed, ...span };
    const cause = /\p{C}/u.test(typed)
      ? say('This character has no meaning in a formula.')
      : say('“{character}” has no meaning in a formula.', { character: typed });
    throw new FormulaFault(
      start,
      sentences(cause, say('Use numbers, the listed words, + - * / ^ and round brackets.')),
    );
  });
}
