// The server is in this process, so that the test can move its clock past each wait.
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { requireBrowser } from '../../scripts/browser.mjs';
import { aTournament } from '../builders.ts';
import { mailed } from '../messages/events.ts';
import {
  DESK,
  emptied,
  linkIn,
  openDiscord,
  openSmtp,
  outbox,
  PASSWORD,
  soon,
} from '../messages/stand-ins.ts';
import { openSite } from '../site.ts';
import { follow, press, scrollsSideways, sees } from './room.ts';

test('from the event’s page, through sign-ups, a waiting list and a release, to mail and Discord that misbehave', async () => {
  const site = await openSite(
    aTournament({ players: mailed(6), rounds: [{ startsAt: '2037-03-07T09:30' }] }),
  );
  const [smtp, discord] = [await openSmtp(), await openDiscord()];
  const browser = await chromium.launch({
    executablePath: await requireBrowser(),
    args: ['--no-proxy-server'],
  });
  onTestFinished(() => browser.close());
  const open = async (width: number) => {
    const page = await browser.newPage({
      baseURL: site.origin,
      viewport: { width, height: 760 },
    });
    return page.on('dialog', (dialog) => dialog.accept());
  };
  const [desk, phone] = [await open(1280), await open(360)];
  const [name, value] = site.director.headers.cookie.split('=');
  await desk.context().addCookies([{ name, value, url: site.origin }]);

  await desk.goto(DESK);
  await follow(desk, 'Write the event’s page');
  await desk.getByLabel('Time zone').selectOption('Europe/Paris');
  await desk.getByLabel('Your own text').fill('An **invented** event.');
  await press(desk, 'Save');
  await follow(desk, 'Mail and Discord');
  const account = {
    Server: '127.0.0.1',
    Port: String(smtp.port),
    'User name': 'td@example.org',
    Password: PASSWORD,
  };
  for (const [label, value] of Object.entries(account))
    await desk.getByLabel(label, { exact: true }).fill(value);
  await press(desk, 'Save the account');
  await desk.getByLabel('The webhook’s address').fill(discord.address);
  await Promise.all([desk.waitForEvent('load'), desk.keyboard.press('Enter')]);
  await press(desk, 'Send me a test');
  await sees(desk, 'Sent (1)');
  await follow(desk, 'Sign-up');
  await desk.getByLabel('Players can sign up by themselves').check();
  await desk.getByLabel('Places').fill('7');
  await press(desk, 'Save');

  for (const [name, email, button] of [
    ['Ada Invented', 'ada@example.org', 'Sign up'],
    ['Bo *Madeup*', 'bo@example.org', 'Join the waiting list'],
  ]) {
    await phone.goto(`${site.site}/about`);
    await sees(phone, 'An invented event.');
    await follow(phone, button);
    await phone.getByLabel('Your name').fill(name);
    await phone.getByLabel('E-mail').fill(email);
    expect(await scrollsSideways(phone)).toBe(false);
    await press(phone, button);
    await sees(phone, 'on its way');
  }
  await soon(() => smtp.to('bo@example.org')[0]?.text).toContain('number 1 on the waiting list');
  await phone.goto(linkIn(smtp.to('ada@example.org')[0]));
  await follow(phone, 'Change or withdraw');
  await press(phone, 'Withdraw from the tournament');
  await emptied(site);
  expect(smtp.mails.at(-1)).toMatchObject({ to: 'bo@example.org', subject: 'You have a place · Test Open' });

  await desk.goto(`${DESK}/rounds/1/roll-call`);
  await sees(desk, 'Signed up, but not here: Bo *Madeup*');
  await press(desk, 'Everyone expected is here');
  await press(desk, /1 (full )?board/i);
  smtp.mood = discord.mood = 'refuses';
  await press(desk, /^Release/);
  await desk.goto(`${DESK}/outbox`);
  const troubles = [
    ['refuses', /take no password.*does not accept this webhook/s],
    ['limits', /hourly or daily limit.*asks to slow down/s],
    ['hangs', /127.0.0.1 did not answer in time.*Discord did not answer in time/s],
    ['drops', /127.0.0.1 could not be reached.*Discord could not be reached/s],
  ] as const;
  for (const [mood, trouble] of troubles) {
    smtp.mood = discord.mood = mood;
    site.services.sendingPatienceMs = mood === 'hangs' ? 500 : 30_000;
    site.time.ahead += 31 * 60_000;
    await soon(async () => (await desk.locator('p.problem').allInnerTexts()).join()).toMatch(trouble);
    expect(await outbox(site, 'waiting')).toHaveLength(8);
  }
  smtp.mood = discord.mood = 'well';
  await press(desk, 'Try again now');
  await emptied(site);
  expect(
    smtp.mails
      .filter(({ subject }) => subject.startsWith('Round 1:'))
      .map(({ to }) => to)
      .sort(),
  ).toEqual(['bo@example.org', ...mailed(6).map(({ email }) => email)]);
  expect(discord.posts.map(({ content }) => content)).toEqual([expect.stringContaining(': Bo \\*Madeup\\*')]);
});
