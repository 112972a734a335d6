import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { WRONG_GUESSES } from '../../server/entrance/guess-limit.ts';
import { PROXY_CAUTION_MINUTES } from '../../server/entrance/proxies.ts';
import { aTournament } from '../builders.ts';
import { scratchFolder, startProduct, topboard } from '../product.ts';
import { openSite, Visitor } from '../site.ts';

const PASSPHRASE = 'three long words';

async function openDoor(trustProxy: string[]) {
  const site = await openSite(aTournament(), { trustProxy });
  await site.store.signIns.setPassphrase(await site.store.signIns.offerSetup(), PASSPHRASE);
  // Hundreds of guesses, and real hashing is slow on purpose.
  vi.spyOn(site.store.signIns, 'isPassphrase').mockImplementation((typed) => sleep(20, typed === PASSPHRASE));
  const from = (forwarded: string) => new Visitor(site.origin, { 'x-forwarded-for': forwarded });
  const code = (await site.store.links.find({ kind: 'player', holder: 'p3' }))?.code ?? '';
  return { ...site, from, code };
}

const signIn = (visitor: Visitor, passphrase = PASSPHRASE) =>
  visitor.submit('/sign-in', 'sign-in', { passphrase });

/** Sends a form so many times at once, and counts the answers by status. */
async function burst(times: number, send: () => Promise<{ status: number }>) {
  const counts: Record<number, number> = {};
  for (const { status } of await Promise.all(Array.from({ length: times }, send)))
    counts[status] = (counts[status] ?? 0) + 1;
  return counts;
}

test.each([
  ['two addresses', ['127.0.0.1'], '192.0.2.1', '192.0.2.2', false],
  ['two addresses, from a proxy in a named range', ['::1', '127.0.0.0/8'], '192.0.2.1', '192.0.2.2', false],
  ['two addresses, with no proxy named', [], '192.0.2.1', '192.0.2.2', true],
  ['two addresses, with another proxy named', ['192.0.2.9'], '192.0.2.1', '192.0.2.2', true],
  ['a claim before the proxy’s own word', ['127.0.0.1'], '192.0.2.1', '192.0.2.2, 192.0.2.1', true],
  ['two named proxies', ['127.0.0.1', '192.0.2.9'], '192.0.2.1, 192.0.2.9', '192.0.2.2, 192.0.2.9', false],
  ['one IPv6 subnet', ['127.0.0.1'], '2001:db8:0:1::1', '2001:db8:0:2::2', true],
  ['two IPv6 subnets', ['127.0.0.1'], '2001:db8:0:100::1', '2001:db8:0:200::1', false],
  ['IPv6 addresses with a zone', ['127.0.0.1'], 'fe80::1%eth0', 'fe80::2%eth0', true],
  ['IPv4 written as IPv6', ['127.0.0.1'], '192.0.2.1', '::ffff:192.0.2.1', true],
  ['what is no address', ['127.0.0.1'], '192.0.2.1:4001', 'unknown', true],
])('who counts as one visitor: %s', async (_, named, guesser, other, isSame) => {
  const { from, anyone } = await openDoor(named);
  await burst(WRONG_GUESSES.passphrase, () => signIn(from(guesser), 'wrong'));
  expect((await signIn(from(other))).status).toBe(isSame ? 429 : 200);
  expect((await signIn(anyone)).path).toBe('/director');
});

describe('a room behind one address', () => {
  const ROOM = '192.0.2.1';

  test('any number of right answers get in at once, and wrong ones cannot outrun the count', async () => {
    const { from, code } = await openDoor(['127.0.0.1']);
    const enter = await from(ROOM).open('/go', 'code');
    expect(await burst(150, () => enter({ code }))).toEqual({ 200: 150 });
    expect(await burst(15, () => signIn(from(ROOM)))).toEqual({ 200: 15 });
    expect(await burst(15, () => signIn(from(ROOM), 'wrong'))).toEqual({ 422: 10, 429: 5 });
  });

  test('while someone guesses, typed answers wait, and links and sign-ins go on working', async () => {
    const { from, code, link, site } = await openDoor(['127.0.0.1']);
    const director = from(ROOM);
    const enter = await from(ROOM).open('/go', 'code');
    await burst(WRONG_GUESSES.code, () => enter({ code: 'AAAA-AAAA' }));
    expect([(await enter({ code })).status, (await signIn(director)).status]).toEqual([429, 200]);
    await burst(WRONG_GUESSES.passphrase, () => signIn(from(ROOM), 'wrong'));
    expect((await signIn(from(ROOM))).status).toBe(429);
    for (const path of [site, await link('player', 'p3'), '/director'])
      expect((await director.fetch(path)).status).toBe(200);
  });
});

test('the director alone is told to name a proxy, in their language, until it has gone quiet', async () => {
  const { origin, director, anyone, site, time } = await openSite(aTournament());
  expect((await director.fetch('/director')).text).not.toContain('proxy');
  await new Visitor(origin, { 'x-forwarded-for': '192.0.2.1' }).fetch('/sign-in');
  expect((await director.fetch('/director')).text).toContain('again with “--trust-proxy 127.0.0.1”');
  expect((await director.speaking('fr').fetch('/director')).text).toContain('Si ce proxy est le vôtre');
  expect((await anyone.fetch(site)).text).not.toContain('proxy');
  time.ahead = PROXY_CAUTION_MINUTES * 60_000;
  expect((await director.fetch('/director')).text).not.toContain('proxy');
});

describe('--trust-proxy', () => {
  test.each(['true', '1', 'localhost', '127.0.0.1:80', '10.0.0.0/33', '0.0.0.0/0', ''])(
    'refuses “%s”',
    (bad) => {
      const flags = ['--host', '127.0.0.1', '--port', '0', '--trust-proxy', `::1,${bad}`];
      const { status, stderr } = topboard(['serve', '--data', scratchFolder(), ...flags]);
      expect([status, stderr]).toEqual([1, expect.stringContaining(`cannot use “${bad}”. Give the proxy’s`)]);
    },
  );

  test('takes a list, and may be repeated', async () => {
    const flags = ['--trust-proxy', '::1, 127.0.0.1', '--trust-proxy', '172.18.0.0/16'];
    const { port, setupPath } = await startProduct(scratchFolder(), 0, flags);
    const director = new Visitor(`http://127.0.0.1:${port}`, { 'x-forwarded-for': '192.0.2.1' });
    const page = await director.submit(setupPath, 'set-passphrase', {
      passphrase: PASSPHRASE,
      again: PASSPHRASE,
    });
    expect([page.status, page.text.includes('proxy')]).toEqual([200, false]);
  });
});
