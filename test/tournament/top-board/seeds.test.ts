import { describe, expect, test } from 'vitest';
import { findTopBoard } from '../../../tournament/lookup.ts';
import { withdrawPlayer } from '../../../tournament/roster/withdraw.ts';
import { orderByLot } from '../../../tournament/stages/qualifiers.ts';
import { qualification, seedsDrift } from '../../../tournament/top-board/qualification.ts';
import { confirmSeeds, dissolveTopBoard, setDecline } from '../../../tournament/top-board/seeds.ts';
import { selectionVersion } from '../../../tournament/top-board/selection-state.ts';
import { checkTournament } from '../../../tournament/validity.ts';
import { aBoard, accepted, apply, aTournament, counts, ids, refusalOf } from '../../builders.ts';
import { english } from '../../english.ts';
import { afterQualifying } from './qualifiers.ts';

const idsOf = (rows) => rows.map(({ player }) => player.id);
const confirm =
  (seeds = ids(1, 7)) =>
  (tournament) =>
    confirmSeeds(tournament, { round: 2, seeds });
const dissolve = (tournament) => {
  const { board } = findTopBoard(tournament);
  return dissolveTopBoard(tournament, { board: board.id, version: selectionVersion(board) });
};
const tied = afterQualifying({ scores: [20, 20, 12, 11, 10, 9, 8, 8, 8, 5, 5] });
const beside = aBoard({ name: '2-1', players: ids(7, 13) });

const seedsByLot = (tournament, seed) => orderByLot(qualification(tournament), seed).slice(0, 7);

describe('qualification', () => {
  test.each([{ unranked: true }, { status: 'withdrawn' }, { status: 'pending' }, { declinesTopBoard: true }])(
    'the rest move up past %j',
    (p2) => {
      const { seeds, reserves } = qualification(afterQualifying({ players: { p2 } }));
      expect(idsOf(seeds)).toEqual(['p1', ...ids(3, 8)]);
      expect(idsOf(reserves)).toEqual(ids(9, 14));
    },
  );

  test('a decline is listed, and can be taken back', () => {
    const declined = apply(afterQualifying(), (event) => setDecline(event, { player: 'p2', declines: true }));
    expect(idsOf(qualification(declined).declined)).toEqual(['p2']);
    const back = apply(declined, (event) => setDecline(event, { player: 'p2', declines: false }));
    expect(idsOf(qualification(back).seeds)).toEqual(ids(1, 7));
  });

  test('ties among the seeds and across the cut are named, and those below are not', () => {
    expect(qualification(tied).ties.map((tie) => [tie.firstSeed, idsOf(tie.rows), tie.acrossTheCut])).toEqual(
      [
        [1, ['p1', 'p2'], false],
        [7, ids(7, 9), true],
      ],
    );
  });

  test('lots move only the tied, and give each a chance', () => {
    const orders = Array.from({ length: 40 }, (_, seed) => seedsByLot(tied, seed));
    const takers = (index) => [...new Set(orders.map((seeds) => seeds[index]))].sort();
    expect([0, 2, 5, 6].map(takers)).toEqual([['p1', 'p2'], ['p3'], ['p6'], ids(7, 9)]);
    expect(seedsByLot(tied, 3)).toEqual(orders[3]);
  });

  test.each([0, 6])('%i players are too few, and crash nothing (fault 10)', (players) => {
    expect(seedsByLot(aTournament({ players }), 1)).toHaveLength(players);
  });
});

describe('confirming', () => {
  test.each([
    ['a planned round', {}, 'draft', []],
    ['a draft', { state: 'draft', boards: [beside] }, 'draft', ['seat-emptied']],
    [
      'a finished round',
      { boards: [aBoard({ name: '2-1', players: ids(8, 14), centres: { 1905: counts(18, 16) } })] },
      'released',
      [],
    ],
    [
      'a released round, with a finalist on two boards',
      { boards: [beside], attendance: new Map([['p7', 'two-boards']]) },
      'released',
      [],
    ],
  ])('in %s', (_name, final, state, codes) => {
    const { tournament, warnings } = accepted(confirm()(afterQualifying({ final })));
    const { round, board } = findTopBoard(tournament);
    expect(round.state).toBe(state);
    expect(board.name).toBe('Top');
    expect(board.top).toEqual({
      decides: 1,
      method: 'french',
      ties: null,
      seeds: ids(1, 7),
      pickOrder: ['p7'],
    });
    expect(board.seats.map(({ power, player }) => [power, player])).toEqual(
      ids(1, 7).map((id) => [null, id]),
    );
    expect(warnings.map(({ code }) => code)).toEqual(codes);
    expect(checkTournament(tournament).ok).toBe(true);
    expect(apply(tournament, confirm())).toBe(tournament);
  });

  test('a finalist leaves their seat in a draft', () => {
    const { rounds } = apply(afterQualifying({ final: { state: 'draft', boards: [beside] } }), confirm());
    expect(rounds[1].boards[1].seats.map(({ player }) => player)).toEqual([null, ...ids(8, 13)]);
  });

  test('the rules say what it decides, and a taken name gives way', () => {
    const final = { state: 'draft', boards: [aBoard({ name: 'Top', players: ids(8, 14) })] };
    const event = afterQualifying({ final, rules: { topBoard: { decides: 3, method: 'french' } } });
    expect(findTopBoard(apply(event, confirm())).board).toMatchObject({ name: '2-1', top: { decides: 3 } });
  });

  test('boards in play are warned of', () => {
    expect(accepted(confirm()(afterQualifying({ ending: null }))).warnings[0].message).toMatch(
      /^Boards 1-1 and 1-2 are still in play/,
    );
  });

  test.each([
    ['seed-count at seeds', afterQualifying(), ids(1, 6)],
    ['named-twice at seeds.6', afterQualifying(), [...ids(1, 6), 'p1']],
    ['unknown-player at seeds.6', afterQualifying(), [...ids(1, 6), 'p99']],
    ['not-registered at seeds.1', afterQualifying({ players: { p2: { status: 'withdrawn' } } }), ids(1, 7)],
    ['already-seated at seeds.6', afterQualifying({ final: { boards: [beside] } }), ids(1, 7)],
    ['top-board-exists at seeds', apply(afterQualifying(), confirm()), ids(2, 8)],
  ])('refuses %s', (expected, event, seeds) => {
    expect(refusalOf(confirm(seeds)(event))).toBe(expected);
  });

  test.each([
    ['planned', {}],
    [
      'finished',
      {
        boards: [
          aBoard({ name: '2-1', players: ids(8, 14), centres: { 1905: counts(18, 16) }, published: true }),
        ],
      },
    ],
  ])('dissolving gives back a %s round', (_state, final) => {
    const event = afterQualifying({ final });
    expect(apply(event, confirm(), dissolve)).toEqual(event);
  });
});

describe('drift', () => {
  test('a correction warns, and reseats nobody (fault 1)', () => {
    const confirmed = apply(afterQualifying(), confirm());
    const corrected = afterQualifying({ scores: [14, 13, 12, 11, 10, 9, 7, 8], final: confirmed.rounds[1] });
    expect(english(seedsDrift(corrected)[0].message)).toContain('Seed 7 would be Player 8, not Player 7');
    expect(findTopBoard(corrected).board.top.seeds).toEqual(ids(1, 7));
  });

  test('a tie settled by choice is no drift, nor is a finalist who withorders', () => {
    const chosen = apply(tied, confirm(['p2', 'p1', ...ids(3, 6), 'p9']), (event) =>
      withdrawPlayer(event, { player: 'p3' }),
    );
    expect(seedsDrift(chosen)).toEqual([]);
  });

  test('results beside the top board are no drift', () => {
    const solo = aBoard({ name: '2-1', players: ids(8, 14), centres: { 1905: counts(18, 16) } });
    expect(seedsDrift(apply(afterQualifying({ final: { boards: [solo] } }), confirm()))).toEqual([]);
  });
});
