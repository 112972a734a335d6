import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seatBoards } from '../../../seeding/seat-boards.ts';
import { boardPlayers, newSeat, seatOf } from '../../../tournament/board.ts';
import { applySeating, discardDraft, planSeating } from '../../../tournament/seating/draft.ts';
import { describeDraft } from '../../../tournament/seating/draft-flaws.ts';
import { releaseRound, withdrawRelease } from '../../../tournament/seating/release.ts';
import { recordAttendance } from '../../../tournament/seating/roll-call.ts';
import { seatingVersion } from '../../../tournament/seating/round-boards.ts';
import { waysToMakeBoards } from '../../../tournament/seating/sevens.ts';
import { checkTournament } from '../../../tournament/validity.ts';
import { aBoard, accepted, aTournament, counts, ids } from '../../builders.ts';
import { english } from '../../english.ts';

const answering = (players, answer = 'playing') => players.map((id) => [id, answer]);
const called = (...answers) => ({ state: 'roll-call', attendance: new Map(answers.flat()) });
const present = (size, rounds = 1) =>
  aTournament({
    players: size,
    rounds: Array.from({ length: rounds }, () => called(answering(ids(1, size)))),
  });
const played = aBoard({ centres: { 1901: counts(4, 4, 5, 5, 4, 6, 4) } });
const answer = (tournament, ...answers) =>
  recordAttendance(tournament, { round: 1, answers: new Map(answers) });

function prepared(tournament, input = {}) {
  const plan = structuredClone(planSeating(tournament, { round: 1, seed: 1, ...input }).value);
  return { plan, seating: seatBoards(plan.request).value };
}
const draft = (tournament, input) =>
  accepted(applySeating(tournament, prepared(tournament, input))).tournament;
const release = (tournament) =>
  releaseRound(tournament, { round: 1, version: seatingVersion(tournament.rounds[0]) });

describe('roll call', () => {
  it('merges only the answers given', () => {
    const first = accepted(answer(aTournament(), ...answering(ids(1, 4)), ['p5', 'standby']));
    expect(first.summary).toBe('Marked 4 players as playing and Player 5 as on standby in round 1');
    const [round] = accepted(answer(first.tournament, ['p1', null])).tournament.rounds;
    expect(round.state).toBe('roll-call');
    expect([...round.attendance.keys()]).toEqual(ids(2, 5));
    expect(accepted(answer(first.tournament, ['p5', 'standby'])).tournament).toBe(first.tournament);
  });

  it('leaves a released round and its results alone', () => {
    const before = aTournament({ players: 8, rounds: [{ boards: [played] }] });
    const [round] = accepted(answer(before, ['p8', 'playing'])).tournament.rounds;
    expect(round.state).toBe('released');
    expect(round.boards).toBe(before.rounds[0].boards);
  });

  it.each([
    ['p1', 'playing', 'player-pending'],
    ['p2', 'standby', 'player-withdrawn'],
    ['p9', 'playing', 'unknown-player'],
    ['p3', 'asleep', 'unknown-answer'],
  ])('refuses %s as %s', (id, given, code) => {
    const tournament = aTournament({ players: [{ status: 'pending' }, { status: 'withdrawn' }, {}] });
    expect(answer(tournament, [id, given]).problem.code).toBe(code);
  });
});

describe('ways to make boards', () => {
  it('asks unranked players and then the last to register', () => {
    const players = ids(1, 9).map((id) => ({ unranked: id === 'p2' }));
    const [way] = waysToMakeBoards(aTournament({ players, rounds: present(9).rounds }), 1).value.ways;
    expect(english(way)).toMatchObject({
      sentence: '1 board: 2 players sit out.',
      who: 'Sitting out: Player 2 and Player 9.',
    });
  });

  it.each([
    [8, 'sit-out'],
    [13, 'two-boards'],
  ])('asks someone else each round among %i players', (size, way) => {
    let tournament = present(size, 3);
    const asked = [1, 2, 3].map((round) => {
      const { people } = waysToMakeBoards(tournament, round).value.ways.find(({ id }) => id === way);
      tournament = draft(tournament, { round, way });
      return people[0].player;
    });
    expect(asked).toEqual(ids(size - 2, size).reverse());
  });

  it('offers only ways that can be seated, and leaves nobody waiting', () => {
    const property = fc.property(fc.nat(16), fc.nat(4), fc.nat(4), (playing, standbys, doubles) => {
      const players = ids(1, playing + standbys + doubles);
      const kind = (index) =>
        index < playing ? 'playing' : index < playing + standbys ? 'standby' : 'two-boards';
      const round = called(players.map((id, index) => [id, kind(index)]));
      const tournament = aTournament({ players: players.length, rounds: [round] });
      const { ways } = waysToMakeBoards(tournament, 1).value;
      expect(ways.length > 0).toBe(players.length >= 5);
      for (const way of ways) {
        const after = draft(tournament, { way: way.id });
        expect(checkTournament(after).ok).toBe(true);
        expect(after.rounds[0].boards).toHaveLength(way.filling.boards);
        expect(describeDraft(after, 1).value.unseated.filter(({ waiting }) => waiting)).toEqual([]);
      }
    });
    fc.assert(property, { numRuns: 30 });
  });
});

describe('the draft', () => {
  it('names boards, records the seed and the sit-outs, and can be seated again', () => {
    const change = accepted(applySeating(present(15), prepared(present(15), { seed: 7 })));
    expect(change.summary).toBe('Seated 2 boards for round 1. Marked Player 15 as sitting out');
    expect(change.tournament.rounds[0]).toMatchObject({ state: 'draft', seed: 7 });
    const both = draft(draft(draft(present(14, 2)), { round: 2 }), { round: 2, seed: 2 });
    expect(
      both.rounds.flatMap(({ boards }) => boards.map(({ id, name, table }) => `${id} ${name} ${table}`)),
    ).toEqual(['b1 1-1 1', 'b2 1-2 2', 'b5 2-1 1', 'b6 2-2 2']);
    expect(english(describeDraft(both, 2).value.summary)).toBe(
      'No repeated powers and 18 repeat meetings. No better seating is possible.',
    );
  });

  it('keeps the top board and its players out, but for one who plays two boards', () => {
    const top = { decides: 1, method: 'french', seeds: ids(1, 7), pickOrder: [] };
    const final = aBoard({ top, seats: ids(1, 7).map((id) => newSeat(null, id)) });
    const round = {
      ...called(answering(ids(2, 13)), [['p1', 'two-boards']]),
      state: 'draft',
      boards: [final],
    };
    const before = aTournament({ players: 13, rounds: [round] });
    expect(waysToMakeBoards(before, 1).value.count).toMatchObject({ playing: 6, seats: 7, over: 0 });
    const after = draft(before);
    const [kept, other] = after.rounds[0].boards;
    expect(kept).toBe(final);
    expect(boardPlayers(other).sort()).toEqual(['p1', ...ids(8, 13)].sort());
    expect(describeDraft(after, 1).value).toMatchObject({ flaws: [], unseated: [] });
    expect(accepted(discardDraft(after, { round: 1 })).tournament.rounds[0].boards).toEqual([final]);
  });

  it('refuses too few players, and a way that does not fit', () => {
    expect(planSeating(aTournament(), { round: 1, seed: 1 }).problem.code).toBe('too-few-players');
    expect(planSeating(present(7), { round: 1, way: 'sit-out', seed: 1 }).problem.code).toBe('unknown-way');
  });

  it('refuses a seating that was overtaken by a release or a new answer', () => {
    const before = draft(present(7));
    const pending = prepared(before, { seed: 2 });
    const released = accepted(release(before)).tournament;
    expect(applySeating(released, pending).problem.code).toBe('round-released');
    expect(planSeating(released, { round: 1, seed: 1 }).problem.code).toBe('round-released');
    expect(discardDraft(released, { round: 1 }).problem.code).toBe('round-released');
    expect(applySeating(accepted(answer(before, ['p1', null])).tournament, pending).problem.code).toBe(
      'stale',
    );
  });

  it('goes back to roll call when discarded', () => {
    expect(accepted(discardDraft(draft(present(7)), { round: 1 })).tournament).toEqual(present(7));
  });

  it('says what is wrong in words', () => {
    const second = aBoard({ name: '2-1', players: ['p1', 'p3', 'p8', 'p9'] });
    const rounds = [
      { boards: [played] },
      { ...called([['p2', 'playing']]), state: 'draft', boards: [second] },
    ];
    const { flaws, unseated } = describeDraft(
      aTournament({ players: 9, rounds, apart: [['p8', 'p9']] }),
      2,
    ).value;
    expect(flaws.map(({ sentence }) => english(sentence))).toEqual([
      'Player 8 and Player 9 should be kept apart, but share board 2-1.',
      'Player 1 plays Austria again, on board 2-1.',
      'Player 1 and Player 3 meet for the 2nd time, on board 2-1.',
    ]);
    expect(flaws[2]).toMatchObject({ boards: [second.id], players: ['p1', 'p3'] });
    expect(unseated).toEqual([{ player: 'p2', attendance: 'playing', waiting: true }]);
  });
});

describe('release', () => {
  it('warns of empty seats and of people with none', () => {
    const six = draft(aTournament({ rounds: present(6).rounds }));
    expect(seatOf(six.rounds[0].boards[0], 'italy').player).toBeNull();
    const change = accepted(release(accepted(answer(six, ['p7', 'playing'])).tournament));
    expect(change.tournament.rounds[0].state).toBe('released');
    expect(change.warnings.map(({ code }) => code)).toEqual(['empty-seat', 'unseated']);
  });

  it('releases nothing unseen, and nothing empty', () => {
    const seen = draft(present(7));
    const version = seatingVersion(seen.rounds[0]);
    expect(releaseRound(draft(seen, { seed: 2 }), { round: 1, version }).problem.code).toBe('stale');
    expect(release(present(7)).problem.code).toBe('no-boards');
  });

  it('can be withdrawn until a board has counts', () => {
    const before = draft(present(7));
    expect(accepted(withdrawRelease(accepted(release(before)).tournament, { round: 1 })).tournament).toEqual(
      before,
    );
    const counted = aTournament({ rounds: [{ boards: [played] }] });
    expect(withdrawRelease(counted, { round: 1 }).problem.code).toBe('has-counts');
  });
});
