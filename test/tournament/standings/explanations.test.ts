import { describe, expect, it } from 'vitest';
import { DEFAULT_RULES } from '../../../tournament/rules.ts';
import { describeRules } from '../../../tournament/standings/describe-rules.ts';
import { describeTie } from '../../../tournament/standings/describe-tie.ts';
import { standingsOf } from '../../../tournament/standings/standings.ts';
import { aTournament, ids } from '../../builders.ts';
import { english } from '../../english.ts';
import { awarded, played, ranks, roundEach, rowOf } from './boards.ts';

const total = (parts) => ({ total: { ...DEFAULT_RULES.total, ...parts } });
const lines = (tournament) =>
  rowOf(tournament, 'p1').totalTerms.map(({ working, points }) => `${english(working)} = ${points}`);
const tie = (tournament, player) =>
  english(describeTie(tournament, standingsOf(tournament), rowOf(tournament, player)));

describe('the terms of a total', () => {
  const rounds = roundEach(...[40, 10, 60, 30].map((score) => awarded([score])));

  it.each([
    [{ weights: [1, 1, 0.5], rest: 0 }, 115, ['40 = 40', '10, dropped = 0', '60 = 60', '30 × 0.5 = 15']],
    [
      { weights: [1, 1], rest: 0.5, restAs: 'average' },
      110,
      ['40 = 40', '10 × 0.5 ÷ 2 = 2.5', '60 = 60', '30 × 0.5 ÷ 2 = 7.5'],
    ],
    [
      { divideByGamesPlus: 6 },
      14,
      ['40 ÷ (4 + 6) = 4', '10 ÷ (4 + 6) = 1', '60 ÷ (4 + 6) = 6', '30 ÷ (4 + 6) = 3'],
    ],
  ])('under %j', (rule, sum, expected) => {
    const tournament = aTournament({ rounds, rules: total(rule) });
    expect(lines(tournament)).toEqual(expected);
    expect(rowOf(tournament, 'p1').total).toBe(sum);
  });

  it('end with penalties and the handicap, undivided', () => {
    const tournament = aTournament({
      players: [{ handicap: 7 }],
      rounds: [{ boards: [awarded([40]), awarded([10], { name: '1-2' })] }],
      rules: total({ divideByGamesPlus: 0 }),
      adjustments: [{ id: 'late', player: 'p1', points: -2, reason: 'Late' }],
    });
    expect(lines(tournament)).toEqual([
      '40 ÷ 2 = 20',
      '10, the lower of two boards = 0',
      'Late = -2',
      '7 = 7',
    ]);
    expect(rowOf(tournament, 'p1').total).toBe(25);
  });

  it.each([
    [false, 60],
    [true, 30],
  ])('with sitOutOnce %s and no game to divide by', (sitOutOnce, sum) => {
    const round = { state: 'finished', attendance: new Map([['p1', 'sitting-out']]) };
    const rules = { sitOutPoints: 30, sitOutOnce, ...total({ divideByGamesPlus: 0 }) };
    expect(rowOf(aTournament({ rounds: [round, round], rules }), 'p1').total).toBe(sum);
  });
});

describe('a tie', () => {
  const withGames = (tieBreaks, players, ...boards) =>
    aTournament({
      players,
      rules: { tieBreaks, ...total({ weights: [1], rest: 0 }) },
      rounds: roundEach(...boards),
    });
  const beats = (winner, loser, index) =>
    awarded([2, 1], { name: `duel-${index}`, players: [winner, loser] });
  const league = (players, ...duels) =>
    withGames(
      ['head-to-head'],
      players,
      awarded([9, 9, 9, 9].slice(0, players)),
      ...duels.map((duel, index) => beats(...duel, index)),
    );

  it('goes to the next-best game', () => {
    const boards = [awarded([50, 50, 50]), awarded([20, 20, 30]), awarded([5, 8])];
    const tournament = withGames(['best-game', 'next-best-games'], 3, ...boards);
    expect(ranks(tournament)).toBe('1 p3, 2 p2, 3 p1');
    expect(tie(tournament, 'p2')).toBe(
      'Tied on 50. Behind Player 3 on next-best games (20 against 30). Ahead of Player 1 on next-best games (8 against 5).',
    );
  });

  it('goes to board tops, a shared one counting for less', () => {
    const tournament = withGames(
      ['board-tops'],
      7,
      played([10, 10, 5, 5, 4]),
      played([5, 5, 10, 5, 9], { name: '2-1' }),
    );
    const level = { ...tournament, rules: { ...tournament.rules, scoring: 'solo-or-bust' } };
    expect(ranks(level)).toMatch(/^1 p3, 2 p1, 2 p2, 4 p4/);
  });

  it('stands when head to head goes round in a circle', () => {
    const tournament = league(3, ['p1', 'p2'], ['p2', 'p3'], ['p3', 'p1']);
    expect(ranks(tournament)).toBe('1 p1, 1 p2, 1 p3');
    expect(tie(tournament, 'p1')).toBe(
      'Tied with Player 2 and Player 3 on 9 and on head to head, so they share the rank.',
    );
  });

  it('is played off again among those whom head to head leaves level', () => {
    const tournament = league(4, ['p3', 'p2'], ['p4', 'p3'], ['p2', 'p1']);
    expect(ranks(tournament)).toBe('1 p4, 2 p3, 3 p2, 4 p1');
    expect(tie(tournament, 'p3')).toContain('Ahead of Player 2 on head to head (1 up against 1 down)');
  });

  it('is not spoken of where the total decides', () => {
    expect(tie(withGames(['best-game'], 2, awarded([2, 1])), 'p1')).toBeNull();
  });

  it.each([
    ['french', 'p7', 'Ahead of Player 2 by the later pick'],
    ['seed-order-later-pick', 'p7', 'later pick'],
    ['auction', 'p7', 'later pick'],
    ['seed-order', 'p2', 'Ahead of Player 7 by the higher seed'],
    ['preferences', 'p2', 'higher seed'],
    ['random', 'p2', 'higher seed'],
  ])('on a top board by %s goes to %s', (method, winner, words) => {
    const top = { decides: 1, method, seeds: ids(1, 7), pickOrder: ids(1, 7) };
    const tournament = withGames([], 7, played([0, 12, 5, 0, 2, 3, 12], { top }));
    expect(rowOf(tournament, winner).rank).toBe(1);
    expect(tie(tournament, winner)).toContain(words);
  });
});

it.each([
  [{}, 'the sum of all their rounds. Equal totals share a rank'],
  [
    { ...total({ weights: [1, 1, 0.8, 0.4], rest: 0 }), tieBreaks: ['best-game', 'head-to-head'] },
    'their best 2 rounds plus 80% of their 3rd best and 40% of their 4th best. Ties are broken by best game, then head to head',
  ],
  [
    total({ over: 'games', weights: [1], rest: 0.5, restAs: 'average' }),
    'their best game plus 50% of the average of the rest. Equal totals share a rank',
  ],
  [
    { ...total({ divideByGamesPlus: 10 }), sitOutPoints: 14, sitOutOnce: true },
    'the sum of all their rounds, divided by 10 more than the number of games played. Sitting out scores 14, once only. Equal totals share a rank',
  ],
])('says the rules %j back', (rules, words) => {
  expect(english(describeRules(aTournament({ rules })))).toBe(`A player’s total is ${words}.`);
});
