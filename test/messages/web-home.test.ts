import { expect, test } from 'vitest';
import { english } from '../english.ts';
import { tracesOf } from '../server/traces.ts';
import {
  caughtUp,
  codeFrom,
  eventually,
  openInstallation,
  openLaptop,
  openLinked,
  PAGE,
  unplug,
} from '../web-home/installations.ts';
import { drafted, offering, release, signUpAt } from './events.ts';
import { DESK, emptied, linkIn, outbox, PASSWORD, withMail } from './stand-ins.ts';

test('a stop at the home while the laptop is away is obeyed when it returns', async () => {
  const { home, laptop } = await openLinked(drafted());
  const smtp = await withMail(laptop);
  await unplug(home, laptop);
  await eventually([], () => laptop.uplink().trouble).toBeTruthy();
  await laptop.run(release);
  laptop.time.ahead = 10_000;
  await eventually([], async () => (await laptop.director.fetch(`${DESK}/outbox`)).text).toContain(
    'Mail waits until the web home',
  );
  const stopped = await home.anyone.submit(`${await home.pathOf('player', 'p3')}/mail`, 'mail', {
    stop: 'yes',
  });
  expect(stopped.text).toContain('no more mail');
  laptop.wire.mend();
  await caughtUp(laptop);
  await emptied(laptop);
  expect(
    smtp.mails
      .map(({ to }) => to[1])
      .sort()
      .join(''),
  ).toBe('124567');
  expect(smtp.mails[0].text).toContain(`${laptop.wire.origin}/p/`);
  expect(tracesOf(home, [PASSWORD])).toEqual([]);
});

test('an event goes from the home to a laptop and back: nothing is sent twice, and an erasure reaches both', async () => {
  const home = await openInstallation(offering());
  const homeSmtp = await withMail(home);
  await signUpAt(home.anyone, 'Ada Invented', 'ada@example.org');
  await emptied(home);
  homeSmtp.mood = 'drops';
  await signUpAt(home.anyone, 'Bo Madeup', 'bo@example.org');
  expect((await home.director.fetch(PAGE)).text).toMatch(
    /Sign-up has not closed.*The mail account stays here.*1 message is waiting.*Bo Madeup/,
  );

  const laptop = await openLaptop(home);
  expect((await laptop.enter(await codeFrom(home))).text).toMatch(
    /1 message was still waiting.*this laptop does not yet/,
  );
  await caughtUp(laptop);
  expect((await outbox(home, 'dropped')).map(({ reason }) => english(reason))).toEqual([
    'The tournament was handed over.',
  ]);
  const smtp = await withMail(laptop);
  await signUpAt(home.anyone.speaking('fr'), 'Cy Fiction', 'cy@example.org');
  await emptied(laptop);
  expect(smtp.mails.map(({ to, subject }) => [to, subject])).toEqual([
    ['cy@example.org', 'Votre lien privé · Test Open'],
  ]);
  expect(
    (await home.anyone.submit(`${linkIn(smtp.mails[0])}/sign-up`, 'change', { club: 'Owls' })).text,
  ).toContain('has been saved');

  const traces = ['Ada Invented', 'ada@example.org'];
  expect(tracesOf(home, traces)).toEqual(traces);
  await laptop.director.submit(`${DESK}/personal-data`, 'one', { player: 'p1', sure: 'on' });
  await laptop.director.submit(`${DESK}/personal-data`, 'name', {
    player: 'p1',
    name: 'Anonymous',
    sure: 'on',
  });
  await eventually([laptop], () => [tracesOf(home, traces), tracesOf(laptop, traces)]).toEqual([[], []]);
  await caughtUp(laptop);

  smtp.mood = 'drops';
  await laptop.director.submit(`${DESK}/outbox`, 'links');
  expect((await laptop.director.submit(PAGE, 'hand-back')).text).toContain(
    'Messages are waiting in the outbox',
  );
  await laptop.director.submit(PAGE, 'hand-back', { drops: 'on' });
  await eventually([laptop], async () => (await home.pairing()).holder).toBe('home');
  expect([await outbox(laptop, 'waiting'), await outbox(home, 'waiting'), homeSmtp.mails.length]).toEqual([
    [],
    [],
    1,
  ]);
});
