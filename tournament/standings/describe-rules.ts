import { VARIANTS } from '../../diplomacy/variants.ts';
import { allOf, type Message, say, sayAs, sentences } from '../../words/message.ts';
import type { PublicRules, TotalRule } from '../rules.ts';
import type { PublicTournament } from '../tournament.ts';
import { tieBreaksOf } from './tie-breaks.ts';

/** "A player’s total is their best 2 rounds plus 50% of their 3rd best. Ties are broken by best game." */
export function describeRules({ rules, variant }: Pick<PublicTournament, 'rules' | 'variant'>): Message {
  if (VARIANTS.find(({ id }) => id === variant)?.rotation)
    return say(
      'Each board’s points decide only that board, and there is no total. Players are ranked by boards won, then by board points.',
    );
  return sentences(
    totalInWords(rules.total),
    rules.total.over === 'rounds' &&
      rules.twoBoards === 'sum' &&
      say('Two boards in a round are added together.'),
    sitOutsInWords(rules),
    tiesInWords(rules),
  );
}

function totalInWords(rule: TotalRule): Message {
  const sum = sumInWords(rule);
  const plus = rule.divideByGamesPlus;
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
  return weight === 1 ? results : say('{percent}% of {results}', { percent: weight * 100, results });
}

function sitOutsInWords({ sitOutPoints: points, sitOutOnce }: PublicRules): Message | null {
  if (points === 0) return null;
  return sitOutOnce
    ? say('Sitting out scores {points}, once only.', { points })
    : say('Sitting out scores {points}.', { points });
}

function tiesInWords({ tieBreaks }: PublicRules): Message {
  const names = tieBreaksOf(tieBreaks).map(({ inSentence }) => inSentence);
  if (names.length === 0) return say('Equal totals share a rank.');
  return say('Ties are broken by {tieBreaks}.', {
    tieBreaks: names.reduce((first, next) => say('{first}, then {next}', { first, next })),
  });
}
