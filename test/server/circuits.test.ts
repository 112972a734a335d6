import { expect, test } from 'vitest';
import { formsOn } from '../../bench/forms.ts';
import { readDirectory, readDirectoryLog } from '../../db/directory.ts';
import { aBoard, aTournament, counts } from '../builders.ts';
import { openSite, type Site } from '../site.ts';

const LEAGUES = '/director/series';
const ELSEWHERE = '/director/series/elsewhere';
const SPRING = {
  name: 'Spring <Cup>',
  date: '2010-05-29',
  boards: '4,6 2 5',
  pasted: '1. Zed New 50\r\n2= Okoro, Ada 40\r\n2= Yan Far 40',
};

async function openCircuit() {
  const board = aBoard({
    players: ['p1', 'p2'],
    centres: { 1907: counts(10, 16, 8) },
    ending: { type: 'time' },
  });
  const site = await openSite(
    aTournament({ players: ['Ada Okoro', 'Bo Lind'], rounds: [{ boards: [board] }] }),
  );
  await site.director.submit(`${site.desk}/people`, 'link');
  await site.director.submit(`${LEAGUES}?start=grand-prix-2010`, 'save', {
    name: 'Prix',
    tournaments: ['test-open'],
  });
  return site;
}

/** The way to send the form of a page that came back. */
function sender({ director }: Site, { html, path }: { html: string; path: string }) {
  const { fields } = formsOn(html).find(({ key }) => key === 'store');
  return (changes = {}) => director.post(path, fields, changes);
}

async function previewed(site: Site, fields: object, path = ELSEWHERE) {
  const page = await site.director.submit(path, 'store', { ...fields, _preview: 'yes' });
  return { ...page, store: sender(site, page) };
}

async function withSpring() {
  const site = await openCircuit();
  await (await previewed(site, SPRING)).store();
  const { outsideEvents, people } = await readDirectory(site.store);
  return {
    site,
    path: `${ELSEWHERE}?event=${outsideEvents[0]?.id}`,
    idOf: (name: string) => people.find((one) => one.name === name)?.id,
  };
}

async function standings({ anyone }: Site) {
  return (await anyone.fetch('/series/prix')).text;
}

async function undoLast({ director, store }: Site) {
  const [last] = await readDirectoryLog(store, 1);
  return director.submit(LEAGUES, 'undo', { revision: last?.revision });
}

test('a pasted event is previewed, stored once, explained, kept and undone', async () => {
  const site = await openCircuit();
  const before = await readDirectory(site.store);
  const [preview, otherTab] = [await previewed(site, SPRING), await previewed(site, SPRING)];
  expect(preview.text).toMatch(
    /Worth 150 points.*1st · Zed New.*Nobody in the list.*Not used: 50.*Joint 2nd · Okoro, Ada.*another order/,
  );
  expect(await readDirectory(site.store)).toBe(before);

  await Promise.all([preview.store(), preview.store()]);
  expect((await otherTab.store()).text).toContain('Nothing needed changing');
  const stored = await readDirectory(site.store);
  expect([stored.outsideEvents.length, stored.people.length]).toEqual([1, 4]);
  expect(await standings(site)).toMatch(
    /1 Ada Okoro 9.00 128.25 137.25 2 Zed New too few events to win 150.00.*2 events to win.*Spring <Cup>.*\(6 \+ 5 \+ 4\) × 10.*\(135 \+ 121.5\) ÷ 2/,
  );
  expect((await site.anyone.fetch(`/people/${stored.people[0]?.id}`)).text).toMatch(
    /Spring <Cup> Run elsewhere · .*2010 Joint 2nd/,
  );

  await site.restart();
  expect(await readDirectory(site.store)).toEqual(stored);
  await undoLast(site);
  expect(await readDirectory(site.store)).toEqual(before);
});

test('a refusal keeps what was typed, and stores nothing that was not previewed or chosen', async () => {
  const site = await openCircuit();
  const unread = await previewed(site, { ...SPRING, pasted: '1. Zed\nYan' });
  expect(unread.text).toMatch(/Line 2: “Yan” has no place.*1\. Zed Yan/);
  const preview = await previewed(site, { ...SPRING, pasted: '1. Ada Okora' });
  const field = /name="(person\.[^"]+)"/.exec(preview.html)?.[1];
  for (const [changes, message] of [
    [{}, /Choose who Ada Okora is/],
    [{ pasted: '1. Bo Lind' }, /changed since the preview.*1st · Bo Lind/],
    [{ [field]: 'new', boards: '' }, /Type how many boards/],
    [{ [field]: 'new', boards: '4 x' }, /boards in a round must be a whole number/],
    [{ [field]: 'new', date: '2010-02-30' }, /Write the date as/],
  ]) {
    const { text, html } = await preview.store(changes);
    expect(text).toMatch(message);
    expect(html).toContain('value="Spring &lt;Cup&gt;"');
  }
  expect((await readDirectory(site.store)).outsideEvents).toEqual([]);
  await sender(site, await preview.store({ [field]: 'nobody', boards: '' }))({ boards: '3' });
  expect((await readDirectory(site.store)).outsideEvents).toMatchObject([
    { places: [{ name: 'Ada Okora', person: null }] },
  ]);
});

test('an event is corrected and removed, and stale forms are caught', async () => {
  const { site, path } = await withSpring();
  const staleEdit = await site.director.open(path, 'store');
  const staleRemoval = await site.director.open(path, 'remove');
  await (await previewed(site, { pasted: '1. Yan Far\n2. Zed New' }, path)).store();
  expect(await standings(site)).toMatch(/Nobody has played enough.*1 Yan Far .*150 2 Zed New 135/);
  expect((await readDirectory(site.store)).people).toHaveLength(4);

  const id = path.split('=')[1];
  expect((await staleRemoval({ id })).text).toContain('Someone changed the event');
  const refused = await staleEdit({ boards: '1' });
  expect(refused.text).toContain('Someone changed the event');
  await sender(site, refused)();
  expect(await standings(site)).toMatch(/Yan Far .*10 .*Zed New 9/);

  const orphan = await site.director.open(path, 'store');
  await site.director.submit(path, 'remove', { id });
  expect(await standings(site)).not.toContain('Zed');
  expect((await orphan()).text).toMatch(/Someone removed this event.*1\. Yan Far 2\. Zed New/);
  await undoLast(site);
  expect(await standings(site)).toContain('Zed');
});

test('renaming and merging people carry through, and a league by score says what it leaves out', async () => {
  const { site, idOf } = await withSpring();
  const [zed, bo] = [idOf('Zed New'), idOf('Bo Lind')];
  await site.director.submit(`${LEAGUES}?person=${zed}`, 'person', { id: zed, name: 'Zed Lind' });
  await site.director.submit(`${LEAGUES}?person=${bo}`, 'merge', { drop: bo, keep: zed });
  expect(await standings(site)).toContain('1 Zed Lind 10.00 150.00 160.00');
  expect((await site.anyone.fetch(`/people/${bo}`)).text).toMatch(/Zed Lind.*Test Open.*Spring/);
  await undoLast(site);
  expect(await standings(site)).toContain('Bo Lind 10.00 10.00');

  expect((await site.director.submit(LEAGUES, 'save-prix', { by: 'score' })).text).toContain(
    '“Spring <Cup>” gives nothing in Prix',
  );
  expect(await standings(site)).toMatch(/Spring <Cup> Not counted/);
});

test('a backup brings back a circuit whole', async () => {
  const { site } = await withSpring();
  await site.director.submit('/director/backups', 'make');
  const { html } = await site.director.fetch('/director/backups');
  const { bytes } = await site.director.fetch(/href="(\/director\/backups\/[^"]+)"/.exec(html)?.[1]);
  const other = await openSite();
  await other.director.submit('/director/backups', 'upload', { file: new File([bytes], 'backup.db') });
  expect(await readDirectory(other.store)).toEqual(await readDirectory(site.store));
});
