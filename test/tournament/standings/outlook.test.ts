import { describe, expect, it } from 'vitest';
import { distanceFromCut } from '../../../tournament/stages/distance.ts';
import { declinersOf } from '../../../tournament/stages/stage.ts';
import { resultsByPower } from '../../../tournament/standings/by-power.ts';
import { rankHistory, standingsAfter } from '../../../tournament/standings/history.ts';
import { missingFacts } from '../../../tournament/standings/missing-facts.ts';
import { standingsOf } from '../../../tournament/standings/standings.ts';
import { whatIf } from '../../../tournament/standings/what-if.ts';
import { aBoard, aTournament, counts, refusalOf } from '../../builders.ts';
import { english } from '../../english.ts';
import { awarded, played, roundEach } from './boards.ts';

it('gives the ranks after each round, from a player’s first', () => {
  const tournament = aTournament({ rounds: [...roundEach(awarded([9, 5]), awarded([1, 9, 12])), {}] });
  expect(standingsAfter(tournament, 1).rows[0].player.id).toBe('p1');
  const courses = rankHistory(tournament).map(
    ({ player, ranks }) => `${player} ${ranks.map(({ rank }) => rank)}`,
  );
  expect(courses).toEqual(['p2 2,1', 'p3 2', 'p1 1,3']);
});

it('sums up the results of each power', () => {
  const rounds = roundEach(played([18, 16]), played([0, 17, 17]));
  const tournament = aTournament({ rounds });
  expect(resultsByPower(tournament, standingsOf(tournament)).slice(0, 2)).toMatchObject([
    { games: 2, meanCentres: 9, meanScore: 50, tops: 1, wins: 1, eliminations: 1 },
    { games: 2, meanCentres: 16.5, meanScore: 25, tops: 1, wins: 0, eliminations: 0 },
  ]);
});

it.each([
  [null, ['1 Owls 40', '2 Larks 35']],
  [1, ['1= Larks 30', '1= Owls 30']],
])('ranks teams on their best %s games in team rounds', (teamGames, expected) => {
  const tournament = aTournament({
    rules: { teamGames },
    rounds: [{ boards: [awarded([0, 0, 99])] }, { teamRound: true, boards: [awarded([30, 10, 5, 30])] }],
    teams: [
      { id: 'owls', name: 'Owls', players: ['p1', 'p2'] },
      { id: 'larks', name: 'Larks', players: ['p3', 'p4'] },
    ],
  });
  const { teams } = standingsOf(tournament);
  expect(
    teams.map(({ rank, shared, team, total }) => `${rank}${shared ? '=' : ''} ${team.name} ${total}`),
  ).toEqual(expected);
});

describe('what a player needs', () => {
  const inPlay = aBoard({ name: '2-1', centres: { 1904: counts(5, 6, 6, 0, 5, 6, 6) } });
  const rounds = roundEach(awarded([10, 20, 30]), inPlay);
  const ask = (parts) =>
    whatIf(aTournament({ players: 8, rounds }), { player: 'p1', board: '2-1', ...parts });

  it('is worked out from the counts that they type', () => {
    expect(ask({ counts: counts(17, 17) }).value).toMatchObject({
      year: 1905,
      score: 50,
      total: 60,
      rank: 2,
    });
    expect(ask({ counts: counts(18, 16) }).value).toMatchObject({ score: 100, total: 110, rank: 1 });
    const ending = { type: 'concession', power: 'england' };
    expect(ask({ counts: counts(17, 17), ending }).value).toMatchObject({ score: 0, rank: 3 });
  });

  it('is refused for impossible counts, or the board of others', () => {
    expect(refusalOf(ask({ counts: counts(17, 17, 1) }))).toBe('too-many-centres at counts');
    expect(refusalOf(ask({ counts: counts(17, 16, 0, 1) }))).toBe('power-returns at counts.germany');
    expect(refusalOf(ask({ counts: counts(17, 17), player: 'p8' }))).toBe('no-game at board');
  });

  const cut = (player, players = 9, topBoard = { decides: 1, method: 'french' }, seventh = 10) => {
    const tournament = aTournament({
      players,
      rules: { topBoard },
      rounds: roundEach(awarded([70, 60, 50, 40, 30, 20, seventh])),
    });
    return english(
      distanceFromCut(tournament, standingsOf(tournament), player, declinersOf(tournament, 'final')),
    );
  };

  it.each([
    [10.126, '10.13 points'],
    [1.001, '1 point'],
    [0.004, 'less than 0.01 points'],
  ])('words a gap of %d to the cut as %s', (gap, words) => {
    expect(cut('p9', 9, undefined, gap).sentence).toContain(`: ${words} behind`);
  });

  it('includes the distance from the cut', () => {
    expect(cut('p6')).toMatchObject({ side: 'inside', gap: 20, rival: { id: 'p8' } });
    expect(cut('p9').sentence).toBe(
      'Does not qualify for the top board so far: 10 points behind Player 7, who has the last seat.',
    );
    expect(cut('p9', [{ declinesTopBoard: true }, ...Array(8).fill({})]).side).toBe('level');
    expect(cut('p1', 9, null)).toBeNull();
  });
});

describe('missing facts', () => {
  const found = (scoring, board) =>
    english(missingFacts(aTournament({ rules: { scoring }, rounds: roundEach(board) })));
  const twoOut = [0, 12, 5, 0, 2, 4, 11];

  it('are years of elimination where they could change a score', () => {
    expect(found('carnage', played(twoOut))).toMatchObject([
      { board: 'b1', message: expect.stringContaining('when Austria and Germany were eliminated') },
    ]);
    expect(found('sum-of-squares', played(twoOut))).toEqual([]);
    expect(found('carnage', played(twoOut, { eliminated: { austria: 1904, germany: 1904 } }))).toEqual([]);
    expect(found('carnage', played([0, 12, 5, 1, 2, 3, 11]))).toEqual([]);
    expect(found('whipping', played([0, 12, 5, 1, 2, 3, 11]))).toHaveLength(1);
  });

  it('or a place that the top board decides', () => {
    const final = (decides) =>
      played(twoOut, { top: { decides, method: 'french', seeds: [], pickOrder: [] } });
    expect(found('sum-of-squares', final(7))).toHaveLength(1);
    expect(found('sum-of-squares', final(3))).toEqual([]);
  });

  it('are the years that Maxonian needs for a tie', () => {
    const last = counts(1, 9, 9, 2, 3, 4, 6);
    expect(found('maxonian', aBoard({ centres: { 1908: last } }))[0].message).toMatch(
      /1907.*England and France/,
    );
    expect(found('maxonian', aBoard({ centres: { 1907: counts(1, 8, 9, 3, 3, 4, 6), 1908: last } }))).toEqual(
      [],
    );
  });
});
