import { describe, expect, it } from 'vitest';
import { powersOf } from '../../../diplomacy/variant.ts';
import { VARIANTS } from '../../../diplomacy/variants.ts';
import { seatBoards } from '../../../seeding/seat-boards.ts';
import { boardPlayers } from '../../../tournament/board.ts';
import { addClubBoard } from '../../../tournament/leagues/club-night-board.ts';
import { allBoards, variantOf } from '../../../tournament/lookup.ts';
import { recordYear } from '../../../tournament/results/record.ts';
import { addBoard } from '../../../tournament/seating/boards.ts';
import { applySeating, planSeating } from '../../../tournament/seating/draft.ts';
import {
  ownVariantVersion,
  removeOwnVariant,
  saveOwnVariant,
} from '../../../tournament/setup/own-variants.ts';
import { pairCountries } from '../../../tournament/setup/pairs.ts';
import { editRules, rulesVersion } from '../../../tournament/setup/rules.ts';
import { setVariant } from '../../../tournament/setup/variant.ts';
import { missingFacts } from '../../../tournament/standings/missing-facts.ts';
import type { Tournament } from '../../../tournament/tournament.ts';
import { checkTournament } from '../../../tournament/validity.ts';
import { aBoard, accepted, apply, aTournament, ids, refusalOf } from '../../builders.ts';

const boards = (tournament: Tournament) => allBoards(tournament).map(({ board }) => board);
const pairs = (tournament: Tournament) =>
  boards(tournament).map(({ seats }) => seats.flatMap((seat) => seat.pairedWith ?? []));

function seated(variant: string, players: number) {
  const attendance = new Map(ids(1, players).map((id) => [id, 'playing' as const]));
  const tournament = aTournament({ variant, players, rounds: [{ state: 'roll-call', attendance }] });
  const plan = planSeating(tournament, { round: 1, seed: 5 });
  const seating = plan.ok ? seatBoards(plan.value.request) : plan;
  if (!plan.ok || !seating.ok) throw new Error('Not seated');
  return accepted(applySeating(tournament, { plan: plan.value, seating: seating.value })).tournament;
}

it.each(VARIANTS)('seats two full boards of $name', ({ id, sides, rotation }) => {
  const size = rotation ? 6 : sides.length;
  const tournament = seated(id, 2 * size);
  expect(boards(tournament).map((board) => boardPlayers(board).length)).toEqual([size, size]);
  expect(checkTournament(tournament).ok).toBe(true);
});

describe('paired countries', () => {
  const tournament = seated('1812-overture', 12);

  it('are dealt with the seating, the same for the same seed', () => {
    for (const dealt of pairs(tournament))
      expect(dealt.toSorted()).toEqual(['cherokee', 'new-spain', 'shawnee']);
    expect(pairs(seated('1812-overture', 12))).toEqual(pairs(tournament));
  });

  it('can be set by hand', () => {
    const set = accepted(pairCountries(tournament, { board: 'b1', pairs: { russia: 'shawnee' } }));
    expect(pairs(set.tournament)[0]).toEqual(['shawnee']);
  });

  it.each([
    [{ austria: 'shawnee', russia: 'shawnee' }, 'named-twice at pairs'],
    [{ 'french-empire': 'shawnee' }, 'not-paired at pairs.french-empire'],
    [{ austria: 'canada' }, 'unknown-choice at pairs.austria'],
  ])('refuses %j', (given, refusal) => {
    expect(refusalOf(pairCountries(tournament, { board: 'b1', pairs: given }))).toBe(refusal);
  });
});

describe('systems that do not suit', () => {
  const carnage = aTournament({ rules: { scoring: 'carnage' } });

  it('give way on an added board, which counts unless the director says not', () => {
    const input = { round: 1, variant: 'known-world', seats: { khanates: 'p1' } };
    const { tournament, warnings } = accepted(addBoard(carnage, input));
    expect(boards(tournament)).toMatchObject([{ scoring: 'sum-of-squares', counts: true }]);
    expect(warnings.map(({ code }) => code)).toEqual(['unsuitable-system']);
    expect(boards(accepted(addBoard(carnage, { ...input, counts: false })).tournament)[0]?.counts).toBe(
      false,
    );
  });

  it('cannot be chosen, and are flagged where an import has them', () => {
    const provincial = aTournament({
      variant: 'provincial',
      rounds: [{ boards: [aBoard({ variant: 'provincial' })] }],
    });
    const edit = { version: rulesVersion(provincial), rules: carnage.rules };
    expect(refusalOf(editRules(provincial, edit))).toBe('unsuitable-system at scoring');
    const imported = { ...provincial, rules: carnage.rules };
    expect(checkTournament(imported).ok).toBe(true);
    expect(missingFacts(imported).map(({ code }) => code)).toEqual(['unsuitable-system']);
  });
});

describe('changing the variant', () => {
  const before = aTournament({
    players: [{ preferences: ['italy'] }, ...ids(2, 7)],
    rules: {
      scoring: 'carnage',
      lastYear: 1909,
      topBoard: { decides: 7, method: 'french' },
      votes: { dias: true, earliestYear: 1905, leastToConcede: 12, tellsVetoes: false, passesOnCentres: 30 },
    },
    rounds: [{ boards: [aBoard()], lastYear: 1907 }],
    awards: [{ id: 'best-italy', name: 'Best Italy', power: 'italy', winners: ['p5'], voting: false }],
  });

  it.each(VARIANTS)('to $name keeps the tournament valid', ({ id }) => {
    expect(checkTournament(accepted(setVariant(before, { variant: id })).tournament)).toMatchObject({
      ok: true,
    });
  });

  it('warns of each reset, and leaves old boards their system', () => {
    const { tournament, warnings } = accepted(setVariant(before, { variant: 'known-world' }));
    expect(warnings.map(({ code }) => code)).toEqual([...Array(6).fill('setting-reset'), 'boards-kept']);
    expect(tournament.rules).toMatchObject({
      scoring: 'sum-of-squares',
      lastYear: null,
      topBoard: { decides: 5 },
    });
    expect(boards(tournament)).toMatchObject([{ variant: 'standard', scoring: 'carnage' }]);
  });
});

describe('a director’s own variant', () => {
  const sides = ['The Romans', 'Rhodes', 'Constructor', '秦'];
  const input = {
    name: 'The Old Sea',
    sides,
    centreTotal: 20,
    winningCount: 11,
    firstYear: 1,
    yearsBetweenCounts: 2,
  };
  const tournament = apply(
    aTournament(),
    (current) => saveOwnVariant(current, input),
    (current) => setVariant(current, { variant: 'own-old-sea' }),
    (current) => addClubBoard(current, { names: { romans: 'Ada', rhodes: 'Bo' } }),
    (current) =>
      recordYear(current, {
        board: 'b1',
        year: 2,
        counts: { romans: 9, rhodes: 5, 'side-3': 3, 'side-4': 3 },
      }),
  );
  const variant = variantOf(tournament);
  const edit = (part: object) =>
    saveOwnVariant(tournament, { ...input, id: variant.id, version: ownVariantVersion(variant), ...part });

  it('gets ids, letters and a calendar', () => {
    expect(variant.sides.map(({ id, letter }) => `${id} ${letter}`)).toEqual([
      'romans R',
      'rhodes H',
      'side-3 C',
      'side-4 A',
    ]);
    expect(variant.firstCountYear).toBe(2);
    expect(checkTournament(tournament).ok).toBe(true);
  });

  it('keeps its boards when a side is renamed', () => {
    const renamed = variantOf(accepted(edit({ sides: sides.with(1, 'Rodos') })).tournament);
    expect([powersOf(renamed), renamed.sides[1]?.name]).toEqual([powersOf(variant), 'Rodos']);
  });

  it.each([
    [{ sides: [...sides, 'Gaul'] }, 'boards-do-not-fit at '],
    [{ centreTotal: 19 }, 'boards-do-not-fit at '],
    [{ winningCount: 9 }, 'boards-do-not-fit at winningCount'],
    [{ winningCount: 21 }, 'out-of-range at winningCount'],
    [{ sides: ['Rome'] }, 'out-of-range at sides'],
    [{ sides: ['Rome', 'rome'] }, 'named-twice at sides'],
    [{ name: 'Colonial' }, 'name-taken at name'],
    [{ name: 'Other', version: 'old' }, 'stale at version'],
  ])('refuses %j', (part, refusal) => {
    expect(refusalOf(edit(part))).toBe(refusal);
  });

  it('is removed only when nothing plays it', () => {
    expect(refusalOf(removeOwnVariant(tournament, variant))).toBe('variant-in-use at id');
    const unused = aTournament({ ownVariants: [variant] });
    expect(accepted(removeOwnVariant(unused, variant)).tournament.ownVariants).toEqual([]);
  });
});
