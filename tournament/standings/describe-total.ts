import { allOf, type Message, say, sayAs, sentences } from '../../words/message.ts';
import type { PublicRound } from '../round.ts';
import type { TotalRule } from '../rules.ts';
import { percentOf } from './figures.ts';

/** "A player’s total is their best 2 rounds plus 50% of their 3rd best." */
export function describeTotal(rule: TotalRule, rounds: readonly PublicRound[]): Message {
  const always = rounds.filter(({ alwaysCounts }) => alwaysCounts).map(({ number }) => number);
  const isAllInFull =
    [rule, ...rule.weightsFrom].every(({ weights }) => weights.every((weight) => weight === 1)) &&
    rule.rest === 1 &&
    rule.restAs === 'each';
  const sumFor = (weights: readonly number[]): Message => {
    const sum = sumInWords({ ...rule, weights });
    if (always.length === 0 || isAllInFull) return sum;
    return say(
      '{rounds_count, plural, one {round} other {rounds}} {rounds} in full and, of the others, {sum}',
      { rounds: allOf(always), sum },
    );
  };
  return sentences(
    totalInWords(sumFor(rule.weights), rule.divideByGamesPlus),
    ...rule.weightsFrom.map(({ results, weights }) =>
      always.length === 0
        ? say('With {results} results or more, it is {sum}.', {
            results,
            sum: sumInWords({ ...rule, weights }),
          })
        : say('With {results} other results or more, those count as {sum}.', {
            results,
            sum: sumInWords({ ...rule, weights }),
          }),
    ),
  );
}

function totalInWords(sum: Message, plus: number | null): Message {
  if (plus === null) return say('A player’s total is {sum}.', { sum });
  return plus === 0
    ? say('A player’s total is {sum}, divided by the number of games played.', { sum })
    : say('A player’s total is {sum}, divided by {plus} more than the number of games played.', {
        sum,
        plus,
      });
}

function sumInWords({ over, weights, rest, restAs }: TotalRule): Message {
  const averaged = restAs === 'average';
  const nothing = sayAs('a total', 'nothing');
  if (weights.length === 0 || (!averaged && weights.every((weight) => weight === rest))) {
    const all = averaged
      ? say(
          '{over, select, rounds {the average of all their rounds} other {the average of all their games}}',
          { over },
        )
      : say('{over, select, rounds {the sum of all their rounds} other {the sum of all their games}}', {
          over,
        });
    return rest === 0 ? nothing : partOf(rest, all);
  }
  const inFull = [...weights, 0].findIndex((weight) => weight !== 1);
  const parts = weights.flatMap((weight, index) => {
    if (index < inFull || weight === 0) return [];
    const result =
      index === 0
        ? best(over, 1)
        : say('their {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} best', {
            place: index + 1,
          });
    return [partOf(weight, result)];
  });
  if (inFull > 0) parts.unshift(best(over, inFull));
  if (rest !== 0) parts.push(partOf(rest, averaged ? say('the average of the rest') : say('all the rest')));
  const [first = nothing, ...further] = parts;
  return further.length === 0 ? first : say('{first} plus {further}', { first, further: allOf(further) });
}

function best(over: TotalRule['over'], count: number): Message {
  return over === 'rounds'
    ? say('{count, plural, one {their best round} other {their best # rounds}}', { count })
    : say('{count, plural, one {their best game} other {their best # games}}', { count });
}

function partOf(weight: number, results: Message): Message {
  return weight === 1 ? results : say('{percent}% of {results}', { percent: percentOf(weight), results });
}
