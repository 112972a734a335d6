// The room's journeys in Firefox and WebKit. Everyone else in the room uses Chromium.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openRoom, PASSPHRASE, press, sees, typeResult } from '../browser/room.ts';
import { aBoard, aTournament, counts } from '../builders.ts';
import { folderWith } from '../product.ts';
import { openFirefox } from './firefox.ts';
import { openGateway } from './gateway.ts';
import { button, summary, visitorAt } from './visitor.ts';
import { openWebKit } from './webkit.ts';

const DESK = '/director/t/test-open';

const withBoard = (centres = {}) =>
  aTournament({ rounds: [{ boards: [aBoard({ table: '4', centres })] }, {}] });
const province = (id: string) =>
  `//*[@id="map"]//*[local-name()="text"][ancestor-or-self::*[@data-province="${id}"]]`;

describe.each([
  ['Firefox', openFirefox],
  ['WebKit', openWebKit],
])('in %s', (engine, openBrowser) => {
  async function arriveAt(tournament: ReturnType<typeof aTournament>, width = 360) {
    const room = await openRoom(folderWith(tournament));
    const me = visitorAt(await openBrowser(await openGateway(room.origin)), room.origin);
    await me.resize(width, 800);
    onTestFinished(() => expect(me.faults).toEqual([]));

    /** The page fits the window. With SCREENSHOTS set to a folder, a picture of it is kept there. */
    async function look(name: string) {
      const folder = process.env.SCREENSHOTS;
      if (folder) {
        mkdirSync(folder, { recursive: true });
        // WebKit's driver never answers for some pictures. The journey does not depend on them.
        const picture = await Promise.race([me.screenshot().catch(() => null), setTimeout(5000, null)]);
        if (picture) writeFileSync(join(folder, `${engine}-${name}.png`), picture, 'base64');
        else console.warn(`${engine} gave no picture of “${name}”.`);
      }
      const overhang = await me.read(
        'document.documentElement.scrollWidth - document.documentElement.clientWidth',
      );
      expect({ name, overhang }).toEqual({ name, overhang: 0 });
    }

    async function enterCode(deskPage: string, nth = 0) {
      await room.director.goto(`${DESK}/${deskPage}`);
      await me.goTo('/go');
      await me.fill('code', await room.director.locator('p.code').nth(nth).innerText());
      await me.press('Open my page');
    }
    return { director: room.director, me, look, enterCode };
  }

  test('a player checks in, sees their seat and the clock appear, and votes', async () => {
    const { director, me, look, enterCode } = await arriveAt(
      aTournament({ rounds: [{ state: 'roll-call' }] }),
    );
    await enterCode('players/p1');
    await look('check-in');
    await me.press('Check in');
    await me.sees('You are playing.');

    await director.goto(`${DESK}/rounds/1/roll-call`);
    await press(director, 'Everyone is here');
    await press(director, /^1 full board/);
    await press(director, 'Release the boards');
    await me.sees(/Round 1/i, '.banner');
    await director.goto(`${DESK}/clock`);
    await press(director, 'Set up the clock');
    await press(director, /^Start$/);
    await me.sees(/^1\d:[0-5][1-8]$/, '.time');
    await me.tap(button('Warning sounds'));
    await me.waitFor(`document.querySelector('[data-sound]').getAttribute('aria-pressed')`).toBe('true');

    await director.goto(`${DESK}/boards/b1`);
    await typeResult(director, '1905 5 5 5 5 5 5 4');
    await director.goto(`${DESK}/boards/b1/votes`);
    await press(director, 'Open a secret vote');
    await me.sees('In favour');
    await look('vote');
    await me.press('In favour');
    await sees(director, /Yet to vote: (?!.*Player 1)Player/);
  });

  test('a table mends a refused report, taps owners, and proposes a draw', async () => {
    const { director, me, look, enterCode } = await arriveAt(
      withBoard({ 1901: counts(4, 4, 4, 4, 4, 4, 4) }),
    );
    await enterCode('boards/b1/links');
    await me.fill('count.austria', '9 4 9 4 9 4 4');
    await me.sees('43', '.counts output');
    await me.tap(button('Send to the director'));
    await me.sees('34', '#problem');
    await look('refusal');
    expect([await me.valueOf('count.austria'), await me.valueOf('count.turkey')]).toEqual(['9', '4']);

    await me.tap(summary('Or tap who owns each centre'));
    await me.tap('//label[input[@name="_owner"][@value="france"]]');
    for (const centre of ['spa', 'por', 'mun']) await me.tap(`//button[@data-centre="${centre}"]`);
    await look('owners');
    await me.press('Send to the director');
    await director.goto(`${DESK}/inbox`);
    await sees(director, /3\s+3\s+6\s+2\s+3\s+4\s+3/);
    await press(director, /^Accept$/);
    await me.sees(/after 1902/);

    await me.tap(summary('Propose a draw or concession'));
    await look('proposal');
    await me.press('Open a secret vote');
    await me.sees('Yet to vote: Player 1');
  });

  test('a recorder types and taps orders, and adjudicates', async () => {
    const { me, look, enterCode } = await arriveAt(withBoard());
    await enterCode('boards/b1/links', 1);
    await look('map');
    await me.fill('orders.england', 'edi - nor\nliv-york');
    await me.sees('F Edi - Nth', '#read-england');
    await look('readings');
    await me.press('F Edi - Nth');

    await me.tap('//label[@for="zoom-map"]');
    await me
      .waitFor(
        `document.querySelector('#map svg').clientWidth > 2 * document.querySelector('#map').clientWidth`,
      )
      .toBe(true);
    for (const id of ['kie', 'den', 'mar']) await me.tap(province(id));
    await me.sees('F Kie - Den', '#read-germany');
    expect(await me.read(`document.querySelector('.tapped')?.dataset.province`)).toBe('mar');
    await look('tapping');
    await me.tap(button('Hold'));
    expect(await me.valueOf('orders.france')).toMatch(/^A Mar H/);
    await me.press('Adjudicate');
    await me.sees('Fall 1901', 'h1');
    await me.sees(/Move the fleet in Edinburgh to (the )?North Sea[\s\S]*Kiel to Denmark/);
    await look('adjudicated');
  });

  test('the director enters a result from the keyboard', async () => {
    const { me, look } = await arriveAt(withBoard(), 1280);
    await me.goTo(`${DESK}/boards/b1`);
    await me.fill('passphrase', PASSPHRASE);
    await me.leavesBy(() => me.type('\n'));
    await me.waitFor(`document.activeElement.matches('.counts input')`).toBe(true);
    await me.type('1907 0 12 10 0 0 0 12d');
    await me.sees('Draw between England, France and Turkey', '#preview');
    await look('result');
    await me.leavesBy(() => me.type('\n'));
    await me.goTo('/t/test-open/boards/1-1');
    await me.sees('Draw between England, France and Turkey after 1907');
  });
});
