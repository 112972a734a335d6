import { spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import type { Audience } from '../../../tournament/views/audience.ts';
import { viewOf } from '../../../tournament/views/view.ts';
import { aBoard, aTournament, counts } from '../../builders.ts';

const OTHERS: Audience[] = [
  { role: 'public' },
  { role: 'player', player: 'p1' },
  { role: 'table', board: 'b1' },
  { role: 'recorder', board: 'b1' },
  { role: 'assistant', board: 'b1' },
];

const everythingIn = (view: unknown) =>
  JSON.stringify(view, (_, value) => (value instanceof Map || value instanceof Set ? [...value] : value));

describe('a field that nobody has decided on', () => {
  const phone = { phone: '555-0100' };
  const board = aBoard({ centres: { 1905: counts(5, 5, 5, 5, 5, 5, 4) }, ending: { type: 'time' } });
  const plain = aTournament({
    players: Array.from({ length: 7 }, () => ({ email: 'ada@example.org', ...phone })),
    rounds: [
      { ...phone, boards: [{ ...board, ...phone, seats: board.seats.map((s) => ({ ...s, ...phone })) }] },
    ],
    teams: [{ id: 't1', name: 'Invented', players: ['p1', 'p2'], ...phone }],
    awards: [{ id: 'a1', name: 'Best stab', power: null, voting: false, winners: ['p1'], ...phone }],
    adjustments: [{ id: 'j1', player: 'p1', points: 1, reason: 'Early', ...phone }],
    reports: [{ board: 'b1', source: 'table', year: 1906, counts: null, ending: null, ...phone }],
  });
  const tournament = { ...plain, ...phone, rules: { ...plain.rules, ...phone }, revealed: 3 };

  it('reaches the director', () => {
    expect(everythingIn(viewOf(tournament, { role: 'director' }))).toContain(phone.phone);
  });

  it.each(OTHERS)('is kept from the $role, in the standings and the ceremony too', (audience) => {
    const seen = everythingIn(viewOf(tournament, audience));
    expect(seen).toContain('Player 7');
    expect(seen).not.toContain(phone.phone);
    expect(seen).not.toContain('example.org');
  });
});

it('is a type error to hand a public page the whole tournament, or to read a private field there', () => {
  const checker = ['node_modules/typescript/bin/tsc', '-p', 'test/tournament/views'];
  expect(spawnSync(process.execPath, checker, { encoding: 'utf8' })).toMatchObject({ status: 0, stdout: '' });
});
