import { type Accepted, accept } from '../../diplomacy/problem.ts';
import { say, sentences } from '../../words/message.ts';
import type { Expression, Form } from './expression.ts';
import { FORMULA_LIMITS, FormulaFault, type FormulaRefusal, refusalFor } from './fault.ts';
import { type FormulaFunction, FUNCTIONS, PLACE_RULES, type PlaceRule } from './functions.ts';
import { BINDING, OPERATORS } from './operators.ts';
import { type Token, tokensOf } from './tokens.ts';
import { VARIABLES } from './variables.ts';
import { nearestWord } from './words.ts';

export function parseFormula(source: string): Accepted<Expression> | FormulaRefusal {
  try {
    return accept(new Parser(source).formula());
  } catch (fault) {
    if (fault instanceof FormulaFault) return refusalFor(fault);
    throw fault;
  }
}

class Parser {
  private readonly source: string;
  private readonly tokens: readonly Token[];
  private taken = 0;
  private depth = 0;
  private steps = 0;

  constructor(source: string) {
    const { length } = FORMULA_LIMITS;
    if (source.length > length) {
      throw new FormulaFault(
        length,
        say('The formula is longer than {length} characters. Shorten it.', { length }),
      );
    }
    this.source = source;
    this.tokens = tokensOf(source);
  }

  formula(): Expression {
    if (this.next.kind === 'end')
      throw new FormulaFault(0, say('The formula is blank. Write one, such as 4 * centres.'));
    const whole = this.expression();
    if (this.taken < this.tokens.length) throw leftOver(this.next);
    return whole;
  }

  private get next(): Token {
    const end = this.source.trimEnd().length;
    return this.tokens[this.taken] ?? { kind: 'end', text: '', start: end, end };
  }

  private takes(text: string): boolean {
    const found = this.next.text === text;
    if (found) this.taken++;
    return found;
  }

  /** Reads on for as long as the operators bind at least this tightly. */
  private expression(least: number = BINDING.or): Expression {
    const first = this.next;
    let left = this.operand();
    let compared = false;
    for (;;) {
      const { text: sign, start } = this.next;
      const operator = OPERATORS.get(sign);
      if (!operator || operator.binding < least) return left;
      const compares = operator.binding === BINDING.comparison;
      if (compared && compares) {
        throw new FormulaFault(start, say('One comparison cannot follow another. Join them with “and”.'));
      }
      compared = compares;
      this.taken++;
      const right = sign === '^' ? this.nested(BINDING.power) : this.expression(operator.binding + 1);
      left = this.made(first, { kind: 'operation', sign, operator, left, right });
    }
  }

  private nested(least?: number): Expression {
    if (++this.depth > FORMULA_LIMITS.nesting) {
      const message = say(
        'The formula is nested more than {nesting} deep. Use fewer brackets within brackets.',
        { nesting: FORMULA_LIMITS.nesting },
      );
      throw new FormulaFault(this.next.start, message);
    }
    const inner = this.expression(least);
    this.depth--;
    return inner;
  }

  private operand(): Expression {
    const first = this.next;
    if (this.takes('-')) return this.made(first, { kind: 'minus', inner: this.nested(BINDING.power) });
    if (this.takes('not')) return this.made(first, { kind: 'not', inner: this.nested(BINDING.comparison) });
    const inner = this.made(first, this.value());
    return this.takes('²') ? this.made(first, { kind: 'square', inner }) : inner;
  }

  private value(): Form {
    const token = this.next;
    this.taken++;
    if (token.kind === 'number') return numberFrom(token);
    if (token.kind === 'word' && !OPERATORS.has(token.text)) return this.word(token);
    if (token.text !== '(') {
      const cause =
        token.kind === 'end'
          ? say('The formula ends too soon.')
          : say('A value is missing before “{text}”.', { text: token.text });
      throw new FormulaFault(token.start, sentences(cause, say('Add a number or a word such as centres.')));
    }
    const inner = this.nested();
    this.close(token);
    return { kind: 'brackets', inner };
  }

  private word(token: Token): Form {
    const variable = VARIABLES.find(({ name }) => name === token.text);
    if (variable && this.next.text === '(' && token.text === 'place') throw misspelt(token, 'places');
    if (variable) return { kind: 'variable', variable };
    const called = FUNCTIONS.find(({ name }) => name === token.text);
    if (called) return this.call(token, called);
    if (PLACE_RULES.some(({ name }) => name === token.text)) {
      const message = say('“{text}” belongs in places. Write it as in places(10, 5, {text}).', {
        text: token.text,
      });
      throw new FormulaFault(token.start, message);
    }
    throw misspelt(token, nearestWord(token.text));
  }

  private call(token: Token, called: FormulaFunction): Form {
    const opening = this.next;
    const word = called.name;
    const remedy = say('Write it as in {usage}.', { usage: called.usage });
    if (!this.takes('('))
      throw new FormulaFault(token.start, sentences(say('“{word}” needs brackets.', { word }), remedy));
    const values: Expression[] = [];
    const rules: PlaceRule[] = [];
    do {
      const rule = called.kind === 'places' && PLACE_RULES.find(({ name }) => this.takes(name));
      if (rule) rules.push(rule.name);
      else values.push(this.nested());
    } while (this.takes(','));
    this.close(opening);
    const [least, most] = called.takes;
    if (values.length < least || values.length > most) {
      const cause =
        values.length < least
          ? say('“{word}” has too few values.', { word })
          : say('“{word}” has too many values.', { word });
      throw new FormulaFault(token.start, sentences(cause, remedy));
    }
    return { kind: 'call', called, values, rules };
  }

  private close(opening: Token): void {
    if (this.takes(')')) return;
    if (this.next.kind !== 'end') throw leftOver(this.next);
    throw new FormulaFault(opening.start, say('This bracket is never closed. Add “)” where it should end.'));
  }

  private made(first: Token, form: Form): Expression {
    if (++this.steps > FORMULA_LIMITS.steps) {
      throw new FormulaFault(
        first.start,
        say('The formula has more than {steps} steps. Simplify it.', { steps: FORMULA_LIMITS.steps }),
      );
    }
    const source = this.source.slice(first.start, this.tokens[this.taken - 1]?.end);
    return { ...form, source: source.replace(/\s+/g, ' ') };
  }
}

function numberFrom({ text, start }: Token): Form {
  const value = Number(text);
  if (value <= FORMULA_LIMITS.points) return { kind: 'number', value };
  const most = FORMULA_LIMITS.points;
  throw new FormulaFault(
    start,
    say('This number is over {most, number, integer}. Use a smaller one.', { most }),
  );
}

function misspelt({ text, start }: Token, meant: string | undefined): FormulaFault {
  const remedy = meant ? say('Did you mean “{meant}”?', { meant }) : say('Use one of the listed words.');
  return new FormulaFault(start, sentences(say('“{text}” means nothing here.', { text }), remedy));
}

function leftOver({ text, start }: Token): FormulaFault {
  if (text === ')')
    return new FormulaFault(start, say('This bracket was never opened. Remove it, or add “(”.'));
  if (text === ',') {
    return new FormulaFault(
      start,
      say('A comma only separates the values of a function. Write numbers as 1000 or 0.5.'),
    );
  }
  return new FormulaFault(
    start,
    say('A sign is missing before “{text}”. Add one, such as + or *.', { text }),
  );
}
