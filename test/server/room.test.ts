import { expect, test, vi } from 'vitest';
import { formsOn } from '../../bench/forms.ts';
import { endFrom, nextTimeOfDay } from '../../server/forms/clock.ts';
import { PhoneAddress, rankAdapters } from '../../server/laptop/phone-address.ts';
import { aBoard, aTournament, counts } from '../builders.ts';
import { crawl, openSite, resultFields } from '../site.ts';

const adapter = (address: string, mac = 'a4:83:e7:00:00:01') => [
  { address, mac, family: 'IPv4' as const, internal: address.startsWith('127') },
];

test.each([
  [{ lo: adapter('127.0.0.1'), docker0: adapter('172.17.0.1'), wlp2s0: adapter('10.0.0.7') }, '10.0.0.7'],
  [
    {
      'vEthernet (WSL)': adapter('172.20.0.1'),
      'Ethernet 2': adapter('192.168.56.1', '0a:00:27:00:00:05'),
      'Wi-Fi': adapter('192.168.1.20'),
    },
    '192.168.1.20',
  ],
  [
    { utun3: adapter('100.64.0.2'), en5: adapter('169.254.3.3'), bridge100: adapter('192.168.2.1') },
    '192.168.2.1',
  ],
])('phones are sent to the real network, not a virtual adapter: %#', (interfaces, ip) => {
  expect(rankAdapters(interfaces)[0]?.ip).toBe(ip);
});

test('a public address takes the place of the laptop’s own', () => {
  expect(new PhoneAddress('0.0.0.0', 'https://open.example').current()).toBe('https://open.example');
});

test('on the night that the clocks change, an end time is still the time on the wall', () => {
  vi.stubEnv('TZ', 'Europe/Paris');
  const evening = Date.parse('2027-03-27T23:00+01:00');
  expect(nextTimeOfDay('04:00', evening, null) - evening).toBe(4 * 3_600_000);
  vi.unstubAllEnvs();
});

test('a secret window that is open already is today’s', () => {
  const now = new Date(2027, 2, 6, 17, 10).getTime();
  const end = endFrom({ end: 'secret', from: '17:00', until: '17:40', year: '', at: '' }, now, null);
  expect(end).toMatchObject({ from: now, until: now + 30 * 60_000 });
});

test.each([0, 6])(
  'with %i players, and a start in the hour that the clocks skip, every page shows',
  async (players) => {
    const { director, desk } = await openSite(
      aTournament({
        players,
        rules: { topBoard: { decides: 1, method: 'french' } },
        rounds: [{ startsAt: '2027-03-28T02:30' }],
      }),
    );
    await director.submit(`${desk}/players`, 'add', { name: ' ' });
    const pages = await crawl(director, desk, (path) => !/^\/scoring|lot=|\/(files|paper)\//.test(path));
    expect(pages.length).toBeGreaterThan(30);
    expect(pages.filter(({ status }) => status !== 200).map(({ path }) => path)).toEqual([]);
  },
);

test('someone who registers themselves is listed only once approved', async () => {
  const { anyone, director, desk, site } = await openSite(aTournament({ rules: { selfRegistration: true } }));
  expect((await anyone.submit(`${site}/register`, 'register', { name: 'Walk In' })).text).toContain(
    'has not approved your registration',
  );
  expect((await anyone.fetch(`${site}/players`)).text).not.toContain('Walk In');
  await director.submit(`${desk}/inbox`, 'admit', { approve: 'p8' });
  expect((await anyone.fetch(`${site}/players`)).text).toContain('Walk In');
});

const COUNTS_1906 = Object.fromEntries(
  Object.entries(counts(0, 11, 12, 0, 0, 0, 11)).map(([power, count]) => [`count.${power}`, count]),
);
const inPlay = (rules = {}) =>
  aTournament({
    rules,
    rounds: [{ boards: [aBoard({ centres: { 1905: counts(0, 12, 10, 0, 0, 0, 12) } })] }],
  });

test('a table is told when its report is rejected', async () => {
  const { anyone, director, desk, link } = await openSite(inPlay());
  const table = await link('table', 'b1');
  await anyone.submit(table, 'report', COUNTS_1906);
  await director.submit(
    `${desk}/inbox`,
    formsOn((await director.fetch(`${desk}/inbox`)).html)[0]?.key ?? '',
    { reject: 'yes' },
  );
  expect((await anyone.fetch(table)).text).toContain('did not accept your report for 1906');
});

test('a vote outlasts the acceptance of the counts that it follows, and ends the board on them', async () => {
  const { anyone, director, desk, site, link } = await openSite(inPlay());
  const table = await link('table', 'b1');
  await anyone.submit(table, 'report', COUNTS_1906);
  await anyone.submit(table, 'propose');
  await anyone.submit(await link('player', 'p2'), 'vote-b1', { yes: 'yes' });
  await director.submit(`${desk}/inbox`, formsOn((await director.fetch(`${desk}/inbox`)).html)[0]?.key ?? '');
  for (const player of ['p3', 'p7'])
    await anyone.submit(await link('player', player), 'vote-b1', { yes: 'yes' });
  expect((await anyone.fetch(`${site}/boards/1-1`)).text).toContain(
    'Draw between England, France and Turkey after 1906',
  );
});

test('once time is called, a trusted table ends on its last counts with one tap', async () => {
  const { anyone, director, desk, link } = await openSite(inPlay({ trustsReports: true }));
  await director.submit(`${desk}/clock`, 'call-1', { call: 1 });
  expect((await anyone.submit(await link('table', 'b1'), 'final')).text).toContain('Time called after 1905');
});

test('while results are hidden, an assistant enters one and cannot read it back', async () => {
  const { assistant, desk } = await openSite(inPlay({ secrecy: 'hidden' }));
  const helper = await assistant();
  await helper.submit(`${desk}/boards/b1`, 'result', {
    ...resultFields(1906, [0, 11, 12, 0, 0, 0, 11], 1),
    ending: 'time',
  });
  const { text } = await helper.fetch(`${desk}/boards/b1`);
  expect([text.includes('only the director can correct it'), text.includes('1906')]).toEqual([true, false]);
});

test('a draw between all the survivors leaves out a power whose elimination still waits in the inbox', async () => {
  const { anyone, link } = await openSite(inPlay());
  const table = await link('table', 'b1');
  await anyone.submit(table, 'report', {
    ...COUNTS_1906,
    'count.france': 0,
    'count.england': 17,
    'count.turkey': 17,
  });
  expect((await anyone.submit(table, 'propose', { powers: [] })).text).toContain(
    'a draw between England and Turkey',
  );
});

test('a tap on Skip that comes after the period has ended skips nothing', async () => {
  const { director, desk, time } = await openSite(inPlay());
  await director.submit(`${desk}/clock`, 'create');
  const started = await director.submit(`${desk}/clock`, 'control-round-1');
  const skip = /name="skip" value="([^"]*)"/.exec(started.html)?.[1] ?? '';
  time.ahead = 23 * 60_000;
  expect((await director.submit(`${desk}/clock`, 'control-round-1', { skip })).text).toMatch(
    /Nothing needed changing.*Fall 1901 12:\d\d Negotiation/,
  );
});
