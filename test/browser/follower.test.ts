// The rules by which a page follows changes, against a make-believe server and clock.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Follower } from '../../views/scripts/follower.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const wait = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000);

function openPage(way: 'clear' | 'held' | 'first-event-only' | 'down') {
  const listeners = new Set<(news: string) => void>();
  const world = { way, stamp: 'a.0.0', shown: 'a.0.0', isStale: false, polls: 0, fetches: 0 };
  const tell = () => world.way === 'clear' && listeners.forEach((hear) => void hear(`${world.stamp} 1`));
  setInterval(tell, 7000);
  const follower = new Follower('a.0.0 v', {
    listen(onNews) {
      listeners.add(onNews);
      if (/clear|first/.test(world.way)) setTimeout(() => onNews(`${world.stamp} 1`));
      setTimeout(tell, 1000);
      return () => listeners.delete(onNews);
    },
    async poll() {
      world.polls++;
      return world.way === 'down' ? null : `${world.stamp} 1`;
    },
    async refresh() {
      if (world.way === 'down') return null;
      world.fetches++;
      world.shown = world.stamp;
      return `${world.stamp} v`;
    },
    showStale: (isStale) => Object.assign(world, { isStale }),
    showTime() {},
  });
  follower.start();
  const change = (stamp: string) => Object.assign(world, { stamp }) && tell();
  return { world, change, follower };
}

test('on a stream that works, it never polls, and fetches only for news', async () => {
  const { world, change } = openPage('clear');
  await wait(60);
  change('a.1.0');
  await wait(0);
  expect(world).toMatchObject({ shown: 'a.1.0', polls: 0, fetches: 1, isStale: false });
});

test.each(['held', 'first-event-only'] as const)(
  'on a stream that is %s, it polls, and goes back to the stream once that works',
  async (way) => {
    const { world, change } = openPage(way);
    await wait(1);
    change('a.1.0');
    await wait(4);
    expect(world).toMatchObject({ shown: 'a.1.0', isStale: false });
    await wait(300);
    change('a.1.1');
    await wait(10);
    expect(world.shown).toBe('a.1.1');
    world.way = 'clear';
    await wait(80);
    const { polls } = world;
    await wait(60);
    expect(world.polls).toBe(polls);
  },
);

test('it says when the server cannot be reached, and catches up after a restart', async () => {
  const { world, change } = openPage('clear');
  change('a.5.5');
  await wait(2);
  world.way = 'down';
  await wait(12);
  expect(world.isStale).toBe(true);
  Object.assign(world, { way: 'clear', stamp: 'b.0.0' });
  await wait(4);
  expect(world).toMatchObject({ shown: 'b.0.0', isStale: false });
});

test('it catches up the moment it is looked at again', async () => {
  const { world, change, follower } = openPage('clear');
  await wait(2);
  follower.stop();
  change('a.0.1');
  await wait(60);
  expect(world.shown).toBe('a.0.0');
  follower.wake();
  await wait(0);
  expect(world.shown).toBe('a.0.1');
});
