import { describe, expect, it } from 'vitest';
import { newSeat } from '../../../tournament/board.ts';
import { DEFAULT_RULES } from '../../../tournament/rules.ts';
import { standingsOf } from '../../../tournament/standings/standings.ts';
import { aBoard, aTournament } from '../../builders.ts';
import { awarded, played, roundEach, rowOf, withSeat } from './boards.ts';

describe('a total', () => {
  const rounds = [
    { boards: [awarded([10])] },
    { boards: [awarded([30]), awarded([40])] },
    { boards: [awarded([20])] },
  ];

  it.each([
    ['rounds', [], 1, 'best', 70],
    ['rounds', [], 1, 'sum', 100],
    ['rounds', [1, 1], 0, 'best', 60],
    ['rounds', [1], 0.5, 'best', 55],
    ['games', [1, 1], 0, 'best', 70],
    ['games', [1, 1, 0.8, 0.4], 0, 'best', 90],
  ])('over %s, weights %j, rest %d, %s of two boards', (over, weights, rest, twoBoards, total) => {
    const tournament = aTournament({
      rounds,
      rules: { total: { ...DEFAULT_RULES.total, over, weights, rest }, twoBoards },
    });
    expect(rowOf(tournament, 'p1').total).toBe(total);
  });

  it('shows in round order what was dropped, and the lesser of two boards', () => {
    const row = rowOf(
      aTournament({
        rounds,
        rules: { total: { ...DEFAULT_RULES.total, over: 'rounds', weights: [1, 0.5], rest: 0 } },
      }),
      'p1',
    );
    expect(row.results).toMatchObject([
      { round: 1, points: 10, weight: 0, dropped: true },
      { round: 2, points: 40, weight: 1, dropped: false },
      { round: 3, points: 20, weight: 0.5, dropped: false },
    ]);
    expect(row.games.map((game) => game.lesser)).toEqual([false, true, false, false]);
  });

  it('follows a corrected result and a changed system, and keeps an override through both', () => {
    const board = withSeat(played([0, 10, 8, 0, 4, 0, 12]), 'italy', {
      override: { score: 7, reason: 'Ruling' },
    });
    const corrected = { ...board, result: played([0, 17, 0, 0, 0, 0, 17]).result };
    const totals = (scoring, scored) => {
      const tournament = aTournament({ rules: { scoring }, rounds: roundEach(scored) });
      return [rowOf(tournament, 'p2').total, rowOf(tournament, 'p5').total];
    };
    expect(totals('draw-size', board)).toEqual([25, 7]);
    expect(totals('draw-size', corrected)).toEqual([50, 7]);
    expect(totals('carnage', corrected)).toEqual([6517, 7]);
  });

  it('leaves out drafts and side games', () => {
    const draft = { state: 'draft', boards: [awarded([10])], attendance: new Map([['p2', 'sitting-out']]) };
    const side = { boards: [awarded([10], { counts: false, ending: null })] };
    const standings = standingsOf(aTournament({ rounds: [draft, side], rules: { sitOutPoints: 5 } }));
    expect(standings.rows.flatMap((row) => row.results)).toEqual([]);
    expect(standings).toMatchObject({ provisional: false, bestCountries: { austria: [] } });
  });

  it('is provisional while a game is in play', () => {
    const tournament = aTournament({ rounds: roundEach(awarded([1, 2]), awarded([3], { ending: null })) });
    expect(standingsOf(tournament).provisional).toBe(true);
    expect(rowOf(tournament, 'p1')).toMatchObject({
      total: 4,
      provisional: true,
      results: [{ provisional: false }, { provisional: true }],
    });
    expect(rowOf(tournament, 'p2').provisional).toBe(false);
  });
});

describe('a sit-out', () => {
  const sittingOut = (board, rules = {}) => {
    const round = { boards: [board], multiplier: 2, attendance: new Map([['p8', 'sitting-out']]) };
    return rowOf(aTournament({ players: 8, rounds: [round], rules: { sitOutPoints: 30, ...rules } }), 'p8');
  };
  const standingIn = (credit) =>
    withSeat(awarded([12]), 'austria', { replacements: [{ player: 'p8', year: 1903, credit }] });

  it('is weighted but not multiplied, and is no game', () => {
    const row = sittingOut(aBoard(), {
      total: { ...DEFAULT_RULES.total, over: 'games', weights: [0.5], rest: 0 },
    });
    expect(row).toMatchObject({ total: 15, results: [{ points: 30, sitOut: true }], games: [] });
  });

  it.each([
    ['is seated after all', awarded([12], { players: ['p8'] }), 12],
    ['is seated on a board with no counts yet', aBoard({ players: ['p8'] }), 0],
    ['takes over a game', standingIn('finisher'), 12],
    ['stands in for no credit', standingIn('starter'), 30],
    ['plays a side game', awarded([12], { players: ['p8'], counts: false }), 30],
  ])('who %s', (_, board, total) => {
    expect(sittingOut(board).total).toBe(total);
  });
});

describe('an untidy tournament', () => {
  it('may have no players', () => {
    expect(standingsOf(aTournament({ players: 0, rounds: 0 }))).toMatchObject({
      rows: [],
      provisional: false,
    });
  });

  it('may have seats with no power yet', () => {
    const board = aBoard({ seats: [newSeat(null, 'p1'), newSeat(null, null)] });
    expect(rowOf(aTournament({ rounds: roundEach(board) }), 'p1')).toMatchObject({ total: 0, games: [] });
  });

  it('counts a power without a player in the formula, and gives nobody its points', () => {
    const board = played([0, 17, 0, 0, 17, 0, 0], { players: ['p1', 'p2', 'p3', 'p4', null, 'p5', 'p6'] });
    const { rows, bestCountries } = standingsOf(aTournament({ players: 6, rounds: roundEach(board) }));
    expect(rows.map((row) => row.total)).toEqual([50, 0, 0, 0, 0, 0]);
    expect(bestCountries.italy).toEqual([]);
  });
});
