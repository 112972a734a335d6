// Quitting, staying awake, and "Ready for the day?".
import { readdirSync, rmSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { latestRevision } from '../../db/log.ts';
import { StayingAwake } from '../../server/laptop/staying-awake.ts';
import { judgeAddress, judgeClock, judgeFolder } from '../../server/readiness/verdicts.ts';
import { aBoard, aTournament, counts } from '../builders.ts';
import { english } from '../english.ts';
import { scratchFolder } from '../product.ts';
import { openSite, resultFields, type Site, Visitor } from '../site.ts';

const inPlay = (parts = {}) =>
  aTournament({
    rounds: [{ boards: [aBoard({ centres: { 1903: counts(4, 5, 5, 5, 5, 5, 5) } })] }],
    ...parts,
  });

const WILLING = [process.execPath, '--eval', 'process.stdin.pipe(process.stdout)'] as const;
const REFUSING = [process.execPath, '--eval', 'process.exit(1)'] as const;
const PATIENCE = { timeout: 10_000 };

describe('quitting', () => {
  test('warns of a clock and a vote, also if they began after the page was opened', async () => {
    const { director, anyone, desk, link, services } = await openSite(inPlay());
    const stale = await director.open('/director/quit', 'quit');
    await director.submit(`${desk}/clock`, 'create');
    expect((await director.fetch('/director/quit')).text).not.toContain('A clock is running');
    await director.submit(`${desk}/clock`, 'control-round-1');
    await anyone.submit(await link('table', 'b1'), 'propose');
    const refused = await stale();
    expect([refused.status, services.quitting.hasBegun]).toEqual([409, false]);
    expect(refused.text).toMatch(/A clock is running in Test Open.*A vote is open.*Quit anyway/);
    expect((await director.submit('/director/quit', 'quit')).text).toContain('Topboard has stopped');
    await services.quitting.due;
  });
});

describe('staying awake', () => {
  test.each([
    [WILLING, 'held'],
    [REFUSING, 'failed'],
    [['no-such-program'], 'failed'],
  ])('%j gives %s', async (inhibitor, state) => {
    const awake = new StayingAwake(inhibitor);
    onTestFinished(() => awake.release());
    await awake.hold();
    expect(awake.state).toBe(state);
  });

  test('follows the round, through an undo and a restart, until it is abandoned', async () => {
    const site = await openSite(inPlay(), { inhibitor: WILLING });
    const becomes = (state: string) => expect.poll(() => site.services.awake.state, PATIENCE).toBe(state);
    await becomes('held');
    await site.director.submit(
      `${site.desk}/boards/b1`,
      'result',
      resultFields(1907, [18, 4, 4, 4, 2, 1, 1]),
    );
    await becomes('not-needed');
    await site.director.submit(`${site.desk}/history`, 'undo', {
      revision: await latestRevision(site.store.database),
    });
    await becomes('held');
    await site.restart();
    await becomes('held');
    site.time.ahead = 13 * 3_600_000;
    await becomes('not-needed');
  }, 30_000);

  test('Today says when it could not be arranged', async () => {
    const { director, desk } = await openSite(inPlay(), { inhibitor: REFUSING });
    await expect
      .poll(async () => (await director.fetch(desk)).text, PATIENCE)
      .toContain('could not keep this laptop awake');
  });
});

describe('ready for the day', { timeout: 30_000 }, () => {
  async function states({ director, desk }: Site) {
    const { html } = await director.fetch(`${desk}/ready`);
    return Object.fromEntries(
      [...html.matchAll(/class="(\w+)" id="trial-(\w+)"/g)].map(([, state, id]) => [id, state]),
    );
  }

  test('only a phone with the code turns its line green, and it brings its time', async () => {
    const site = await openSite(inPlay());
    const hello = /\/hello\/[\w-]+/.exec((await site.director.fetch(`${site.desk}/ready`)).html)[0];
    const phone = new Visitor(site.origin, { 'x-forwarded-for': '192.0.2.7' });
    expect((await site.anyone.fetch(hello)).text).toContain('This is the laptop itself');
    expect((await phone.fetch('/hello/made-up')).status).toBe(404);
    expect(await states(site)).toMatchObject({ phone: 'untried', clock: 'untried', address: 'failed' });
    await phone.fetch(hello);
    expect(await states(site)).toMatchObject({ phone: 'passed', clock: 'untried' });
    const tell = (now: number) =>
      phone.post(hello, new URLSearchParams({ _action: 'clock' }), {
        now,
        east: -new Date().getTimezoneOffset(),
      });
    await tell(Date.now() + 300_000);
    expect((await site.director.fetch(`${site.desk}/ready`)).text).toContain('5 minutes behind the phone');
    await tell(Date.now());
    expect(await states(site)).toMatchObject({ clock: 'passed' });
  });

  test('folders are written to, and names are looked up in the fonts', async () => {
    const site = await openSite(inPlay({ players: ['Ada', '李娜', 'Łukasz', 'ናሆም', 'E', 'F', 'G'] }), {
      inhibitor: WILLING,
    });
    const stick = scratchFolder();
    await site.director.submit('/director/backups', 'second-folder', { folder: stick });
    expect(await states(site)).toMatchObject({
      data: 'passed',
      second: 'passed',
      sleep: 'passed',
      names: 'failed',
    });
    expect(readdirSync(stick).filter((name) => name.includes('trial'))).toEqual([]);
    rmSync(stick, { recursive: true });
    const { text } = await site.director.submit(`${site.desk}/ready`, 'again');
    expect(text).toMatch(/could not be written to .* Spell ናሆም another way/);
  });

  test('the test page is judged by its line, in any unit', async () => {
    const site = await openSite(inPlay());
    expect((await site.director.fetch('/director/test-page?paper=letter')).html).toMatch(
      /^%PDF[\s\S]*612 792/,
    );
    for (const [fields, answer] of [
      [{ length: '94' }, 'printed at 94% of its size'],
      [{ length: '9,7' }, 'printed at 97% of its size'],
      [{ length: '3.94' }, 'printed at its true size'],
      [{ length: '1000' }, 'Type the line’s length in millimetres'],
      [{ card: 'yes' }, 'printed at its true size'],
    ])
      expect((await site.director.submit(`${site.desk}/ready`, 'measured', fields)).text).toContain(answer);
  });

  const usable = {
    current: 'http://10.0.0.2:1901',
    printed: null,
    reachesPhones: true,
    isVirtual: false,
    isProven: false,
  };
  const phoneAt = (aheadMs: number, minutesEast: number) => ({
    address: '',
    clock: { aheadMs, minutesEast },
  });
  test.each([
    [judgeAddress(usable), 'passed', 'No QR code has been printed'],
    [judgeAddress({ ...usable, printed: usable.current }), 'passed', 'as on the QR codes'],
    [judgeAddress({ ...usable, printed: 'http://10.0.0.2:1902' }), 'failed', 'Print them again'],
    [judgeAddress({ ...usable, isVirtual: true }), 'failed', 'Turn off any VPN'],
    [judgeAddress({ ...usable, isVirtual: true, isProven: true }), 'passed', 'Phones can use'],
    [judgeAddress({ ...usable, current: 'http://169.254.3.4:1901' }), 'failed', 'has not given'],
    [judgeClock(phoneAt(0, 330), 0, -300), 'failed', 'is UTC−5, and the phone’s is UTC+5:30'],
    [judgeClock(phoneAt(-61_000, 60), 0, 60), 'failed', '1 minute ahead'],
    [judgeClock(phoneAt(59_000, 60), 0, 60), 'passed', 'agree'],
    [judgeFolder('E:', 50 * 2 ** 20), 'failed', 'only 50 MB free'],
  ])('verdict %#', ({ state, sentence }, expected, words) => {
    expect([state, english(sentence)]).toEqual([expected, expect.stringContaining(words)]);
  });
});
