import { expect, test } from 'vitest';
import { allowTogether, keepApart } from '../../../tournament/roster/apart.ts';
import { editPlayer, markPaid, playerVersion } from '../../../tournament/roster/edit.ts';
import { mergePlayers } from '../../../tournament/roster/merge.ts';
import { reinstatePlayer, removePlayer, withdrawPlayer } from '../../../tournament/roster/withdraw.ts';
import { checkTournament } from '../../../tournament/validity.ts';
import { aBoard, accepted, aTournament, counts, ids, refusalOf } from '../../builders.ts';

const answers = new Map([
  ['p1', 'playing'],
  ['p8', 'standby'],
]);
const event = aTournament({
  players: [
    { name: 'Ada', email: 'ada@example.org', club: 'Oslo', paid: true },
    'Bo',
    {},
    {},
    {},
    {},
    {},
    { name: 'Ada A', club: 'Lagos' },
    { name: 'Cy', status: 'withdrawn' },
  ],
  apart: [
    ['p1', 'p2'],
    ['p2', 'p8'],
    ['p8', 'p1'],
  ],
  rounds: [
    {
      attendance: answers,
      boards: [aBoard({ centres: { 1907: counts(17, 17) }, ending: { type: 'time' } })],
    },
    { attendance: answers, boards: [aBoard({ name: '2-1' })] },
    {
      attendance: answers,
      state: 'draft',
      boards: [
        aBoard({ name: '3-1', top: { decides: 1, method: 'french', seeds: ids(1, 7), pickOrder: ['p1'] } }),
      ],
    },
  ],
});
const edit = (parts) =>
  editPlayer(event, { player: 'p1', version: playerVersion(event.players[0]), ...parts });

test.each([
  [
    'Edited Ada: the club from “Oslo” to none and unranked from no to yes',
    edit({ club: '', unranked: true }),
    [],
  ],
  ['Edited Ada: the name from “Ada” to “Bo”', edit({ name: 'Bo' }), ['namesake']],
  ['Marked Bo as paid', markPaid(event, { player: 'p2', paid: true }), []],
  ['Withdrew Ada', withdrawPlayer(event, { player: 'p1' }), ['still-seated', 'still-seated']],
  ['Returned Cy to the tournament', reinstatePlayer(event, { player: 'p9' }), []],
  ['Removed Ada A', removePlayer(event, { player: 'p8' }), []],
  ['Merged Ada into Ada A', mergePlayers(event, { keep: 'p8', drop: 'p1' }), []],
  [
    'Asked to keep Bo and Player 3 apart',
    keepApart(event, { first: 'p2', second: 'p3' }),
    ['already-together'],
  ],
  ['Allowed Bo and Ada on one board again', allowTogether(event, { first: 'p2', second: 'p1' }), []],
])('%s', (summary, outcome, codes) => {
  const change = accepted(outcome);
  expect(change.summary).toBe(summary);
  expect(change.warnings.map(({ code }) => code)).toEqual(codes);
  expect(change.tournament).not.toEqual(event);
  expect(checkTournament(change.tournament).ok).toBe(true);
});

test.each([
  ['stale at version', edit({ version: 'old', name: 'Ida' })],
  ['blank at name', edit({ name: '' })],
  ['named-twice at preferences', edit({ preferences: ['italy', 'italy'] })],
  ['unknown-player at player', markPaid(event, { player: 'p99', paid: true })],
  ['player-seated at player', removePlayer(event, { player: 'p1' })],
  ['shared-board at drop', mergePlayers(event, { keep: 'p1', drop: 'p2' })],
  ['same-player at drop', mergePlayers(event, { keep: 'p8', drop: 'p8' })],
  ['unknown-player at keep', mergePlayers(event, { keep: 'p99', drop: 'p8' })],
  ['same-player at second', keepApart(event, { first: 'p1', second: 'p1' })],
])('refuses %s', (expected, outcome) => {
  expect(refusalOf(outcome)).toBe(expected);
});

test.each([
  ['editPlayer', edit({ version: 'old', name: 'Ada ' })],
  ['markPaid', markPaid(event, { player: 'p1', paid: true })],
  ['withdrawPlayer', withdrawPlayer(event, { player: 'p9' })],
  ['reinstatePlayer', reinstatePlayer(event, { player: 'p1' })],
  ['keepApart', keepApart(event, { first: 'p2', second: 'p1' })],
  ['allowTogether', allowTogether(event, { first: 'p3', second: 'p4' })],
])('a repeated %s changes nothing', (_name, outcome) => {
  expect(accepted(outcome).tournament).toBe(event);
});

test('withdrawing clears only the answers for rounds to come', () => {
  const { rounds } = accepted(withdrawPlayer(event, { player: 'p1' })).tournament;
  expect(rounds.map((round) => round.attendance.has('p1'))).toEqual([true, true, false]);
});

test('merging moves seats, answers, pairs and seeds, and fills blanks', () => {
  const { players, rounds, apart } = accepted(mergePlayers(event, { keep: 'p8', drop: 'p1' })).tournament;
  expect(players.find(({ id }) => id === 'p8')).toMatchObject({
    name: 'Ada A',
    email: 'ada@example.org',
    club: 'Lagos',
    paid: true,
  });
  expect(rounds.map((round) => round.boards[0].seats[0].player)).toEqual(['p8', 'p8', 'p8']);
  expect([...rounds[0].attendance]).toEqual([['p8', 'standby']]);
  expect(rounds[2].boards[0].top).toMatchObject({ seeds: ['p8', ...ids(2, 7)], pickOrder: ['p8'] });
  expect(apart).toEqual([['p2', 'p8']]);
});

test('merging moves a replacement, and warns of two boards in one round', () => {
  const board = aBoard({ name: '1-2', players: ['p8'] });
  const seats = board.seats.with(0, {
    ...board.seats[0],
    replacements: [{ player: 'p9', year: 1903, credit: 'finisher' }],
  });
  const twice = aTournament({ players: 9, rounds: [{ boards: [aBoard(), { ...board, seats }] }] });
  const { tournament, warnings } = accepted(mergePlayers(twice, { keep: 'p1', drop: 'p9' }));
  expect(tournament.rounds[0].boards[1].seats[0].replacements[0].player).toBe('p1');
  expect(tournament.rounds[0].boards[0]).toBe(twice.rounds[0].boards[0]);
  expect(warnings.map(({ code }) => code)).toEqual(['two-boards']);
});
