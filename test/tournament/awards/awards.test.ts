import { describe, expect, it } from 'vitest';
import { addAdjustment, removeAdjustment, setHandicap } from '../../../tournament/awards/adjustments.ts';
import {
  awardVersion,
  overruleBestCountry,
  removeAward,
  saveAward,
} from '../../../tournament/awards/commands.ts';
import { awardsOf } from '../../../tournament/awards/given.ts';
import { ballotRefusal, closeAwardVote, openAwardVote } from '../../../tournament/awards/votes.ts';
import { bestCountryTables } from '../../../tournament/standings/best-country-tables.ts';
import { standingsOf } from '../../../tournament/standings/standings.ts';
import { scoringFaults } from '../../../tournament/validity/scoring.ts';
import { aBoard, accepted, aTournament, counts, refusalOf } from '../../builders.ts';
import { english } from '../../english.ts';
import { awarded, rowOf } from '../standings/boards.ts';

const top = { decides: 1, method: 'french', seeds: [], pickOrder: [] };
const event = aTournament({
  players: [{}, {}, {}, { unranked: true }, { status: 'pending' }],
  rounds: [
    { teamRound: true, boards: [awarded([20]), awarded([90], { name: '1-2', players: ['p4'] })] },
    { boards: [awarded([50], { name: '2-1', players: ['p2'], top })] },
  ],
});
const after = (outcome) => accepted(outcome).tournament;
const given = (tournament) =>
  english(awardsOf(tournament, standingsOf(tournament))).map(
    ({ name, winners }) => `${name}: ${winners.map(({ id }) => id)}`,
  );

describe('a penalty', () => {
  const penalty = { player: 'p1', points: -5, reason: ' Late ' };
  const penalised = after(addAdjustment(event, penalty));

  it('counts once until it is taken back', () => {
    expect(rowOf(penalised, 'p1').total).toBe(15);
    expect(after(addAdjustment(penalised, penalty))).toBe(penalised);
    expect(after(removeAdjustment(penalised, penalised.adjustments[0]))).toEqual(event);
  });

  it.each([
    [{ points: 0 }, 'no-points at points'],
    [{ points: Number.NaN }, 'out-of-range at points'],
    [{ reason: ' ' }, 'blank at reason'],
    [{ player: 'p9' }, 'unknown-player at player'],
  ])('is refused with %j', (parts, refusal) => {
    expect(refusalOf(addAdjustment(event, { ...penalty, ...parts }))).toBe(refusal);
  });
});

it('adds a handicap', () => {
  expect(rowOf(after(setHandicap(event, { player: 'p1', handicap: 4 })), 'p1').total).toBe(24);
});

describe('a best country', () => {
  const overrule = (tournament, ...winners) => overruleBestCountry(tournament, { power: 'austria', winners });

  it('may leave out the top board', () => {
    const without = { ...event, rules: { ...event.rules, bestCountryOnTopBoard: false } };
    expect(given(event)).toEqual(['Best Austria: p2']);
    expect(bestCountryTables(without, standingsOf(without)).austria).toMatchObject([
      { player: { id: 'p4' }, rank: null, best: false },
      { player: { id: 'p2' }, rank: null, best: false },
      { player: { id: 'p1' }, rank: 1, best: true },
    ]);
  });

  it('may be overruled, for a ranked player with such a game', () => {
    const overruled = after(overrule(event, 'p1'));
    expect(given(overruled)).toEqual(['Best Austria: p1']);
    expect(after(overrule(overruled))).toEqual(event);
    expect(refusalOf(overrule(event, 'p3'))).toBe('no-game at winners');
    expect(refusalOf(overrule(event, 'p4'))).toBe('cannot-win at winners');
  });
});

describe('an award of the director’s own', () => {
  const stab = { name: 'Best stab', winners: ['p3'] };
  const saved = after(saveAward(event, stab));
  const { id } = saved.awards[0];
  const open = after(openAwardVote(saved, { award: id }));

  it('is added once, edited and removed', () => {
    const teams = [{ id: 'owls', name: 'Owls', players: ['p1', 'p3'] }];
    expect(given({ ...saved, teams })).toEqual(['Best Austria: p2', 'Best stab: p3', 'Best team: owls']);
    expect(after(saveAward(saved, stab))).toBe(saved);
    const edit = { ...stab, winners: ['p1'] };
    expect(refusalOf(saveAward(saved, edit))).toBe('name-taken at name');
    expect(refusalOf(saveAward(saved, { ...edit, id, version: 'old' }))).toBe('stale at version');
    expect(given(after(saveAward(saved, { ...edit, id, version: awardVersion(saved.awards[0]) })))).toContain(
      'Best stab: p1',
    );
    expect(after(removeAward(saved, { id }))).toEqual(event);
  });

  it.each([
    [open, 'p4', 'p2', undefined],
    [saved, 'p1', 'p2', 'vote-closed'],
    [open, 'p5', 'p2', 'not-registered'],
    [open, 'p1', 'p1', 'own-vote'],
    [open, 'p1', 'p4', 'cannot-win'],
  ])('judges ballot %#', (tournament, voter, nominee, code) => {
    expect(ballotRefusal(tournament, { award: id, voter, nominee })?.problem.code).toBe(code);
  });

  it('is shared by those with most votes, and tells no count', () => {
    const tally = new Map(Object.entries({ p4: 30, p2: 17, p1: 17, p3: 16 }));
    const { tournament, summary } = accepted(closeAwardVote(open, { award: id, tally }));
    expect(summary).toBe('Closed the vote for Best stab, won by Player 1 and Player 2');
    expect(given(tournament)).toContain('Best stab: p1,p2');
    expect(accepted(closeAwardVote(open, { award: id, tally: new Map() })).warnings[0].code).toBe('no-votes');
  });
});

const award = { id: 'a', name: 'Prize', power: null, winners: [], voting: false };

it.each([
  [{ awards: [award] }, undefined],
  [{ awards: [award, award] }, 'awards'],
  [{ awards: [{ ...award, winners: ['p9'] }] }, 'awards.0.winners'],
  [{ awards: [{ ...award, power: 'spain' }] }, 'awards.0.power'],
  [{ ownSystems: [{ id: 'carnage', name: 'Mine', formula: '1' }] }, 'ownSystems.0.id'],
  [{ ownSystems: [{ id: 'own-a', name: 'Mine', formula: '1 +' }] }, 'ownSystems.0.formula'],
  [{ adjustments: [{ id: 'a', player: 'p9', points: 1, reason: 'Help' }] }, 'adjustments.0.player'],
  [{ players: [{ handicap: Number.NaN }] }, 'players.0.handicap'],
])('finds any fault in %j', (parts, field) => {
  const [fault] = scoringFaults(aTournament(parts));
  expect(fault?.field).toBe(field);
});

it('a power whose only game came to nothing has no award, unless the director gives one', () => {
  const played = aTournament({
    rounds: [{ boards: [aBoard({ centres: { 1907: counts(0, 12, 5, 3, 2, 3, 9) } })] }],
  });
  expect(given(played)).not.toContain('Best Austria: p1');
  expect(given(after(overruleBestCountry(played, { power: 'austria', winners: ['p1'] })))).toContain(
    'Best Austria: p1',
  );
});
