import { expect, test } from 'vitest';
import { VARIANTS } from '../../diplomacy/variants.ts';
import { USUAL_PLAN } from '../../tournament/clock/plan.ts';
import { rulebookOf } from '../../tournament/rulebook/rulebook.ts';
import { DEFAULT_RULES, USUAL_TOP_BOARD } from '../../tournament/rules.ts';
import { bestOf } from '../../tournament/setup/common-totals.ts';
import { aBoard, aTournament } from '../builders.ts';
import { english } from '../english.ts';

const RANKING = {
  id: 'other',
  name: 'Other',
  total: bestOf(1),
  tieBreaks: null,
  throughRound: null,
  awarded: 1,
};
const USUAL = {
  rules: {
    ...DEFAULT_RULES,
    total: { ...bestOf(2), rest: 0.5 },
    sitOutPoints: 5,
    topBoard: USUAL_TOP_BOARD,
    cut: { afterRound: 1, players: 7, multiplier: 1.5, qualifyBy: null },
    rankings: [RANKING],
    roundLimit: { most: 2, throughRound: null },
  },
  round: {},
  board: {},
  plan: USUAL_PLAN,
};

/** Another value for every setting, by its place. */
const OTHERS = {
  'rules.scoring': 'carnage',
  'rules.total.over': 'games',
  'rules.total.weights': [1, 0.8],
  'rules.total.weightsFrom': [{ results: 3, weights: [1] }],
  'rules.total.rest': 0,
  'rules.total.restAs': 'average',
  'rules.total.divideByGamesPlus': 10,
  'rules.twoBoards': 'sum',
  'rules.sitOutPoints': 6,
  'rules.sitOutOnce': true,
  'rules.tieBreaks': ['dropped-results'],
  'rules.bestCountry': 'centres',
  'rules.bestCountryOnTopBoard': false,
  'rules.bestCountrySkipsLosses': true,
  'rules.secrecy': 'frozen',
  'rules.handicapsRevealed': true,
  'rules.lastYear': 1909,
  'rules.topBoard.decides': 3,
  'rules.topBoard.method': 'auction',
  'rules.topBoard.ties': 'higher-total',
  'rules.topBoard.qualifyBy': 'other',
  'rules.topBoard.lastYear': 1911,
  'rules.cut.afterRound': 2,
  'rules.cut.players': 14,
  'rules.cut.multiplier': 2,
  'rules.cut.qualifyBy': 'other',
  'rules.rankings': [{ ...RANKING, throughRound: 2 }],
  'rules.roundLimit.most': 1,
  'rules.roundLimit.throughRound': 3,
  'rules.votes.dias': true,
  'rules.votes.earliestYear': 1905,
  'rules.votes.leastToConcede': 12,
  'rules.votes.concedesToLeader': true,
  'rules.votes.tellsVetoes': true,
  'rules.votes.openAfter': 2,
  'rules.votes.passesOnCentres': 29,
  'rules.selfRegistration': true,
  'rules.phoneCheckIn': false,
  'rules.signUpGuaranteesSeat': true,
  'rules.gameDelay': 1,
  'rules.teamGames': 3,
  'rules.teamPowers': true,
  'rules.jointWinWorth': 0.8,
  'round.scoring': 'carnage',
  'round.multiplier': 1.5,
  'round.alwaysCounts': true,
  'round.teamRound': false,
  'round.lastYear': 1908,
  'board.scoring': 'carnage',
  'board.multiplier': 2,
  'board.lastYear': 1910,
  'board.counts': false,
  'plan.springMinutes': 17,
  'plan.fallMinutes': 17,
  'plan.writingMinutes': 1,
  'plan.firstSpringExtraMinutes': 1,
  'plan.adjudicationMinutes': 1,
  'plan.breakMinutes': 10,
  'plan.runsOn': false,
};

const changed = (value, [step, ...steps], other) =>
  step ? { ...value, [step]: changed(value[step], steps, other) } : other;

function bookFor({ rules, round, board, plan }, end = { type: 'none' }) {
  const boards = [aBoard(board), aBoard({ id: 'b2', name: '1-2', variant: '1812-overture' })];
  const tournament = aTournament({ rules, rounds: [{ teamRound: true, boards, ...round }, {}, {}] });
  return JSON.stringify(english(rulebookOf(tournament, [{ scope: { round: 1 }, plan, end }])));
}

test.each(Object.entries(OTHERS))('it leaves nothing out: %s', (place, other) => {
  expect(bookFor(changed(USUAL, place.split('.'), other))).not.toBe(bookFor(USUAL));
});

test('and that list has every rule but the director’s own trust in reports', () => {
  const places = (value, path) =>
    value?.constructor === Object
      ? Object.entries(value).flatMap(([name, part]) => places(part, `${path}.${name}`))
      : [path];
  expect(places(USUAL.rules, 'rules').filter((place) => !(place in OTHERS))).toEqual(['rules.trustsReports']);
});

test('a secret end shows only its window', () => {
  const secret = (at) => bookFor(USUAL, { type: 'secret', from: 0, until: 3_600_000, at });
  expect(secret(60_000)).toContain('at a secret moment between');
  expect(secret(60_000)).toBe(secret(1_800_000));
});

test.each(VARIANTS.filter(({ rotation }) => !rotation))(
  'the worked board of $name shares out 100 points',
  ({ id }) => {
    const { seats } = english(rulebookOf(aTournament({ variant: id }), []))[0].passages.find(
      ({ board }) => board,
    ).board;
    expect(seats.reduce((sum, { score }) => sum + Number(score), 0)).toBeCloseTo(100, 0);
  },
);

test('a ranking’s award is under Awards', () => {
  expect(bookFor(USUAL)).toMatch(/"Awards".*The winner of the ranking “Other” gets an award/);
});

test('bonuses and handicaps are mentioned only where the public knows of one', () => {
  const mentions = (parts) =>
    JSON.stringify(english(rulebookOf(aTournament(parts), []))).includes('added last');
  const players = [{ handicap: 5 }];
  expect([mentions({}), mentions({ players })]).toEqual([false, false]);
  expect(mentions({ players, rules: { handicapsRevealed: true } })).toBe(true);
  expect(mentions({ adjustments: [{ id: 'a', player: 'p1', points: -5, reason: 'Late' }] })).toBe(true);
});
