import { listOf, type Message, say } from '../../words/message.ts';
import { arithmetic } from '../arithmetic.ts';
import type { Term } from '../score.ts';
import { evaluate, type Mishap, placeTerm, type Scope, type Value } from './evaluate.ts';
import type { Call, Expression } from './expression.ts';
import { FORMULA_LIMITS } from './fault.ts';
import { isTrue } from './functions.ts';

/** What is known of an expression from those around it. */
interface Setting {
  readonly subtracted: boolean;
  /** The label for a bare number, which says nothing of itself. */
  readonly occasion: Message;
  readonly mishaps: readonly Mishap[];
}

function heldAt(limit: number): Message {
  return say('too large, so limited to {limit, number, integer}', { limit });
}

const MISHAPS: Readonly<Record<Mishap, Message>> = {
  'divided-by-zero': say('dividing by 0 gives 0'),
  'no-answer': say('a step with no answer gives 0'),
  'value-too-large': heldAt(FORMULA_LIMITS.value),
  'points-too-large': heldAt(FORMULA_LIMITS.points),
};

/** One term for each thing that the formula adds up, following each `if` to the branch that applies. */
export function termsOf(formula: Expression, scope: Scope): Term[] {
  const terms = addends(formula, scope, { subtracted: false, occasion: say('Fixed points'), mishaps: [] });
  return terms.length > 0 ? terms : [{ label: say('Nothing applies'), working: '0', points: 0 }];
}

function addends(expression: Expression, scope: Scope, setting: Setting): Term[] {
  if (expression.kind === 'brackets') return addends(expression.inner, scope, setting);
  if (expression.kind === 'operation' && (expression.sign === '+' || expression.sign === '-')) {
    const subtracted = setting.subtracted !== (expression.sign === '-');
    return [
      ...addends(expression.left, scope, setting),
      ...addends(expression.right, scope, { ...setting, subtracted }),
    ];
  }
  if (expression.kind === 'call' && expression.called.kind === 'if')
    return branch(expression, scope, setting);
  if (expression.kind === 'call' && expression.called.kind === 'places') {
    return [termOf(placeTerm(expression, scope), setting)];
  }
  const label = expression.kind === 'number' ? setting.occasion : expression.source;
  const { number, working, mishaps } = evaluate(expression, scope);
  return [termOf({ label, working, points: number, mishaps }, setting)];
}

function branch({ values: [test, ifSo, ifNot] }: Call, scope: Scope, setting: Setting): Term[] {
  if (!test) return [];
  const { number, mishaps } = evaluate(test, scope);
  const holds = isTrue(number);
  const chosen = holds ? ifSo : ifNot;
  const occasion = holds
    ? say('If {test}', { test: test.source })
    : say('Unless {test}', { test: test.source });
  const within = { ...setting, occasion, mishaps: [...setting.mishaps, ...mishaps] };
  if (chosen) return addends(chosen, scope, within);
  return mishaps.length > 0 ? [termOf({ label: occasion, points: 0, working: '0', mishaps }, within)] : [];
}

function termOf({ label, working, points, mishaps }: Term & Pick<Value, 'mishaps'>, setting: Setting): Term {
  const held = Math.sign(points) * Math.min(Math.abs(points), FORMULA_LIMITS.points);
  const all = new Set([...setting.mishaps, ...mishaps]);
  if (held !== points) all.add('points-too-large');
  const notes = listOf([...all].map((mishap) => MISHAPS[mishap]));
  const isBare = typeof working === 'string' && /^[\d.]+$/.test(working);
  const negated = isBare ? arithmetic`−${working}` : arithmetic`−(${working})`;
  const signed = setting.subtracted ? negated : working;
  return {
    label,
    working: all.size > 0 ? arithmetic`${signed} (${notes})` : signed,
    points: (setting.subtracted ? -held : held) + 0,
  };
}
