import { describe, expect, it } from 'vitest';
import { seatBoards } from '../../../seeding/seat-boards.ts';
import { boardPlayers, newSeat, seatOf } from '../../../tournament/board.ts';
import { withBoard } from '../../../tournament/editing.ts';
import { addBoard } from '../../../tournament/seating/boards.ts';
import { applySeating, discardDraft, planSeating } from '../../../tournament/seating/draft.ts';
import { describeDraft } from '../../../tournament/seating/draft-flaws.ts';
import { pinBoard, pinSeats } from '../../../tournament/seating/pins.ts';
import { recordAttendance } from '../../../tournament/seating/roll-call.ts';
import { seatingVersion } from '../../../tournament/seating/round-boards.ts';
import { swapCost } from '../../../tournament/seating/swap-cost.ts';
import { aBoard, accepted, aTournament, ids, refusalOf } from '../../builders.ts';
import { english } from '../../english.ts';
import { boardsOf, called, draft, options, present, tablesOf } from './drafting.ts';

const versionOf = (tournament) => seatingVersion(tournament.rounds[0]);
const pin = (tournament, ...seats) =>
  accepted(pinSeats(tournament, { seats, pinned: true, version: versionOf(tournament) })).tournament;
const pinWhole = (tournament, board, pinned = true) =>
  accepted(pinBoard(tournament, { board, pinned, version: versionOf(tournament) })).tournament;
const answer = (tournament, ...answers) =>
  accepted(recordAttendance(tournament, { round: 1, answers: new Map(answers) })).tournament;
const refusedPlan = (tournament) => planSeating(tournament, { round: 1, seed: 1 }).problem.code;

describe('pins', () => {
  const seated = draft(present(21));

  it('keeps pinned seats and boards with their settings, and seats the rest again', () => {
    const named = withBoard(seated, { ...boardsOf(seated)[2], table: 'Window', multiplier: 2 });
    const before = pin(pinWhole(named, 'b2'), { board: 'b3', power: 'france' });
    const after = draft(before, { seed: 2 });
    const [first, second, third] = boardsOf(after);
    expect(first.name).toBe('1-1');
    expect(second).toBe(boardsOf(before)[1]);
    expect(third).toMatchObject({ id: 'b3', name: '1-3', table: 'Window', multiplier: 2 });
    expect(seatOf(third, 'france')).toBe(seatOf(boardsOf(before)[2], 'france'));
    expect(tablesOf(after)[2]).not.toEqual(tablesOf(before)[2]);
    expect(boardsOf(after).flatMap(boardPlayers).sort()).toEqual(ids(1, 21).sort());
  });

  it('pins once, unpins, and refuses a stale form or a released round', () => {
    const pinned = pinWhole(seated, 'b1');
    expect(pinWhole(pinned, 'b1')).toBe(pinned);
    expect(pinWhole(pinned, 'b1', false)).toEqual(seated);
    expect(refusalOf(pinBoard(seated, { board: 'b1', pinned: true, version: 'old' }))).toBe(
      'stale at version',
    );
    const released = aTournament({ rounds: [{ boards: [aBoard()] }] });
    expect(() => pinWhole(released, 'b1')).toThrow('round-released');
    expect(() => pin(seated)).toThrow('no-seats');
  });

  it('refuses a seating made before a pin', () => {
    const plan = planSeating(seated, { round: 1, seed: 2 }).value;
    const outcome = applySeating(pinWhole(seated, 'b1'), { plan, seating: seatBoards(plan.request).value });
    expect(outcome.problem.code).toBe('stale');
  });

  it('asks someone else to sit out', () => {
    const board = boardsOf(seated).find((each) => boardPlayers(each).includes('p21'));
    const after = draft(
      answer(pin(seated, { board: board.id, player: 'p21' }), ...ids(1, 6).map((id) => [id, null])),
    );
    expect(after.rounds[0].attendance.get('p20')).toBe('sitting-out');
  });

  it('says which pins cannot be kept', () => {
    const austrias = boardsOf(seated).map(({ id }) => ({ board: id, power: 'austria' }));
    const pinned = pin(seated, ...austrias);
    const [holder, ...others] = boardPlayers(boardsOf(seated)[0]);
    expect(refusedPlan(answer(pinned, [holder, null]))).toBe('pinned-not-playing');
    expect(refusedPlan(answer(pinned, ...others.map((id) => [id, null])))).toBe('too-many-pinned');
    expect(refusedPlan(pinWhole(draft(present(7)), 'b1'))).toBe('too-few-players');
  });

  it('keeps a pinned power in civil disorder', () => {
    const board = aBoard({ players: [null, ...ids(1, 6)] });
    const round = { ...called(13), state: 'draft', boards: [board] };
    const before = pin(aTournament({ players: 13, rounds: [round] }), { board: 'b1', power: 'austria' });
    const [first, second] = boardsOf(draft(before, { way: 'one-short' }));
    expect(first.seats.filter(({ player }) => player === null)).toMatchObject([
      { power: 'austria', pinned: true },
    ]);
    expect(boardPlayers(second)).toHaveLength(7);
    expect(planSeating(before, { round: 1, seed: 1, way: 'two-boards' }).problem.code).toBe(
      'pins-do-not-fit',
    );
  });

  it.each(['at-table', 'fewest-repeats'])(
    'keeps a player with no power on their board, seated again %s',
    (powers) => {
      const unpicked = draft(present(21), options({ powers: 'at-table' }));
      const [player] = boardPlayers(boardsOf(unpicked)[1]);
      const after = draft(pin(unpicked, { board: 'b2', player }), { seed: 2, ...options({ powers }) });
      const pins = boardsOf(after)[1].seats.filter((seat) => seat.pinned);
      expect(pins).toMatchObject([{ player, power: powers === 'at-table' ? null : expect.any(String) }]);
    },
  );
});

describe('a board of another variant', () => {
  it('is kept, and its players are left out of the seating', () => {
    const side = aBoard({ variant: 'duel', seats: [newSeat('france', 'p1'), newSeat('austria', 'p2')] });
    const before = aTournament({ players: 9, rounds: [{ ...called(9), state: 'draft', boards: [side] }] });
    const plan = planSeating(before, { round: 1, seed: 1 }).value;
    const after = accepted(
      applySeating(before, { plan, seating: seatBoards(plan.request).value }),
    ).tournament;
    expect(tablesOf(after)).toEqual([new Set(ids(1, 2)), new Set(ids(3, 9))]);
    expect(boardsOf(accepted(discardDraft(after, { round: 1 })).tournament)).toEqual([side]);
  });

  it('must be of a known one', () => {
    expect(refusalOf(addBoard(aTournament(), { round: 1, seats: {}, variant: 'duel' }))).toBe(
      'unknown-variant at variant',
    );
  });
});

describe('a draft seated by hand', () => {
  const boards = (round, ...tables) =>
    tables.map((table, index) =>
      aBoard({ name: `${round}-${index + 1}`, players: table.map((id) => `p${id}`) }),
    );
  const first = { boards: boards(1, [1, 2, 3, 4, 5, 6, 7], [8, 9, 10, 11, 12, 13, 14]) };
  const second = { state: 'draft', boards: boards(2, [2, 3, 4, 5, 1, 8, 9], [10, 11, 12, 13, 14, 7, 6]) };
  const tournament = aTournament({ players: 14, rounds: [first, second] });
  const cost = (one, other) =>
    english(
      swapCost(tournament, { first: { board: '2-1', player: one }, second: { board: '2-2', player: other } })
        .value,
    );

  it('is set against the bound', () => {
    expect(english(describeDraft(tournament, 2).value)).toMatchObject({
      summary:
        'No repeated powers and 22 repeat meetings. No seating can have fewer than 18 repeat meetings.',
      isBest: false,
    });
  });

  it('prices a swap before it is made', () => {
    const { sentence, effect, gained, lost } = cost('p2', 'p10');
    expect(sentence).toBe(
      'Swapping Player 2 (Austria on board 2-1) with Player 10 (Austria on board 2-2) removes 4 repeat meetings.',
    );
    expect([effect, gained.length, lost.length]).toEqual(['better', 4, 8]);
  });

  it('calls a swap worse if it repeats a power, whatever meetings it saves', () => {
    const { sentence, effect, gained } = cost('p1', 'p10');
    expect(sentence).toContain('adds 1 repeated power, and removes 4 repeat meetings.');
    expect(effect).toBe('worse');
    expect(gained[0].sentence).toBe('Player 1 plays Austria again, on board 2-2.');
  });
});
