import { EventEmitter } from 'node:events';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { TURN_LIMITS, Turns } from '../../server/http/turns.ts';
import { Broadcast, STREAM_LIMITS } from '../../server/live/broadcast.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('turns at the server', () => {
  function queue() {
    const turns = new Turns();
    const served: string[] = [];
    const ask = (lane, guest) =>
      turns.forGuest(lane, guest)?.then((release) => {
        served.push(guest);
        release();
      });
    return { turns, served, ask };
  }

  test('go to forms, then own pages, then the public, and one who asks much delays only themselves', async () => {
    const { served, ask } = queue();
    for (const guest of ['greedy', 'greedy', 'greedy', 'modest']) ask('public', guest);
    ask('own-page', 'player');
    ask('form', 'table');
    await vi.runAllTimersAsync();
    expect(served).toEqual(['table', 'player', 'greedy', 'modest', 'greedy', 'greedy']);
  });

  test('wait for the director, but not for ever', async () => {
    const { turns, served, ask } = queue();
    const desk = setInterval(() => turns.forDesk(false), 50);
    turns.forDesk(false);
    ask('public', 'guest');
    await vi.advanceTimersByTimeAsync(190);
    expect(served).toEqual([]);
    await vi.advanceTimersByTimeAsync(20);
    expect(served).toEqual(['guest']);
    clearInterval(desk);
  });

  test('are refused to one guest who has too many waiting', () => {
    const { ask } = queue();
    for (let asked = 0; asked < TURN_LIMITS.oneGuest; asked++) ask('public', 'greedy');
    expect([ask('public', 'greedy'), ask('public', 'modest')]).toEqual([undefined, expect.any(Promise)]);
  });
});

describe('news', () => {
  const watcher = (holder: string, own = []) => ({
    slug: 'open',
    interest: { own, rest: ['results'] },
    page: '',
    holder,
    isPublic: true,
  });

  function listen(broadcast, who) {
    const response = Object.assign(new EventEmitter(), {
      stamp: '',
      writeHead() {},
      write: (event) => Object.assign(response, { stamp: event.split(' ')[1] }),
    });
    broadcast.open(who, response);
    return response;
  }

  test('reaches its own page at once, and a full room evenly within ten seconds', async () => {
    const broadcast = new Broadcast(Date.now);
    const room = Array.from({ length: 800 }, () => listen(broadcast, watcher('hotel')));
    const own = listen(broadcast, watcher('hotel', ['shown b1']));
    const old = own.stamp;
    broadcast.announce('open', ['results', 'shown b1']);
    await vi.advanceTimersByTimeAsync(1);
    expect(own.stamp).not.toBe(old);
    for (let second = 1, told = 0; second <= 10; second++) {
      await vi.advanceTimersByTimeAsync(1000);
      const more = room.filter(({ stamp }) => stamp !== old).length - told;
      expect(more).toBeLessThan(room.length / 6);
      told += more;
    }
    expect(room.filter(({ stamp }) => stamp === old)).toEqual([]);
  });

  test('has streams left for others when one visitor has had their share', () => {
    const broadcast = new Broadcast(Date.now);
    const taken = Array.from({ length: STREAM_LIMITS.oneVisitor }, () =>
      listen(broadcast, watcher('greedy')),
    );
    const hasRoom = () => ['greedy', 'modest'].map((holder) => broadcast.hasRoomFor(watcher(holder)));
    expect(hasRoom()).toEqual([false, true]);
    taken[0].emit('close');
    expect(hasRoom()).toEqual([true, true]);
  });
});
