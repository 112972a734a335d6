import { expect, test } from 'vitest';
import { registerPlayers } from '../../../tournament/roster/register.ts';
import { aBoard, accepted, aTournament, refusalOf } from '../../builders.ts';

const event = aTournament({ players: [{ name: 'Søren Dahl', email: 'soren@example.org' }] });
const register = (tournament, players, parts = {}) =>
  registerPlayers(tournament, { players, presentFor: null, allowNamesakes: false, ...parts });

test.each([
  ['a new name', [{ name: 'Ada' }], false, 1, []],
  ['the same name, folded', [{ name: 'soren  DAHL' }], false, 0, ['already-registered']],
  [
    'the same name and address',
    [{ name: 'Søren Dahl', email: 'Soren@example.org' }],
    false,
    0,
    ['already-registered'],
  ],
  ['the same name with another address', [{ name: 'Søren Dahl', email: 'sd@example.org' }], false, 1, []],
  ['the same name, allowed', [{ name: 'Søren Dahl' }], true, 1, []],
  ['a name pasted twice', [{ name: 'Ada' }, { name: 'ada' }], false, 1, ['already-registered']],
  ['odd details', [{ name: 'Ada', email: 'ada', wdrId: 'x' }], false, 1, ['odd-email', 'odd-wdr-id']],
])('%s', (_name, players, allowNamesakes, added, codes) => {
  const { tournament, warnings } = accepted(register(event, players, { allowNamesakes }));
  expect(tournament.players).toHaveLength(1 + added);
  expect(warnings.map(({ code }) => code)).toEqual(codes);
});

test.each([
  [[], ['p1', 'p2']],
  [
    ['ada', 'p7', 'p3'],
    ['p8', 'p9'],
  ],
  [
    ['p999999999', 'p1000000000'],
    ['p1000000001', 'p1000000002'],
  ],
])('after the ids %j come %j', (taken, expected) => {
  const imported = aTournament({ players: taken.map((id) => ({ id })) });
  const { players } = accepted(register(imported, [{ name: 'Ada' }, { name: 'Bo' }])).tournament;
  expect(players.slice(-2).map(({ id }) => id)).toEqual(expected);
});

test('those present are marked as playing, registered before or not, and a repeat changes nothing', () => {
  const list = [{ name: ' Ada  Okoro ' }, { name: 'Soren Dahl' }];
  const { tournament, summary } = accepted(register(event, list, { presentFor: 1 }));
  expect(summary).toBe('Registered Ada Okoro, and marked 2 players as playing in round 1');
  expect(tournament.rounds[0].state).toBe('roll-call');
  expect(Object.fromEntries(tournament.rounds[0].attendance)).toEqual({ p1: 'playing', p2: 'playing' });
  expect(accepted(register(tournament, list, { presentFor: 1 })).tournament).toBe(tournament);
});

test('a late arrival leaves a released round as it is (fault 2)', () => {
  const inPlay = aTournament({ rounds: [{ boards: [aBoard()] }] });
  const [round] = accepted(register(inPlay, [{ name: 'Ada' }], { presentFor: 1 })).tournament.rounds;
  expect(round.state).toBe('released');
  expect(round.boards).toBe(inPlay.rounds[0].boards);
});

test.each([
  ['no-players at players', register(event, [])],
  ['blank at players.1.name', register(event, [{ name: 'Ada' }, { name: ' ' }])],
  ['too-long at players.0.club', register(event, [{ name: 'Ada', club: 'x'.repeat(121) }])],
  ['unknown-round at presentFor', register(event, [{ name: 'Ada' }], { presentFor: 2 })],
  [
    'round-finished at presentFor',
    register(aTournament({ rounds: [{ state: 'finished' }] }), [{ name: 'Ada' }], { presentFor: 1 }),
  ],
  ['too-many at players', register(aTournament({ players: 5000 }), [{ name: 'Ada' }])],
])('refuses %s', (expected, outcome) => {
  expect(refusalOf(outcome)).toBe(expected);
});
