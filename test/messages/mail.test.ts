import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { importArchive } from '../../db/archives.ts';
import { restore } from '../../db/restore.ts';
import { bareArchive } from '../../tournament/archive.ts';
import { changed } from '../../tournament/change.ts';
import { withBoard } from '../../tournament/editing.ts';
import { aBoard, counts } from '../builders.ts';
import { english } from '../english.ts';
import { crawl, openSite, resultFields, TESTER } from '../site.ts';
import { drafted, mailed, offering, release, signUpAt } from './events.ts';
import {
  DESK,
  emptied,
  linkIn,
  outbox,
  PASSWORD,
  soon,
  WEBHOOK_TOKEN,
  withDiscord,
  withMail,
} from './stand-ins.ts';

const reasons = async (site, state) => (await outbox(site, state)).map(({ reason }) => english(reason));
const undo = (site, { revision }) => site.store.tournaments.undo('test-open', TESTER, revision);

test('each player is told their own seat once, in their language, and one bad address stops no other', async () => {
  const players = mailed(7)
    .with(0, { email: 'nobody@example.org' })
    .with(1, { email: 'full@example.org' })
    .with(2, { email: 'a@example.org, b@example.org' })
    .with(3, { email: 'p4@example.org', language: 'fr' });
  const site = await openSite(drafted({ players }));
  const smtp = await withMail(site);
  await site.run(release);
  site.time.ahead = 10_000;
  await soon(() => smtp.mails.map(({ to }) => to)).toEqual([4, 5, 6, 7].map((n) => `p${n}@example.org`));
  expect(smtp.mails.map(({ subject }) => subject).slice(0, 2)).toEqual([
    expect.stringMatching(/^Ronde 1.: Allemagne/),
    'Round 1: Italy, Table 4, Board 1-1 · Test Open',
  ]);
  const [, italy] = smtp.mails;
  expect(linkIn(italy)).toBe(await site.link('player', 'p5'));
  expect(italy.headers.get('list').unsubscribe.url).toBe(`${site.origin}${linkIn(italy)}/mail`);
  expect(italy.text).not.toContain('@');
  expect(await reasons(site, 'failed')).toEqual([
    expect.stringMatching(/not an e-mail address/),
    expect.stringMatching(/No such user/),
  ]);
  expect(await reasons(site, 'waiting')).toEqual([expect.stringMatching(/Mailbox full/)]);
  expect((await site.director.fetch(DESK)).text).toContain('2 messages have not gone out');
});

test('a changed seat is told to those it moves, and a release that is taken back to those who heard of it', async () => {
  const site = await openSite(drafted());
  const smtp = await withMail(site);
  await undo(site, await site.run(release));
  await emptied(site);
  expect(smtp.mails).toEqual([]);

  const released = await site.run(release);
  await emptied(site);
  const swapped = aBoard({ table: '4', players: ['p2', 'p1', 'p3', 'p4', 'p5', 'p6', 'p7'] });
  const swap = await site.run((tournament) => changed('swap', 'Swapped', withBoard(tournament, swapped)));
  await emptied(site);
  expect(smtp.mails.slice(7).map(({ to, text }) => [to, /Your seat: (\w+)/.exec(text)?.[1]])).toEqual([
    ['p1@example.org', 'England'],
    ['p2@example.org', 'Austria'],
  ]);
  await undo(site, swap);
  await undo(site, released);
  await emptied(site);
  expect(smtp.mails.slice(9).map(({ text }) => text.includes('has been taken back'))).toEqual(
    Array(7).fill(true),
  );
});

test('a restart loses nothing, and what is out of date by then is dropped', async () => {
  const site = await openSite(drafted());
  const smtp = await withMail(site);
  smtp.mood = 'drops';
  await site.run(release);
  await site.director.submit(`${DESK}/outbox`, 'reminder', { note: 'Bring a pen' });
  await soon(() => smtp.tries).toBeGreaterThan(0);
  await site.director.submit(`${DESK}/boards/b1`, 'result', {
    ...resultFields(1907, [18, 16, 0, 0, 0, 0, 0]),
  });
  await site.restart(() => Object.assign(smtp, { mood: 'well' }));
  await emptied(site);
  expect(smtp.mails.map(({ subject, text }) => [subject, text.includes('Bring a pen')])).toEqual(
    Array(7).fill(['A reminder · Test Open', true]),
  );
  expect(await reasons(site, 'dropped')).toEqual(Array(7).fill('Its round has ended.'));
});

test('mail is paced, a form sent twice mails nobody twice, and a stop outlasts a restore', async () => {
  const site = await openSite(drafted());
  const smtp = await withMail(site, { perMinute: 4 });
  const backup = await site.store.backups.asBytes();
  await site.anyone.submit(`${await site.link('player', 'p7')}/mail`, 'mail', { stop: 'yes' });
  await restore(site.store, backup);
  const send = await site.director.open(`${DESK}/outbox`, 'links');
  await send();
  await soon(() => outbox(site, 'sent')).toHaveLength(4);
  await send();
  expect([smtp.mails.length, (await outbox(site, 'waiting')).length]).toEqual([4, 3]);
  site.time.ahead = 60_000;
  await emptied(site);
  expect(smtp.mails.map(({ to }) => to)).toEqual(mailed(6).map(({ email }) => email));
  for (const path of ['messages', 'messages/mail-merge']) {
    const { html } = await site.director.fetch(`${DESK}/${path}`);
    expect([html.includes('p6@example.org'), html.includes('p7@example.org')]).toEqual([true, false]);
  }
});

test('importing and restoring send nothing, and final results wait until they are public', async () => {
  const site = await openSite(drafted());
  const smtp = await withMail(site);
  await importArchive(site.store, TESTER, bareArchive(drafted({ rounds: [{ boards: [aBoard()] }] })), true);
  expect(await outbox(site, 'waiting')).toEqual([]);

  const ended = { rounds: [{ boards: [aBoard({ centres: { 1907: counts(18, 16) } })] }] };
  await importArchive(
    site.store,
    TESTER,
    bareArchive(drafted({ ...ended, rules: { secrecy: 'hidden' } })),
    true,
  );
  expect((await site.director.fetch(`${DESK}/outbox`)).text).not.toContain('Mail the final results');
  await importArchive(site.store, TESTER, bareArchive(drafted(ended)), true);
  await site.director.submit(`${DESK}/outbox`, 'finals');
  await emptied(site);
  expect(smtp.to('p1@example.org')[0].text).toContain('You finished 1st of 7, with a total of 100');

  smtp.mood = 'drops';
  await site.director.submit(`${DESK}/outbox`, 'links');
  await restore(site.store, await site.store.backups.asBytes());
  expect(await reasons(site, 'dropped')).toHaveLength(7);
  expect(await outbox(site, 'waiting')).toEqual([]);
});

test('with mail, a link goes only to its address, and a stranger can neither learn nor flood', async () => {
  const site = await openSite(offering());
  const smtp = await withMail(site);
  const answers = [];
  for (const club of ['First', 'Second', 'Third', 'Fourth', 'Fifth']) {
    answers.push(await signUpAt(site.anyone, 'Ada Invented', 'ada@example.org', { club }));
    await emptied(site);
  }
  expect(new Set(answers.map(({ text }) => text)).size).toBe(1);
  expect(answers[0].html).not.toContain('/p/');
  expect((await site.stored()).players).toMatchObject([
    { club: 'First', status: 'registered', claimed: false },
  ]);
  expect(smtp.mails.map(linkIn)).toEqual(Array(3).fill(await site.link('player', 'p1')));

  await signUpAt(site.anyone, 'Bo Invented', 'ADA@example.org');
  await emptied(site);
  await site.anyone.submit('/t/test-open/sign-up', 'lost', { address: 'ada@example.org' });
  await emptied(site);
  expect((await site.stored()).players[1]).toMatchObject({ status: 'registered' });
  expect(smtp.mails.slice(3).map(linkIn)).toEqual(Array(2).fill(await site.link('player', 'p2')));
});

test('the password and the webhook are in no page, export, backup or log, even when a server quotes them', async () => {
  const site = await openSite(drafted());
  const wrong = `${PASSWORD}-mistyped`;
  await withMail(site, { password: wrong });
  await withDiscord(site);
  await site.director.submit(`${DESK}/messages`, 'test-mail');
  await soon(() => reasons(site, 'failed')).toEqual([
    expect.stringMatching(/refused the user name or password.*Wrong password …/),
  ]);
  const refused = await site.director.submit(`${DESK}/messages`, 'account', { password: wrong, port: 0 });
  const moved = await site.director.submit(`${DESK}/messages`, 'account', { host: '127.0.0.2' });
  expect(moved.text).toContain('needs it again');
  await site.store.backups.make('timed');

  const pages = await crawl(site.director, `${DESK}/messages`, (link) =>
    /\/(messages|outbox|history|files\/tournament|mail-merge)$/.test(link),
  );
  const files = readdirSync(site.store.folder, { recursive: true })
    .map((name) => join(site.store.folder, name))
    .filter((path) => statSync(path).isFile());
  const holds = (text: string) => text.includes(PASSWORD) || text.includes(WEBHOOK_TOKEN);
  expect([...pages, refused].filter(({ html }) => holds(html))).toEqual([]);
  expect(files.filter((path) => holds(readFileSync(path, 'latin1')))).toEqual([
    join(site.store.folder, 'credentials.json'),
  ]);
});
