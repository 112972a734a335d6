import { describe, expect, test } from 'vitest';
import { formatTournamentFile } from '../../../formats/tournament-file/format.ts';
import { parseTournamentFile } from '../../../formats/tournament-file/parse.ts';
import { bareArchive } from '../../../tournament/archive.ts';
import { awardsOf } from '../../../tournament/awards/given.ts';
import { bestOf, COMMON_TOTALS, weighing } from '../../../tournament/setup/common-totals.ts';
import { removeRanking, saveRanking } from '../../../tournament/setup/rankings.ts';
import { editRules, rulesVersion } from '../../../tournament/setup/rules.ts';
import { qualifiedBy } from '../../../tournament/stages/qualified.ts';
import { describeRules } from '../../../tournament/standings/describe-rules.ts';
import { describeTie } from '../../../tournament/standings/describe-tie.ts';
import { standingsOf } from '../../../tournament/standings/standings.ts';
import { whatIf } from '../../../tournament/standings/what-if.ts';
import { workedTotal } from '../../../tournament/standings/worked-total.ts';
import { qualification } from '../../../tournament/top-board/qualification.ts';
import { aBoard, accepted, aTournament, counts, ids, refusalOf } from '../../builders.ts';
import { english } from '../../english.ts';
import { awarded, played, ranks, rowOf } from '../standings/boards.ts';

/** Each list is one round's scores, for p1, p2… */
const rounds = (...scores) =>
  scores.map((round, index) => ({ boards: [awarded(round, { id: `b${index}`, name: `${index}` })] }));
const ranking = (parts) => ({
  id: 'other',
  name: 'Other',
  total: bestOf(1),
  tieBreaks: null,
  throughRound: null,
  awarded: 1,
  ...parts,
});
const THIRDS = COMMON_TOTALS.find(({ id }) => id === 'half-or-thirds').total;

describe('totals', () => {
  test('a round that always counts is added in full, and is not among the best', () => {
    const [first, second, third, last] = rounds([10], [30], [20], [5]);
    const event = aTournament({
      rules: { total: bestOf(2) },
      rounds: [first, second, third, { ...last, alwaysCounts: true }],
    });
    expect(rowOf(event, 'p1').total).toBe(55);
    expect(english(rowOf(event, 'p1').totalTerms).map(({ working }) => working)).toEqual([
      '10, dropped',
      '30',
      '20',
      '5, always counts',
    ]);
    expect(english(describeRules(event))).toContain(
      'round 4 in full and, of the others, their best 2 rounds',
    );
    expect(english(workedTotal(event.rules.total, event.rounds))).toContain(
      '30, 60, 10 and 40, in that order, give 60 + 30 + 40 = 130',
    );
  });

  test.each([
    [[60, 30], 90],
    [[60, 30, 12], 96],
    [[60, 30, 12, 9], 97],
    [[60, 30, 12, 9, 6], 97],
  ])('weights follow the number of results: %j give %d', (scores, total) => {
    const event = aTournament({
      rules: { total: THIRDS },
      rounds: rounds(...scores.map((score) => [score])),
    });
    expect(rowOf(event, 'p1').total).toBeCloseTo(total, 9);
  });

  test('dropped results break a tie', () => {
    const event = aTournament({
      players: 2,
      rules: { total: bestOf(1), tieBreaks: ['dropped-results'] },
      rounds: rounds([9, 9], [1, 2]),
    });
    expect(ranks(event)).toBe('1 p2, 2 p1');
    expect(english(describeTie(event, standingsOf(event), rowOf(event, 'p2')))).toContain(
      'on dropped results (2 against 1)',
    );
  });

  test.each([
    [null, 'p3'],
    ['later-picker', 'p3'],
    ['higher-seed', 'p1'],
    ['higher-total', 'p2'],
  ])('with ties %s, a level top board goes to %s', (ties, champion) => {
    const top = { decides: 1, method: 'french', ties, seeds: ids(1, 7), pickOrder: ids(1, 7) };
    const final = played([10, 10, 10, 1, 1, 1, 1], { id: 'top', name: 'Top', top });
    expect(
      standingsOf(aTournament({ rounds: [...rounds([1, 3, 2]), { boards: [final] }] })).rows[0].player.id,
    ).toBe(champion);
  });

  test.each([
    [false, 'p2'],
    [true, 'p9'],
  ])(
    'passing over lost games is %s, so the best England by centres is %s',
    (bestCountrySkipsLosses, best) => {
      const boards = [
        played([18, 16], { ending: { type: 'solo' } }),
        played([12, 11, 11], { id: 'b2', name: '1-2', players: ids(8, 14) }),
      ];
      const event = aTournament({
        players: 14,
        rules: { bestCountry: 'centres', bestCountrySkipsLosses },
        rounds: [{ boards }],
      });
      expect(standingsOf(event).bestCountries.england.map(({ player }) => player.id)).toEqual([best]);
    },
  );
});

describe('a further ranking', () => {
  const top = { decides: 1, method: 'french', seeds: [], pickOrder: [] };
  const event = (parts, rules = {}) =>
    aTournament({
      rules: { rankings: [ranking(parts)], ...rules },
      rounds: [
        ...rounds([50, 40, 1], [1, 45, 60]),
        { boards: [played([2, 2, 2, 9, 7, 6, 6], { id: 'top', name: 'Top', top })] },
      ],
    });
  const order = (tournament) =>
    standingsOf(tournament)
      .rankings[0].rows.slice(0, 3)
      .map(({ player }) => player.id);

  test('has its own total, stops at its round, and ignores who won the top board', () => {
    expect(standingsOf(event({})).rows[0].player.id).toBe('p4');
    expect(order(event({}))).toEqual(['p3', 'p1', 'p2']);
    expect(order(event({ throughRound: 1 }))).toEqual(['p1', 'p2', 'p3']);
  });

  test('gives the seeds, and cannot then be removed', () => {
    const qualifying = event({}, { topBoard: { qualifyBy: 'other' } });
    expect(qualification(qualifying).seeds[0].player.id).toBe('p3');
    expect(qualification(event({})).seeds[0].player.id).toBe('p2');
    expect(refusalOf(removeRanking(qualifying, { id: 'other' }))).toBe('in-use at ');
  });

  test.each([
    [0, []],
    [1, ['Other: Player 3']],
    [2, ['Other: 2nd place: Player 1', 'Other: 1st place: Player 3']],
  ])('awards %i places', (places, expected) => {
    const tournament = event({ awarded: places });
    const awards = english(awardsOf(tournament, standingsOf(tournament))).filter(
      ({ kind }) => kind === 'ranking',
    );
    expect(awards.map(({ name, winners }) => `${name}: ${winners[0].name}`)).toEqual(expected);
  });

  test('is known to “what do I need?”, with the cut that goes by it', () => {
    const rules = {
      rankings: [ranking({})],
      cut: { afterRound: 2, players: 7, multiplier: 1.5, qualifyBy: 'other' },
    };
    const open = aBoard({ id: 'open', name: 'open', players: ids(2, 8) });
    const tournament = aTournament({
      players: 8,
      rules,
      rounds: [...rounds([70, 60, 50, 40, 30, 20, 15]), { boards: [open] }, {}],
    });
    const prospect = accepted(
      whatIf(tournament, { player: 'p8', board: 'open', counts: counts(5, 5, 5, 5, 4, 4, 6) }),
    );
    expect(prospect.rankings[0].row.rank).toBe(6);
    expect(english(prospect.cut.sentence)).toContain(
      'Qualifies for the cut so far, 6.43 points ahead of Player 7',
    );
  });

  test('is added once, never under a name in use, and not edited from a stale page', () => {
    const { id: _, ...typed } = ranking({ name: 'Club title' });
    const added = accepted(saveRanking(aTournament(), typed)).tournament;
    expect(accepted(saveRanking(added, typed)).tournament).toBe(added);
    expect(refusalOf(saveRanking(added, { ...typed, awarded: 3 }))).toBe('name-taken at name');
    expect(
      refusalOf(saveRanking(added, { ...typed, awarded: 3, id: 'ranking-club-title', version: 'old' })),
    ).toBe('stale at version');
  });
});

describe('the tournament file', () => {
  const written = (parts) => formatTournamentFile(bareArchive(aTournament(parts)));
  const cut = { afterRound: 1, players: 7, multiplier: 1.5, qualifyBy: null };

  test('stays in the first format, with no field that its release lacks, unless a new rule is used', () => {
    const plain = written({ rules: { topBoard: { decides: 3 } } });
    expect(JSON.parse(plain).format).toBe('topboard/1');
    expect(plain).not.toMatch(/rankings|weightsFrom|qualifyBy|openAfter/);
  });

  test.each([
    { rounds: [{ alwaysCounts: true }] },
    { rules: { total: THIRDS } },
    { rules: { tieBreaks: ['dropped-results'] } },
    { rules: { rankings: [ranking({})] } },
    { rules: { topBoard: { ties: 'higher-total' } } },
    { rules: { cut }, rounds: 2, madeCut: ids(1, 7) },
  ])('with %j is in the second, and reads back whole', (parts) => {
    expect(JSON.parse(written(parts)).format).toBe('topboard/2');
    expect(accepted(parseTournamentFile(written(parts))).tournament).toEqual(aTournament(parts));
  });

  test('weights from a number of results leave fewer results in full', () => {
    const total = { weightsFrom: [{ results: 3, weights: [1, 0.5] }] };
    const { tournament } = accepted(
      parseTournamentFile(JSON.stringify({ format: 'topboard/1', name: 'Open', rules: { total } })),
    );
    expect(tournament.rules.total).toEqual({ ...weighing([1, 1]), ...total });
  });
});

describe('a total that is probably a slip', () => {
  const event = aTournament({ rounds: 5 });
  const saving = (total) =>
    accepted(editRules(event, { version: rulesVersion(event), rules: { ...event.rules, total } }));

  test.each([
    [bestOf(5), []],
    [bestOf(9), ['too-few-rounds']],
    [{ ...bestOf(9), over: 'games' }, []],
    [weighing([0.4, 1]), ['weights-rise']],
  ])('%j warns of %j, in the rules and in a ranking', (total, codes) => {
    for (const { warnings } of [
      saving(total),
      accepted(saveRanking(event, ranking({ id: undefined, total }))),
    ])
      expect(warnings.map(({ code }) => code)).toEqual(codes);
  });

  test('is told in the words of the form', () => {
    expect(saving(bestOf(3)).summary).toBe('Changed the results that count from all to the best 3');
  });
});

test('a qualification marks who holds a seat, passing over a decline and a tie for the last', () => {
  const marked = (scores, declined = []) => {
    const boards = [
      awarded([90, 80, 70, 60, 50, 40, 30]),
      awarded(scores, { id: 'b2', name: '1-2', players: ids(8, 14) }),
    ];
    const rules = { rankings: [ranking({ tieBreaks: [] })], topBoard: { decides: 1, qualifyBy: 'other' } };
    const event = aTournament({ players: 14, rules, rounds: [{ boards }, {}] });
    return qualifiedBy(event, 'other', standingsOf(event).rankings[0].rows, () => new Set(declined)).players;
  };
  expect(marked([20, 6, 5, 4, 3, 2, 1])).toEqual(ids(1, 7));
  expect(marked([20, 6, 5, 4, 3, 2, 1], ['p1'])).toEqual(ids(2, 8));
  expect(marked([30, 6, 5, 4, 3, 2, 1])).toEqual(ids(1, 6));
});
