import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { expect, onTestFinished, test } from 'vitest';
import { aBoard, aTournament } from '../builders.ts';
import { folderWith } from '../product.ts';
import { openRoom, press, type Room, sees } from './room.ts';

const openWithBoard = () => openRoom(folderWith(aTournament({ rounds: [{ boards: [aBoard()] }] })));

async function rename({ director }: Room, name: string) {
  await director.goto('/director/t/test-open/event');
  await director.locator('[name=name]').first().fill(name);
  await press(director, /^Save/);
}

/** A tunnel on loopback that, while `holds`, keeps an event stream open and passes none of it on. */
async function openTunnel(origin: string) {
  const state = { holds: true, polls: 0, streamsPassed: 0 };
  const tunnel = createServer((incoming, outgoing) => {
    const { url: path, method, headers } = incoming;
    if (path?.endsWith('once')) state.polls++;
    const target = { host: '127.0.0.1', port: new URL(origin).port, path, method, headers, agent: false };
    const onward = request(target, (answer) => {
      outgoing.writeHead(answer.statusCode ?? 502, answer.headers).flushHeaders();
      const isStream = answer.headers['content-type'] === 'text/event-stream';
      if (isStream && state.holds) return void answer.on('error', () => {});
      if (isStream) state.streamsPassed++;
      pipeline(answer, outgoing, () => {});
    });
    outgoing.on('close', () => onward.destroy());
    incoming.pipe(onward.on('error', () => outgoing.destroy()));
  });
  await once(tunnel.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => tunnel.close().closeAllConnections());
  return { state, origin: origin.replace(/\d+$/, String((tunnel.address() as AddressInfo).port)) };
}

test('behind a tunnel that holds streams back, a page polls, and later returns to the stream', async () => {
  const room = await openWithBoard();
  const { state, origin } = await openTunnel(room.origin);
  const phone = await room.phone();
  await phone.goto(`${origin}/t/test-open/standings`);
  await rename(room, 'Polled Open');
  await sees(phone, 'Polled Open');
  expect(state.polls).toBeGreaterThan(0);
  expect(await phone.locator('#stale').isHidden()).toBe(true);

  state.holds = false;
  await expect.poll(() => state.streamsPassed, { timeout: 40_000 }).toBe(1);
  await phone.waitForTimeout(2000);
  const { polls } = state;
  await rename(room, 'Streamed Open');
  await sees(phone, 'Streamed Open');
  expect(state.polls).toBe(polls);
}, 90_000);

test('a phone that was locked catches up when it is looked at', async () => {
  const room = await openWithBoard();
  const phone = await room.phone();
  await phone.goto('/t/test-open/standings');
  const setHidden = (value: boolean) =>
    phone.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await setHidden(true);
  await rename(room, 'Woken Open');
  await phone.waitForTimeout(1000);
  expect(await phone.locator('body').innerText()).not.toContain('Woken Open');
  await setHidden(false);
  await sees(phone, 'Woken Open');
}, 60_000);
