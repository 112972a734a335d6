import { readFile } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WRONG_GUESSES } from '../../server/entrance/guess-limit.ts';
import { aTournament } from '../builders.ts';
import { folderWith, topboard } from '../product.ts';
import type { Visitor } from '../site.ts';
import { caddy, nginx, openBehind, PASSPHRASE, plainNginx, tracelessNginx } from './proxy.ts';

const NAME_IT = '“--trust-proxy 127.0.0.1”';
const SET_THE_HEADER = 'Make it set X-Forwarded-For';

const signIn = (visitor: Visitor, passphrase = PASSPHRASE) =>
  visitor.submit('/sign-in', 'sign-in', { passphrase });

async function useUpTries(guesser: (attempt: number) => Visitor) {
  for (let attempt = 0; attempt < WRONG_GUESSES.passphrase; attempt++)
    expect((await signIn(guesser(attempt), 'wrong')).status).toBe(422);
  expect((await signIn(guesser(WRONG_GUESSES.passphrase))).status).toBe(429);
}

function largeBackup() {
  const folder = folderWith({ ...aTournament({ players: 5000 }), slug: 'large-open' });
  return topboard(['backup', '--data', folder]).stdout.trim();
}

describe.each([
  ['Caddy', caddy],
  ['nginx', nginx],
])('behind %s, as in the manual', (_, proxy) => {
  test('one visitor’s guesses shut out nobody else, and there is nothing to warn of', async () => {
    const { phone, direct, laptop, printed } = await openBehind(proxy);
    await useUpTries(() => phone(2));
    expect((await signIn(phone(3))).path).toBe('/director');
    expect((await signIn(direct(1))).path).toBe('/director');
    expect((await laptop.fetch('/director')).text).not.toContain('proxy');
    expect(printed.errors).not.toContain('--trust-proxy');
  });

  test('a forged address gains no tries, and takes none from its owner', async () => {
    const { phone, direct } = await openBehind(proxy);
    await useUpTries((attempt) => phone(2, { 'x-forwarded-for': `192.0.2.${attempt}` }));
    await useUpTries(() => phone(4, { 'x-forwarded-for': '127.0.0.3' }));
    await useUpTries((attempt) => direct(5, { 'x-forwarded-for': `192.0.2.${attempt}` }));
    expect((await signIn(phone(3))).path).toBe('/director');
  });

  test('the director signs in and saves a form, and an open stream tells of it', async () => {
    const { phone } = await openBehind(proxy);
    const director = phone(2);
    expect((await signIn(director)).path).toBe('/director');
    const stream = await phone(3).begin('/t/test-open/events', { headers: { 'accept-encoding': 'gzip' } });
    onTestFinished(() => void stream.destroy());
    const stamps = new Set<string | undefined>();
    createInterface(stream)
      .on('line', (line) => line.startsWith('data:') && stamps.add(line.split(' ')[1]))
      .on('error', () => {});
    // A proxy that buffers would hold these few bytes for as long as the stream is open.
    await expect.poll(() => stamps.size, { timeout: 20_000 }).toBe(1);
    const saved = await director.submit('/director/t/test-open/players', 'add', { name: 'Ada Invented' });
    expect([saved.status, saved.text]).toEqual([200, expect.stringContaining('Ada Invented')]);
    await expect.poll(() => stamps.size, { timeout: 20_000 }).toBeGreaterThan(1);
  });

  test('a backup larger than nginx’s own limit of 1 MB is restored', async () => {
    const { phone } = await openBehind(proxy);
    const director = phone(2);
    await signIn(director);
    const backup = await readFile(largeBackup());
    expect(backup.length).toBeGreaterThan(2 ** 20);
    const file = new File([backup], 'backup.sqlite');
    expect((await director.submit('/director/backups', 'upload', { file })).text).toContain(
      'Restored 1 tournament',
    );
    expect((await phone(3).fetch('/t/large-open')).status).toBe(200);
  });

  test('unnamed, it is not believed; the director is told, and can sign in at the laptop', async () => {
    const { phone, direct, laptop, printed } = await openBehind(proxy, { isNamed: false });
    await useUpTries((attempt) => phone(2 + attempt));
    expect((await signIn(direct(1))).path).toBe('/director');
    expect((await laptop.fetch('/director')).text).toContain(NAME_IT);
    expect(printed.errors).toContain('--trust-proxy 127.0.0.1');
  });
});

test.each([true, false])(
  'plain nginx (named: %s) leaves the laptop its tries, and the director is told what it lacks',
  async (isNamed) => {
    const { phone, direct, laptop } = await openBehind(plainNginx, { isNamed });
    // Through it, this gives the very headers that the laptop's browser sends.
    await useUpTries((attempt) => phone(2 + attempt, { origin: laptop.origin }));
    expect((await signIn(direct(1))).path).toBe('/director');
    await phone(2, { 'x-forwarded-for': '192.0.2.1' }).fetch('/sign-in');
    const { text } = await laptop.fetch('/director');
    expect([text.includes(SET_THE_HEADER), text.includes(NAME_IT)]).toEqual([true, false]);
  },
);

test('browsers behind a proxy that leaves no sign are counted apart from the laptop', async () => {
  const { phone, direct } = await openBehind(tracelessNginx, { isNamed: false });
  await useUpTries((attempt) => phone(2 + attempt));
  expect((await signIn(direct(1))).path).toBe('/director');
});

test('a proxy on another machine is reported once the director uses it, and never on a stranger’s word', async () => {
  const { direct, laptop } = await openBehind(nginx);
  await signIn(direct(6, { 'x-forwarded-for': '192.0.2.1' }), 'wrong');
  expect((await laptop.fetch('/director')).text).not.toContain('proxy');
  await signIn(direct(7, { 'x-forwarded-for': '192.0.2.1' }));
  expect((await laptop.fetch('/director')).text).toContain('“--trust-proxy 127.0.0.7”');
});
