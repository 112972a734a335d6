import { expect, onTestFinished, test, vi } from 'vitest';
import { Room } from './room.ts';

const fault = vi.hoisted(() => ({ isOn: false }));
vi.mock('../../../tournament/endings/precedence.ts', async (original) => {
  const real = await original();
  const latest = (claims) => claims.filter(Boolean).slice(-1);
  return {
    ...real,
    prevailing: (claims, ...rest) => real.prevailing(fault.isOn ? latest(claims) : claims, ...rest),
  };
});

const SEEDS = Array.from({ length: Number(process.env.MODEL_ROOMS ?? 24) }, (_, index) => index + 1);
const met = new Set();

test.each(SEEDS)(
  'seed %i: what the room decided is what is stored, and secrets stay secret',
  { timeout: 120_000 },
  async (seed) => {
    for (const situation of await Room.run(seed)) met.add(situation);
  },
);

test('between them, those rooms met each situation', () => {
  expect([...met].sort()).toEqual([
    'a call taken back after its answer',
    'a clock changed after it ran out',
    'a concession that had to go to a leader',
    'a knowing departure',
    'a vote by name',
    'a vote lost to a restart',
    'a vote that failed',
    'a vote that lapsed',
    'a vote that outlasted its rule',
    'a vote that passed',
    'ended by concession',
    'ended by draw',
    'ended by time',
    'settings saved after a conflict',
    'time offered after a vote',
  ]);
});

test('the model catches a call of time that replaces a vote, if the latest ending is let win', {
  timeout: 300_000,
}, async () => {
  fault.isOn = true;
  onTestFinished(() => {
    fault.isOn = false;
  });
  const runAll = async () => {
    for (const seed of SEEDS) await Room.run(seed);
  };
  await expect(runAll()).rejects.toThrow('the vote decides the ending');
});
