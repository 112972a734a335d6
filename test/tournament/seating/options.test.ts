import { describe, expect, it } from 'vitest';
import { STANDARD } from '../../../diplomacy/standard.ts';
import { powersOf } from '../../../diplomacy/variant.ts';
import { formatPreferences, parsePreferences } from '../../../seeding/preferences.ts';
import { seatOf } from '../../../tournament/board.ts';
import { planSeating } from '../../../tournament/seating/draft.ts';
import { describeDraft } from '../../../tournament/seating/draft-flaws.ts';
import { leadingPlayers } from '../../../tournament/seating/grouping.ts';
import { releaseRound } from '../../../tournament/seating/release.ts';
import { boardsHeld } from '../../../tournament/seating/roll.ts';
import { seatingVersion } from '../../../tournament/seating/round-boards.ts';
import { addressOf } from '../../../tournament/seating/seat-address.ts';
import { assignPowers } from '../../../tournament/seating/seats.ts';
import { swapSeats } from '../../../tournament/seating/swap.ts';
import { swapCost } from '../../../tournament/seating/swap-cost.ts';
import { seatingFaults } from '../../../tournament/validity/seating.ts';
import { versionOf } from '../../../tournament/version.ts';
import { accepted, aTournament, ids, refusalOf } from '../../builders.ts';
import { english } from '../../english.ts';
import { boardsOf, draft, inOrder, options, present, seatingChange, tablesOf } from './drafting.ts';

const sets = (...lists) => lists.map((list) => new Set(list));
const team = (players) => ({ id: players[0], name: players[0], players });

describe('grouping', () => {
  const ranked = present(21, { adjustments: inOrder(21) });
  const byStanding = options({ grouping: 'by-standing' });

  it('seats by standing, stores the options, and uses them again', () => {
    const after = draft(ranked, byStanding);
    expect(tablesOf(after)).toEqual(sets(ids(1, 7), ids(8, 14), ids(15, 21)));
    expect(after.rounds[0].seating).toEqual(byStanding.options);
    const again = draft(draft(after, { seed: 2 })).rounds[0];
    expect(again.seating).toEqual(byStanding.options);
    expect(again.boards.map(({ seats }) => seats)).toEqual(after.rounds[0].boards.map(({ seats }) => seats));
  });

  it('parts a named pair by the smallest move', () => {
    const [first, second, third] = tablesOf(draft({ ...ranked, apart: [['p1', 'p2']] }, byStanding));
    expect([first.has('p1'), second.has('p1')]).toEqual([second.has('p2'), first.has('p2')]);
    expect(first.has('p1')).not.toBe(first.has('p2'));
    expect(third).toEqual(new Set(ids(15, 21)));
  });

  it('leaves players who are level free to avoid repeats', () => {
    const after = draft(draft(present(21, { rounds: 2 })), { round: 2, ...byStanding });
    expect(describeDraft(after, 2).value.totals['repeat-meeting']).toBe(15);
  });

  it('counts the grouping in the bound, until a swap breaks it', () => {
    const twice = present(21, { rounds: 2, adjustments: inOrder(21) });
    const after = draft(draft(twice, byStanding), { round: 2, ...byStanding });
    expect(english(describeDraft(after, 2).value.summary)).toBe(
      'No repeated powers and 63 repeat meetings. No better seating is possible. This is true if you keep the grouping by standing.',
    );
    const [first, second] = boardsOf(after, 2).map((board) => addressOf(board, board.seats[0]));
    expect(english(swapCost(after, { first, second }).value)).toMatchObject({
      effect: 'worse',
      sentence: expect.stringContaining('breaks the grouping'),
    });
    const swapped = accepted(swapSeats(after, { first, second, version: seatingVersion(after.rounds[1]) }));
    expect(describeDraft(swapped.tournament, 2).value).toMatchObject({
      isBest: false,
      least: { meetings: 15, given: [] },
    });
  });

  it('tops up a pool of leaders with the next in the standings', () => {
    const { tournament, warnings } = seatingChange(ranked, options({ pool: leadingPlayers(ranked, 12) }));
    expect(tablesOf(tournament)[2]).toEqual(new Set(ids(15, 21)));
    expect(warnings[0].message).toContain('Player 13 and Player 14 join it');
  });

  it('tops up a pool of newcomers with a newcomer', () => {
    const newcomers = [...ids(10, 15), 'p3'];
    const players = ids(1, 21).map((id) => ({ newcomer: newcomers.includes(id) }));
    expect(tablesOf(draft(present(21, { players }), options({ pool: ids(10, 15) })))[0]).toEqual(
      new Set(newcomers),
    );
  });

  it('counts neither the unranked nor the withdrawn among the leaders', () => {
    const players = [{ unranked: true }, {}, { status: 'withdrawn' }, {}, {}];
    expect(leadingPlayers(aTournament({ players, adjustments: inOrder(5) }), 2)).toEqual(['p2', 'p4']);
  });

  it.each([
    [{ pool: ['p99'] }, 'unknown-player', 'pool'],
    [{ pool: ['p1', 'p1'] }, 'named-twice', 'pool'],
    [{ grouping: 'swiss' }, 'unknown-choice', 'grouping'],
    [{ powers: 'auction' }, 'unknown-choice', 'powers'],
  ])('refuses %o', (parts, code, field) => {
    expect(refusalOf(planSeating(ranked, { round: 1, seed: 1, ...options(parts) }))).toBe(
      `${code} at ${field}`,
    );
    const stored = aTournament({ rounds: [{ seating: options(parts).options }] });
    expect([...seatingFaults(stored)]).toMatchObject([{ code, field: `rounds.0.draw.${field}` }]);
  });
});

describe('teams and clubs', () => {
  it('keeps team-mates apart, and says who cannot be', () => {
    const { tournament, warnings } = seatingChange(
      present(14, { teams: [team(ids(1, 3)), team(ids(4, 5))] }),
    );
    expect(warnings.map(({ message }) => message)).toEqual([
      expect.stringContaining('are team-mates, but share'),
    ]);
    expect(english(describeDraft(tournament, 1).value)).toMatchObject({
      isBest: true,
      notes: ['Player 1, Player 2 and Player 3 cannot all be kept apart: there are too few boards.'],
    });
  });

  it('spreads a club however it is spelt, and the recorders', () => {
    const players = ids(1, 28).map((_, index) => ({
      club: ['Zürich', 'zurich', 'ZURICH', 'Zurich'][index] ?? '',
      recorder: index >= 24,
    }));
    for (const table of tablesOf(draft(present(28, { players })))) {
      expect([ids(1, 4), ids(25, 28)].map((group) => group.filter((id) => table.has(id)).length)).toEqual([
        1, 1,
      ]);
    }
  });
});

describe('preference lists', () => {
  it('reads and writes letters', () => {
    expect(parsePreferences(' f, e > G', STANDARD).value).toEqual(['france', 'england', 'germany']);
    expect(parsePreferences('', STANDARD).value).toEqual([]);
    expect(formatPreferences(['turkey', 'austria'], STANDARD)).toBe('TA');
    expect(english(parsePreferences('FX', STANDARD).problem.message)).toContain(
      '“X” is not the letter of a power',
    );
    expect(refusalOf(parsePreferences('FEf', STANDARD))).toBe('power-twice at preferences');
  });

  it('serves the last in the standings first', () => {
    const players = ids(1, 7).map(() => ({ preferences: powersOf(STANDARD) }));
    const after = draft(present(7, { players, adjustments: inOrder(7) }), options({ powers: 'preferences' }));
    expect(boardsOf(after)[0].seats.map(({ player }) => player)).toEqual(ids(1, 7).reverse());
  });
});

describe('powers picked at the table', () => {
  const atTable = options({ powers: 'at-table' });
  const single = draft(present(6), atTable);
  const picks = { austria: 'p1', england: 'p2', france: 'p3', italy: 'p4', russia: 'p5', turkey: 'p6' };
  const assign = (tournament, seats, version = versionOf(boardsOf(tournament)[0].seats)) =>
    assignPowers(tournament, { board: 'b1', version, seats });

  it('seats boards with no powers, which can be described, swapped and released', () => {
    const before = draft(draft(present(14, { rounds: 2 }), atTable), { round: 2, ...atTable });
    const [first, second] = boardsOf(before, 2);
    expect(first.seats.map(({ power }) => power)).toEqual(Array(7).fill(null));
    expect(describeDraft(before, 2).value).toMatchObject({ isBest: true, least: { meetings: 18 } });
    const version = seatingVersion(before.rounds[1]);
    const swap = (board) =>
      swapSeats(before, {
        first: addressOf(first, first.seats[0]),
        second: addressOf(board, board.seats[1]),
        version,
      });
    expect(tablesOf(accepted(swap(second)).tournament, 2)[1]).toContain(first.seats[0].player);
    expect(refusalOf(swap(first))).toBe('same-board at second');
    expect(accepted(releaseRound(before, { round: 2, version })).warnings).toEqual([]);
  });

  it('records the picks once', () => {
    const { tournament } = accepted(assign(single, picks));
    expect(seatOf(boardsOf(tournament)[0], 'italy').player).toBe('p4');
    expect(seatOf(boardsOf(tournament)[0], 'germany').player).toBeNull();
    expect(accepted(assign(tournament, picks, 'old')).tournament).toBe(tournament);
    expect(refusalOf(assign(single, picks, 'old'))).toBe('stale at version');
  });

  it.each([
    [{ germany: 'p1' }, 'seated-twice at seats.germany'],
    [{ germany: 'p9' }, 'not-on-board at seats.germany'],
    [{ turkey: null }, 'no-power at seats'],
    [{ spain: 'p1' }, 'unknown-power at seats.spain'],
  ])('refuses the picks with %o', (parts, refusal) => {
    expect(refusalOf(assign(single, { ...picks, ...parts }))).toBe(refusal);
  });
});

describe('over many rounds', () => {
  it.each([
    [10, 'sit-out', 0],
    [11, 'two-boards', 2],
  ])('asks each of %i players to %s as often as any other, give or take one', (size, way, seats) => {
    let tournament = present(size, { rounds: 12 });
    const asked = new Map(ids(1, size).map((id) => [id, 0]));
    for (let round = 1; round <= 12; round++) {
      tournament = draft(tournament, { round, way });
      const held = boardsHeld(tournament.rounds[round - 1]);
      for (const [id, times] of asked) asked.set(id, times + Number((held.get(id) ?? 0) === seats));
      expect(Math.max(...asked.values()) - Math.min(...asked.values())).toBeLessThanOrEqual(1);
    }
    expect(Math.min(...asked.values())).toBe(3);
  });
});
