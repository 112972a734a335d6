import { describe, expect, it } from 'vitest';
import { DEFAULT_RULES, TIE_BREAK_IDS } from '../../../tournament/rules.ts';
import { standingsOf } from '../../../tournament/standings/standings.ts';
import { TIE_BREAKS } from '../../../tournament/standings/tie-breaks.ts';
import { aTournament } from '../../builders.ts';
import { awarded, played, ranks, roundEach, rowOf } from './boards.ts';

describe('ranks', () => {
  it('are shared by equals, who are listed by name', () => {
    const players = ['Ada', 'Zoe', 'Émile', 'Bo'];
    const tournament = aTournament({ players, rounds: roundEach(awarded([1, 0.1 + 0.2, 0.3, 9])) });
    expect(ranks(tournament)).toBe('1 p4, 2 p1, 3 p3, 3 p2');
    expect(standingsOf(tournament).rows.map((row) => row.shared)).toEqual([false, false, true, true]);
  });

  it('skip after a tie, and not after an unranked player', () => {
    const players = [{}, { unranked: true }, {}, {}, {}];
    const tournament = aTournament({ players, rounds: roundEach(awarded([9, 9, 5, 5, 1])) });
    expect(ranks(tournament)).toBe('1 p1, null p2, 2 p3, 2 p4, 4 p5');
    expect(rowOf(tournament, 'p1').shared).toBe(false);
  });

  it('go to the withdrawn and to those without a game, but not to those awaiting approval', () => {
    const players = [{ status: 'withdrawn' }, { status: 'pending' }, {}];
    expect(ranks(aTournament({ players, rounds: roundEach(awarded([9])) }))).toBe('1 p1, 2 p3');
  });
});

describe('tie-breaks', () => {
  // p1, p2 and p3 total 40. The best game is p1's; p3 has the most centres and p1 the fewest.
  const { result } = played([3, 4, 7, 5, 5, 5, 5]);
  const rounds = roundEach(awarded([30, 20, 20, 1], { result }), awarded([10, 20, 20, 1]));
  const brokenBy = (tieBreaks) => aTournament({ players: 4, rounds, rules: { tieBreaks } });

  it.each([
    [[], '1 p1, 1 p2, 1 p3, 4 p4'],
    [['best-game'], '1 p1, 2 p2, 2 p3, 4 p4'],
    [['best-game', 'total-centres'], '1 p1, 2 p3, 3 p2, 4 p4'],
    [['total-centres', 'best-game'], '1 p3, 2 p2, 3 p1, 4 p4'],
  ])('apply in the order %j', (tieBreaks, expected) => {
    expect(ranks(brokenBy(tieBreaks))).toBe(expected);
  });

  it('are named where they settled a place', () => {
    const { rows } = standingsOf(brokenBy(['best-game', 'total-centres']));
    expect(rows.map((row) => row.settledBy?.id)).toEqual([
      'best-game',
      'total-centres',
      'total-centres',
      undefined,
    ]);
  });

  it('look at dropped games too', () => {
    const rules = {
      tieBreaks: ['total-centres'],
      total: { ...DEFAULT_RULES.total, over: 'rounds', weights: [1], rest: 0 },
    };
    const dropped = roundEach(awarded([20, 20]), awarded([1, 1], { result }));
    expect(ranks(aTournament({ players: 2, rounds: dropped, rules }))).toBe('1 p2, 2 p1');
  });

  it('exist for every id that the rules allow', () => {
    expect(TIE_BREAKS.map(({ id }) => id)).toEqual(TIE_BREAK_IDS);
  });
});

describe('a best country', () => {
  const asAustria = (player, score, centres) =>
    awarded([score], { players: [player], result: played([centres, 4, 4, 4, 4, 4, 4]).result });
  const rounds = roundEach(
    asAustria('p1', 40, 8),
    asAustria('p2', 40, 9),
    asAustria('p3', 30, 10),
    asAustria('p4', 40, 9),
    asAustria('p4', 40, 9),
    asAustria('p5', 20, 10),
  );

  it.each([
    ['goes by score, then centres, and is shared by equals', {}, ['p2', 'p4']],
    ['may go by centres, then score', { rules: { bestCountry: 'centres' } }, ['p3']],
    ['passes over the unranked', { players: [{}, { unranked: true }, {}, { unranked: true }] }, ['p1']],
  ])('%s', (_, parts, winners) => {
    const { austria } = standingsOf(aTournament({ rounds, ...parts })).bestCountries;
    expect(austria.map(({ player }) => player.id).sort()).toEqual(winners);
  });
});
