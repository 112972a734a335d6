import { describe, expect, it } from 'vitest';
import { boardPlayers, seatOf } from '../../../tournament/board.ts';
import { addBoard, removeBoard } from '../../../tournament/seating/boards.ts';
import { removeReplacement, replacePlayer } from '../../../tournament/seating/replacements.ts';
import { seatingVersion } from '../../../tournament/seating/round-boards.ts';
import { seatPlayers } from '../../../tournament/seating/seats.ts';
import { swapSeats } from '../../../tournament/seating/swap.ts';
import { versionOf } from '../../../tournament/version.ts';
import { aBoard, accepted, aTournament, counts, ids } from '../../builders.ts';

const ended = aBoard({ centres: { 1907: counts(4, 4, 5, 5, 4, 6, 6) }, ending: { type: 'time' } });
const second = aBoard({ id: 'b2', name: '1-2', players: [...ids(8, 13), 'p1'] });
const final = aBoard({ top: { decides: 1, method: 'french', seeds: [], pickOrder: [] } });
const withBoards = (...boards) => aTournament({ players: 16, rounds: [{ boards }] });
const boardsOf = (outcome) => accepted(outcome).tournament.rounds[0].boards;
const startersOf = (board) => Object.fromEntries(board.seats.map(({ power, player }) => [power, player]));

describe('adding and removing boards', () => {
  it('makes a draft, and undoes it', () => {
    const { tournament } = accepted(addBoard(aTournament(), { round: 1, seats: { france: 'p1' } }));
    expect(tournament.rounds[0]).toMatchObject({
      state: 'draft',
      boards: [{ id: 'b1', name: '1-1', table: '1' }],
    });
    expect(accepted(removeBoard(tournament, { board: 'b1' })).tournament).toEqual(aTournament());
  });

  it('reopens a finished round for a late board, and leaves the other alone', () => {
    const change = accepted(addBoard(withBoards(ended), { round: 1, seats: { france: 'p1', italy: 'p8' } }));
    expect(change.summary).toBe('Added late board 1-2 for Player 1 and Player 8');
    expect(change.tournament.rounds[0].state).toBe('released');
    expect(change.tournament.rounds[0].boards[0]).toEqual({ ...ended, published: true });
    expect(change.warnings.map(({ code }) => code)).toEqual(['also-seated']);
  });

  it('deals powers that the players have not had', () => {
    const before = aTournament({ rounds: [{ boards: [ended] }, {}] });
    const seats = { ...startersOf(ended), italy: null };
    const [board] = accepted(addBoard(before, { round: 2, seats, randomSeed: 3 })).tournament.rounds[1]
      .boards;
    expect(boardPlayers(board).sort()).toEqual(['p1', 'p2', 'p3', 'p4', 'p6', 'p7']);
    expect(board.seats.filter(({ power, player }) => seats[power] === player)).toMatchObject([
      { power: 'italy' },
    ]);
  });

  it.each([
    ['seated-twice', { france: 'p8', italy: 'p8' }],
    ['unknown-power', { spain: 'p8' }],
    ['unknown-player', { france: 'p99' }],
    ['no-players', {}],
  ])('refuses %s', (code, seats) => {
    expect(addBoard(withBoards(ended), { round: 1, seats }).problem.code).toBe(code);
  });

  it('finishes a round when its last open board is removed', () => {
    const { tournament } = accepted(removeBoard(withBoards(ended, second), { board: 'b2' }));
    expect(tournament.rounds[0]).toMatchObject({ state: 'finished', boards: [ended] });
  });

  it('never removes a board with counts', () => {
    expect(removeBoard(withBoards(ended), { board: 'b1' }).problem.code).toBe('has-counts');
  });
});

describe('seatPlayers', () => {
  const seat = (board, seats, version = versionOf(board.seats)) =>
    seatPlayers(withBoards(board), { board: 'b1', seats: { ...startersOf(board), ...seats }, version });

  it('mends a wrong seat and keeps the result', () => {
    const outcome = seat(ended, { france: 'p15', italy: null });
    expect(accepted(outcome).summary).toBe('Seated Player 15 as France and nobody as Italy on board 1-1');
    expect(boardPlayers(boardsOf(outcome)[0])).toEqual(['p1', 'p2', 'p15', 'p4', 'p6', 'p7']);
    expect(boardsOf(outcome)[0].result).toBe(ended.result);
  });

  it('refuses a stale form, a second seat and the top board', () => {
    expect(seat(ended, { france: 'p15' }, 'old').problem.code).toBe('stale');
    expect(seat(ended, { france: 'p1' }).problem.code).toBe('seated-twice');
    expect(seat(final, { france: 'p15' }).problem.code).toBe('top-board');
  });
});

describe('swapSeats', () => {
  const address = (text) => ({ board: text.split(' ')[0], power: text.split(' ')[1] });
  const swap = (tournament, first, other, version = seatingVersion(tournament.rounds[0])) =>
    swapSeats(tournament, { first: address(first), second: address(other), version });
  const open = withBoards(aBoard(), second);

  it('swaps powers on one board', () => {
    const [board, other] = boardsOf(swap(open, 'b1 austria', 'b1 france'));
    expect(startersOf(board)).toMatchObject({ austria: 'p3', france: 'p1' });
    expect(other).toBe(second);
  });

  it('swaps players between boards, and not back again when sent twice', () => {
    const { tournament, summary } = accepted(swap(open, 'b1 england', 'b2 france'));
    expect(summary).toBe('Swapped Player 2 (England on board 1-1) with Player 10 (France on board 1-2)');
    expect(tournament.rounds[0].boards.map(startersOf)).toMatchObject([{ england: 'p10' }, { france: 'p2' }]);
    expect(swap(tournament, 'b1 england', 'b2 france', seatingVersion(open.rounds[0])).problem.code).toBe(
      'stale',
    );
  });

  it('warns of one power on two boards', () => {
    expect(accepted(swap(open, 'b1 austria', 'b1 turkey')).warnings).toMatchObject([
      { code: 'same-power-twice' },
    ]);
  });

  it.each([
    ['seated-twice', open, 'b1 austria', 'b2 france'],
    ['same-seat', open, 'b1 austria', 'b1 austria'],
    ['unknown-power', open, 'b1 spain', 'b2 france'],
    ['has-counts', withBoards(ended, second), 'b2 france', 'b1 england'],
    ['top-board', withBoards(final, second), 'b1 england', 'b2 france'],
    [
      'other-round',
      aTournament({ players: 16, rounds: [{ boards: [aBoard()] }, { boards: [second] }] }),
      'b1 italy',
      'b2 italy',
    ],
  ])('refuses %s', (code, tournament, first, other) => {
    expect(swap(tournament, first, other).problem.code).toBe(code);
  });
});

describe('replacements', () => {
  const input = { board: 'b1', power: 'france', player: 'p15', year: 1905, credit: 'finisher' };

  it.each([ended, final])('keeps the starter, and needs no answer from the substitute (%#)', (board) => {
    const { tournament, summary } = accepted(replacePlayer(withBoards(board), input));
    expect(summary).toBe('Replaced Player 3 with Player 15 as France on board 1-1 from 1905');
    expect(seatOf(tournament.rounds[0].boards[0], 'france')).toMatchObject({
      player: 'p3',
      replacements: [{ player: 'p15', year: 1905, credit: 'finisher' }],
    });
    expect(accepted(replacePlayer(tournament, input)).tournament).toBe(tournament);
    expect(replacePlayer(tournament, { ...input, player: 'p16', year: 1904 }).problem.code).toBe(
      'replacement-order',
    );
    expect(boardsOf(removeReplacement(tournament, input))).toEqual([board]);
  });

  it.each([
    ['player', { player: 'p1' }],
    ['player', { player: 'p3' }],
    ['year', { year: 1900 }],
    ['year', { year: Number.NaN }],
    ['year', { year: 1908 }],
    ['credit', { credit: 'both' }],
    ['power', { power: 'spain' }],
  ])('refuses the %s in %o', (field, parts) => {
    expect(replacePlayer(withBoards(ended), { ...input, ...parts }).problem.field).toBe(field);
  });
});
