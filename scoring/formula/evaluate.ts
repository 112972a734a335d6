import { decimal, say } from '../../words/message.ts';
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

export interface Value {
  /** Always finite. */
  readonly number: number;
  /** The expression with its values put in. */
  readonly working: string;
  /** What had no answer along the way, and what was taken for one. */
  readonly mishaps: readonly string[];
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
      return bounded(Number(!isTrue(inner.number)), say('not {working}', { working: inner.working }), [
        inner,
      ]);
    case 'square':
      return bounded(inner.number ** 2, `${inner.working}²`, [inner]);
  }
}

/** The points of a call of `places`, with the place as their label. */
export function placeTerm({ values, rules }: Call, scope: Scope): Value & Pick<Term, 'label'> {
  const table = values.map((value) => evaluate(value, scope));
  const ties = rules.includes('ties_lowest') ? lowestPlace : sharedEvenly;
  const part = places(
    table.map(({ number }) => number),
    orderFor(rules),
    ties,
  );
  const [term = { label: '', working: '0', points: 0 }] = part(scope.power, scope.position);
  return { ...bounded(term.points, term.working, table), label: term.label };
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
  if (dividesByZero) return withMishap(bounded(0, working, [left, right]), say('dividing by 0 gives 0'));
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
      return figure(term.number, [term]);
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
function figure(number: number, from: readonly Value[]): Value {
  const value = bounded(number, '', from);
  const size = decimal(Math.abs(value.number));
  return { ...value, working: value.number < 0 ? `(−${size})` : size };
}

function bounded(number: number, working: string, from: readonly Value[]): Value {
  const value = { number, working, mishaps: [...new Set(from.flatMap(({ mishaps }) => mishaps))] };
  if (Number.isNaN(number)) return withMishap({ ...value, number: 0 }, say('a step with no answer gives 0'));
  return heldWithin(FORMULA_LIMITS.value, value);
}

export function heldWithin(limit: number, value: Value): Value {
  if (Math.abs(value.number) <= limit) return value;
  const held = { ...value, number: Math.sign(value.number) * limit };
  return withMishap(held, say('too large, so held at {limit}', { limit: limit.toLocaleString('en-GB') }));
}

function withMishap(value: Value, mishap: string): Value {
  return { ...value, mishaps: [...new Set([...value.mishaps, mishap])] };
}
