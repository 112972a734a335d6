import {
  byCentres,
  byHistory,
  drawFirst,
  lowestPlace,
  type Order,
  places,
  sharedEvenly,
  withEliminationOrder,
} from '../pieces/places.ts';
import type { Position, PowerPosition } from '../position.ts';
import type { Term } from '../score.ts';
import type { Call, Expression, Operation } from './expression.ts';
import { FORMULA_LIMITS } from './fault.ts';
import { isTrue, type PlaceRule } from './functions.ts';

/** A step that had no answer, or too large a one. */
export type Mishap = 'divided-by-zero' | 'no-answer' | 'value-too-large' | 'points-too-large';

export interface Value {
  /** Always finite. */
  readonly number: number;
  /** The expression with its values put in. It keeps the formula's own words and decimal points in every language. */
  readonly working: string;
  readonly mishaps: readonly Mishap[];
}

export interface Scope {
  readonly power: PowerPosition;
  readonly position: Position;
  /** A value over the board is the same for every power. Keeping it stops nested sums multiplying the work. */
  readonly boardValues: Map<Call, Value>;
}

const ZERO: Value = { number: 0, working: '0', mishaps: [] };

export function evaluate(expression: Expression, scope: Scope): Value {
  switch (expression.kind) {
    case 'number':
      return { number: expression.value, working: expression.source, mishaps: [] };
    case 'variable':
      return figure(Number(expression.variable.of(scope.power, scope.position)), []);
    case 'operation':
      return operated(expression, scope);
    case 'call':
      return called(expression, scope);
  }
  const inner = evaluate(expression.inner, scope);
  switch (expression.kind) {
    case 'brackets':
      return { ...inner, working: `(${inner.working})` };
    case 'minus':
      return bounded(-inner.number, `−${inner.working}`, [inner]);
    case 'not':
      return bounded(Number(!isTrue(inner.number)), `not ${inner.working}`, [inner]);
    case 'square':
      return bounded(inner.number ** 2, `${inner.working}²`, [inner]);
  }
}

/** The points of a call of `places`, with the place as their label. */
export function placeTerm({ values, rules }: Call, scope: Scope): Term & Pick<Value, 'mishaps'> {
  const table = values.map((value) => evaluate(value, scope));
  const ties = rules.includes('ties_lowest') ? lowestPlace : sharedEvenly;
  const part = places(
    table.map(({ number }) => number),
    orderFor(rules),
    ties,
  );
  const [term = { label: '', working: '0', points: 0 }] = part(scope.power, scope.position);
  const { number, mishaps } = bounded(term.points, '', table);
  return { ...term, points: number, mishaps };
}

function orderFor(rules: readonly PlaceRule[]): Order {
  const first = rules.includes('by_elimination') ? withEliminationOrder : byCentres;
  const order: Order = rules.includes('by_history') ? (a, b) => first(a, b) || byHistory(a, b) : first;
  return rules.includes('draw_first') ? drawFirst(order) : order;
}

function operated({ sign, operator, ...sides }: Operation, scope: Scope): Value {
  const left = evaluate(sides.left, scope);
  const right = evaluate(sides.right, scope);
  const squares = sign === '^' && right.working === '2';
  const working = squares ? `${left.working}²` : `${left.working}${operator.written}${right.working}`;
  const dividesByZero =
    sign === '/' ? right.number === 0 : sign === '^' && left.number === 0 && right.number < 0;
  if (dividesByZero) return withMishap(bounded(0, working, [left, right]), 'divided-by-zero');
  return bounded(Number(operator.of(left.number, right.number)), working, [left, right]);
}

function called(call: Call, scope: Scope): Value {
  const { called } = call;
  const valueAt = (index: number, power = scope.power): Value => {
    const expression = call.values[index];
    return expression ? evaluate(expression, { ...scope, power }) : ZERO;
  };
  switch (called.kind) {
    case 'if':
    case 'pick': {
      const test = valueAt(0);
      const index = called.kind === 'pick' ? Math.round(test.number) : 2 - Number(isTrue(test.number));
      const chosen = index > 0 ? valueAt(index) : ZERO;
      return figure(chosen.number, [test, chosen]);
    }
    case 'places': {
      const term = placeTerm(call, scope);
      return figure(term.points, [term]);
    }
    case 'plain': {
      const values = call.values.map((_, index) => valueAt(index));
      const working = `${called.name}(${values.map((value) => value.working).join(', ')})`;
      return bounded(called.of(...values.map(({ number }) => number)), working, values);
    }
    case 'board': {
      const known = scope.boardValues.get(call);
      if (known) return known;
      const values = scope.position.powers.map((power) => valueAt(0, power));
      const value = figure(called.of(...values.map(({ number }) => number)), values);
      scope.boardValues.set(call, value);
      return value;
    }
  }
}

/** A value that is written as a number, without the arithmetic behind it. */
function figure(number: number, from: readonly Pick<Value, 'mishaps'>[]): Value {
  const value = bounded(number, '', from);
  const size = String(Number(Math.abs(value.number).toFixed(3)));
  return { ...value, working: value.number < 0 ? `(−${size})` : size };
}

function bounded(number: number, working: string, from: readonly Pick<Value, 'mishaps'>[]): Value {
  const value = { number, working, mishaps: [...new Set(from.flatMap(({ mishaps }) => mishaps))] };
  if (Number.isNaN(number)) return withMishap({ ...value, number: 0 }, 'no-answer');
  if (Math.abs(number) <= FORMULA_LIMITS.value) return value;
  return withMishap({ ...value, number: Math.sign(number) * FORMULA_LIMITS.value }, 'value-too-large');
}

function withMishap(value: Value, mishap: Mishap): Value {
  return { ...value, mishaps: [...new Set([...value.mishaps, mishap])] };
}
