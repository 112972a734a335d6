import { expect, test } from 'vitest';
import { newSeat } from '../../tournament/board.ts';
import { checkTournament } from '../../tournament/validity.ts';
import { aBoard, aTournament, counts, ids, refusalOf } from '../builders.ts';
import { english } from '../english.ts';

const centres = { 1905: counts(4, 5, 5, 5, 5, 5, 5) };
const top = { decides: 1, method: 'french', seeds: [], pickOrder: [] };
const withBoards = (...boards) => aTournament({ players: 9, rounds: [{ boards }] });
const withRound = (round) => aTournament({ rounds: [round] });
const withSeat = (parts, board = aBoard()) =>
  withBoards({ ...board, seats: board.seats.with(0, { ...board.seats[0], ...parts }) });
const standIn = (player, year = 1903) => ({ player, year, credit: 'starter' });
const BOARD = 'rounds.0.boards.0';

test.each([
  ['no players and no rounds (fault 10)', aTournament({ players: 0, rounds: 0 })],
  ['a board of six (fault 10)', withBoards(aBoard({ players: ids(1, 6), centres }))],
  [
    'seats with no power yet (fault 10)',
    withBoards(aBoard({ seats: ids(1, 7).map((id) => newSeat(null, id)) })),
  ],
  ['a seated sit-out', withRound({ boards: [aBoard()], attendance: new Map([['p1', 'sitting-out']]) })],
  ['a player on two boards', withBoards(aBoard(), aBoard({ name: '1-2' }))],
  ['a finished round with an open board', withRound({ state: 'finished', boards: [aBoard({ centres })] })],
  ['players with the same name', aTournament({ players: ['Ada', 'Ada'] })],
  ['a starter who comes back', withSeat({ replacements: [standIn('p8'), standIn('p1', 1904)] })],
  ['a board name that needs encoding', withBoards(aBoard({ name: 'Saal 1/2 ?#%' }))],
  ['120 characters from outside the basic plane', aTournament({ players: ['𠮷'.repeat(120)] })],
  ['a leap day', withRound({ startsAt: '2028-02-29T09:30' })],
])('accepts %s', (_name, tournament) => {
  expect(checkTournament(tournament)).toEqual({ ok: true, value: tournament, warnings: [] });
});

test.each([
  ['slug at slug', aTournament({ slug: 'Lakeside Open' })],
  ['blank at name', aTournament({ name: ' \u200b' })],
  ['too-long at venue', aTournament({ venue: 'x'.repeat(121) })],
  ['unknown-variant at variant', aTournament({ variant: 'moon' })],
  ['unknown-system at rules.scoring', aTournament({ rules: { scoring: 'dice' } })],
  ['out-of-range at rules.sitOutPoints', aTournament({ rules: { sitOutPoints: Number.POSITIVE_INFINITY } })],
  ['control-character at players.0.name', aTournament({ players: ['A\u0007da'] })],
  ['id-taken at players', aTournament({ players: [{ id: 'x' }, { id: 'x' }] })],
  ['unknown-choice at players.0.preferences', aTournament({ players: [{ preferences: ['spain'] }] })],
  ['too-many at players', aTournament({ players: 5001 })],
  ['too-many at rounds', aTournament({ rounds: 501 })],
  ['unknown-player at apart', aTournament({ apart: [['p1', 'p99']] })],
  ['same-player at apart', aTournament({ apart: [['p1', 'p1']] })],
  [
    'named-twice at apart',
    aTournament({
      apart: [
        ['p1', 'p2'],
        ['p2', 'p1'],
      ],
    }),
  ],
  ['round-number at rounds.0.number', withRound({ number: 2 })],
  ['start-time at rounds.0.startsAt', withRound({ startsAt: '2027-02-29T09:30' })],
  ['out-of-range at rounds.0.multiplier', withRound({ multiplier: Number.NaN })],
  ['out-of-range at rounds.0.seed', withRound({ seed: Number.NaN })],
  ['unknown-player at rounds.0.attendance', withRound({ attendance: new Map([['p99', 'playing']]) })],
  ['boards-too-early at rounds.0.state', withRound({ state: 'roll-call', boards: [aBoard()] })],
  [`not-released at ${BOARD}.centres`, withRound({ state: 'draft', boards: [aBoard({ centres })] })],
  [`not-an-address at ${BOARD}.name`, withBoards(aBoard({ id: 'b1', name: '..' }))],
  [`control-character at ${BOARD}.name`, withBoards(aBoard({ id: 'b1', name: '\ud800' }))],
  [`unknown-system at ${BOARD}.scoring`, withBoards(aBoard({ scoring: 'dice' }))],
  [
    `unknown-variant at ${BOARD}.variant`,
    withRound({ state: 'draft', boards: [aBoard({ variant: 'moon' })] }),
  ],
  [`seat-count at ${BOARD}.seats`, withBoards(aBoard({ seats: [] }))],
  [`power-twice at ${BOARD}.seats`, withSeat({ power: 'turkey' })],
  [`unknown-player at ${BOARD}.seats`, withSeat({ player: 'p99' })],
  [`seated-twice at ${BOARD}.seats`, withSeat({ replacements: [standIn('p2')] })],
  [
    `replacement-order at ${BOARD}.seats.austria.year`,
    withSeat({ replacements: [standIn('p8'), standIn('p9', 1902)] }),
  ],
  [`blank at ${BOARD}.seats.austria.reason`, withSeat({ override: { score: 1, reason: '' } })],
  [`powers-not-picked at ${BOARD}.centres`, withSeat({ power: null }, aBoard({ centres }))],
  [
    `too-many-centres at ${BOARD}.centres.1905`,
    withBoards(aBoard({ centres: { 1905: counts(9, 9, 9, 9) } })),
  ],
  [`not-a-finalist at ${BOARD}.top.seeds`, withBoards(aBoard({ top: { ...top, seeds: ['p8'] } }))],
  [`named-twice at ${BOARD}.top.pickOrder`, withBoards(aBoard({ top: { ...top, pickOrder: ['p1', 'p1'] } }))],
  [`out-of-range at ${BOARD}.top.decides`, withBoards(aBoard({ top: { ...top, decides: 8 } }))],
  ['name-taken at rounds', withBoards(aBoard(), aBoard({ id: 'b2', name: '1-1' }))],
  ['id-taken at rounds', withBoards(aBoard(), aBoard({ id: 'b1', name: '1-2' }))],
  ['two-top-boards at rounds', withBoards(aBoard({ top }), aBoard({ name: '1-2', top }))],
])('refuses %s', (expected, tournament) => {
  expect(refusalOf(checkTournament(tournament))).toBe(expected);
  expect(refusalOf(checkTournament({ ...tournament }))).toBe(expected);
});

test('a message names the round, the board and the player', () => {
  expect(english(checkTournament(withSeat({ player: 'p2' })).problem.message)).toBe(
    'Round 1, board 1-1: Player 2 holds two seats on this board. Give one to someone else.',
  );
});

test('a board that passed once is checked again for what is around it', () => {
  const event = withBoards(aBoard({ centres }));
  expect(checkTournament(event).ok).toBe(true);
  expect(checkTournament({ ...event, players: event.players.slice(1) }).problem.code).toBe('unknown-player');
  expect(checkTournament({ ...event, rounds: [{ ...event.rounds[0], state: 'draft' }] }).problem.code).toBe(
    'not-released',
  );
});
