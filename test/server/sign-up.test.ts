import { describe, expect, test } from 'vitest';
import { wallClockAt } from '../../formats/zoned-time.ts';
import { aBoard, aTournament, ids } from '../builders.ts';
import { offering, signUpAt } from '../messages/events.ts';
import { openSite } from '../site.ts';
import { expectPagesTold } from './live-watch.ts';

describe('the event’s page', () => {
  test('keeps HTML and script addresses as text, and gives a chat its preview', async () => {
    const about =
      '# Welcome\n\nAn *invented* "event".\n\n<script>alert(1)</script> [a](javascript:alert(1)) [b](JaVaScRiPt&colon;x) ![c](data:image/png;base64,AA) [map](https://example.org/map)';
    const { anyone, site } = await openSite(aTournament({ about, venue: 'Lyon' }));
    const { html } = await anyone.fetch(`${site}/about`);
    const prose = /<section class="prose">(.*?)<\/section>/s.exec(html)?.[1];
    expect([...prose.matchAll(/<(\w+)/g)].map(([, tag]) => tag)).toEqual(['h2', 'p', 'em', 'p', 'a']);
    expect(prose).toContain('<a href="https://example.org/map">map</a>');
    expect(html).toContain(
      '<meta property="og:description" content="Lyon · An invented &quot;event&quot;.">',
    );
  });

  test.each([
    ['America/Chicago', ['20270313T153000Z', '20270314T143000Z']],
    ['Australia/Lord_Howe', ['20270312T223000Z', '20270313T223000Z']],
    [null, ['20270313T093000', '20270314T093000']],
  ])('has a calendar that follows %s across a change of the clocks', async (timeZone, starts) => {
    const rounds = [{ startsAt: '2027-03-13T09:30' }, { startsAt: '2027-03-14T09:30' }, {}];
    const { anyone, site } = await openSite(aTournament({ name: 'Open; a, b', timeZone, rounds }));
    const { html, headers } = await anyone.fetch(`${site}/calendar.ics`);
    expect(headers.get('content-type')).toContain('text/calendar');
    expect([...html.matchAll(/DTSTART:(\w+)\r\n/g)].map(([, start]) => start)).toEqual(starts);
    expect(html).toContain('SUMMARY:Open\\; a\\, b: round 2\r\n');
  });
});

test('sign-up opens and closes by the venue’s clock, and a page that was left open is refused', async () => {
  const timeZone = 'Pacific/Kiritimati';
  const inHours = (hours: number) => wallClockAt(Date.now() + hours * 3_600_000, timeZone);
  const { anyone, site, time, stored } = await openSite(
    offering({ opensAt: inHours(1), closesAt: inHours(3) }, { timeZone }),
  );
  expect((await anyone.fetch(`${site}/sign-up`)).text).toContain('Sign-up opens on');
  time.ahead = 2 * 3_600_000;
  const send = await anyone.open(`${site}/sign-up`, 'sign-up');
  time.ahead = 4 * 3_600_000;
  expect((await send({ name: 'Ada', email: 'ada@example.org' })).text).toContain('Sign-up has closed');
  expect((await stored()).players).toEqual([]);
});

test('without mail, a stranger who is first with an address loses the link to its owner', async () => {
  const { anyone, director, site, desk, stored, link } = await openSite(offering());
  const send = await anyone.open(`${site}/sign-up`, 'sign-up');
  const typed = { name: 'Ada Invented', email: 'ada@example.org' };
  const [first, repeat] = [await send(typed), await send(typed)].map(({ path }) => path.split('?')[0]);
  expect([first, repeat]).toEqual(Array(2).fill(await link('player', 'p1')));

  const owner = await signUpAt(anyone, 'ada invented', 'Ada@example.org', { club: 'Mine' });
  expect([owner.html.includes('/p/'), owner.text.includes('The director has been told')]).toEqual([
    false,
    true,
  ]);
  await signUpAt(anyone, 'Bo Invented', 'ada@example.org');
  expect((await stored()).players).toMatchObject([{ club: '', claimed: true }, { status: 'pending' }]);
  expect((await anyone.fetch(`${site}/players`)).text).not.toContain('Bo Invented');
  await director.submit(`${desk}/inbox`, 'claim-p1', { replace: 'yes' });
  expect((await anyone.fetch(first)).status).toBe(404);
});

test('two people who take the last place at once get a place and the waiting list', async () => {
  const site = await openSite(offering({ places: 1 }));
  await Promise.all(['Ada', 'Bo'].map((name) => signUpAt(site.anyone, name, `${name}@example.org`)));
  const [placed, waiting] = [await site.link('player', 'p1'), await site.link('player', 'p2')];
  expect((await site.anyone.fetch(waiting)).text).toContain('You are number 1 on the waiting list');
  await expectPagesTold(site, [waiting, `${site.site}/about`], () =>
    site.anyone.submit(`${placed}/sign-up`, 'withdraw'),
  );
  expect((await site.anyone.fetch(waiting)).text).toContain('You have a place, for rounds 1 and 2');
});

test('the roll call starts from what people said, and an assistant’s too', async () => {
  const players = [{ plans: [1] }, { plans: [2] }, {}, { plans: [1, 2] }];
  const { assistant, desk, stored, anyone } = await openSite(aTournament({ players, rounds: 2 }));
  const helper = await assistant();
  expect((await helper.fetch(`${desk}/rounds/1/roll-call`)).text).toContain(
    'Signed up, but not here : Player 1 and Player 4',
  );
  expect((await stored()).rounds[0].attendance.size).toBe(0);
  await helper.submit(`${desk}/rounds/1/roll-call`, 'roll-call', { everyone: 'yes' });
  expect([...(await stored()).rounds[0].attendance.keys()]).toEqual(['p1', 'p3', 'p4']);
  expect((await anyone.fetch('/api/v1/tournaments/test-open')).html).not.toContain('plans');
});

test.each([
  ['everyone', [true, true, true, true, true, true]],
  ['board b1', [false, false, true, true, false, false]],
  ['player p1', [false, false, true, false, false, false]],
])('what is announced to %s shows on just those pages, and they are told', async (to, shown) => {
  const boards = [aBoard(), aBoard({ id: 'b2', name: '1-2', players: ids(8, 14) })];
  const site = await openSite(aTournament({ players: 14, rounds: [{ boards }] }));
  const links = await Promise.all(
    [
      ['player', 'p1'],
      ['table', 'b1'],
      ['player', 'p8'],
      ['table', 'b2'],
    ].map(([kind, holder]) => site.link(kind, holder)),
  );
  const pages = [site.site, `${site.site}/screens/main`, ...links];
  await expectPagesTold(site, pages, () =>
    site.director.submit(`${site.desk}/announce`, 'post', { text: '<b>Lunch', to }),
  );
  const seen = await Promise.all(pages.map((path) => site.anyone.fetch(path)));
  expect(seen.map(({ html }) => html.includes('&lt;b&gt;Lunch'))).toEqual(shown);
});
