import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { formsOn } from '../../bench/forms.ts';
import { readGames } from '../../db/games.ts';
import { aBoard, aTournament } from '../builders.ts';
import { board, event, files, game, turned } from '../formats/diptv-samples.ts';
import { openSite, resultFields, type Visitor } from '../site.ts';

const OPEN = '/director/open';

function uploads(documents: Record<string, object | string>): File[] {
  return files(documents).map(({ name, text }) => new File([text], name));
}

type Page = Awaited<ReturnType<Visitor['fetch']>>;

/** With the way to send one of its forms. */
function sendable(director: Visitor, page: Page) {
  const send = async (changes: Record<string, string> = {}, key = 'open') => {
    const form = formsOn(page.html).find((other) => other.key === key);
    if (!form) throw new Error(`No form “${key}”: ${page.text}`);
    return director.post(OPEN, form.fields, changes);
  };
  return { ...page, send };
}

async function review(director: Visitor, file: File[]) {
  return sendable(director, await director.submit(OPEN, 'read', { _preview: 'yes', file }));
}

const OURS = {
  format: 'topboard/1',
  name: 'Newer Open',
  slug: 'test-open',
  players: [{ id: 'p1', name: 'Ana Unreal' }],
};

describe('a DipTV event', () => {
  test('is shown, then stored as it was shown, once however often it is sent', async () => {
    const { director, anyone, store } = await openSite();
    const shown = await review(director, uploads({ 'R1A.json': game(), 'event.json': event() }));
    expect(shown.text).toContain('7 players, 1 round, 1 board');
    expect(shown.text).toMatch(/1 Cy Fiction 50\.35/);
    expect(shown.text).toContain('France Cy Fiction (12)');
    expect(shown.text).toContain('/t/invented-cup-2031');
    expect(shown.text).not.toContain('not Unicode');
    expect(await store.tournaments.slugs()).toEqual([]);

    const replies = [...(await Promise.all([shown.send(), shown.send()])), await shown.send()];
    expect(replies.map(({ status }) => status)).toEqual([200, 200, 200]);
    expect(await store.tournaments.slugs()).toEqual(['invented-cup-2031']);
    expect((await anyone.fetch('/t/invented-cup-2031/standings')).text).toMatch(/Cy Fiction .*50\.35/);
    const stored = await store.tournaments.read('invented-cup-2031');
    expect(Object.keys(stored?.rounds[0]?.boards[0]?.result.centres ?? {})).toEqual(['1904', '1906']);
  });

  test('read again after another round leaves each private link with its player', async () => {
    const { director, anyone, link, stored } = await openSite(aTournament({ slug: 'invented-cup-2031' }));
    await (await review(director, uploads({ a: event() }))).send({ replace: 'yes' });
    const own = await link('player', (await stored()).players[0]?.id ?? '');
    const later = event([board(), turned(1)]);
    const reordered = { ...later, results: later.results.toReversed() };
    await (await review(director, uploads({ a: reordered }))).send({ replace: 'yes' });
    expect((await stored()).rounds).toHaveLength(2);
    expect((await anyone.fetch(own)).html).toMatch(/<h1[^>]*>Ana Unreal/);
  });

  test('can be stored after a restart, and its names stay text', async () => {
    const site = await openSite();
    const shown = await review(site.director, uploads({ a: { ...event([turned(1)]), name: '<b>Cup</b>' } }));
    expect(shown.html).not.toContain('<b>Cup');
    await site.restart();
    expect((await shown.send()).text).toContain('Imported <b>Cup</b>');
  });
});

describe('an address that is taken', () => {
  const taken = () => openSite(aTournament({ rounds: [{ boards: [aBoard()] }] }));

  test('is kept, and the new tournament goes where the review said', async () => {
    const { director, store, stored } = await taken();
    const shown = await review(director, uploads({ a: OURS }));
    expect(shown.text).toContain('/t/test-open-2');
    await shown.send();
    expect([(await stored()).name, (await store.tournaments.read('test-open-2'))?.name]).toEqual([
      'Test Open',
      'Newer Open',
    ]);
  });

  test('is not replaced once a result has come in, until the director has seen that', async () => {
    const { director, desk, stored } = await taken();
    const shown = await review(director, uploads({ a: OURS }));
    await director.submit(`${desk}/boards/b1`, 'result', resultFields(1901, [5, 4, 5, 5, 4, 6, 4]));
    const again = sendable(director, await shown.send({ replace: 'yes' }));
    expect(again.text).toContain('has changed since you read the file');
    expect((await stored()).name).toBe('Test Open');
    await again.send({ replace: 'yes' });
    expect((await stored()).name).toBe('Newer Open');
  });

  test('is not replaced once a game has been recorded', async () => {
    const { director, anyone, link, store } = await taken();
    const shown = await review(director, uploads({ a: OURS }));
    await anyone.submit(await link('recorder', 'b1'), 'orders', {
      'orders.france': 'Par - Bur',
      adjudicate: 'yes',
    });
    expect((await shown.send({ replace: 'yes' })).text).toMatch(/has changed since.* 1 recorded game/);
    expect((await readGames(store, 'test-open')).size).toBe(1);
  });

  test('after the review is not written over, and both can then be kept', async () => {
    const { director, store } = await openSite();
    const mine = await review(director, uploads({ a: OURS }));
    await (await review(director, uploads({ a: { ...OURS, name: 'Other Open' } }))).send();
    const again = sendable(director, await mine.send());
    expect(again.text).toMatch(/has changed since.*Other Open/);
    await again.send();
    expect((await store.tournaments.slugs()).toSorted()).toEqual(['test-open', 'test-open-2']);
  });
});

test('what is no event is refused, and pointed to where it belongs', async () => {
  const { director, store } = await openSite();
  const cases: [Record<string, object | string>, string][] = [
    [{ 'a.csv': 'Name,Club\nAna Unreal,North' }, 'import it under Files'],
    [{ 'a.xlsx': 'PK\x03\x04\x14\0\0\0' }, 'import it under Files'],
    [{ 'a.json': { map: 'standard', phases: [] } }, 'its board’s Game tab'],
    [{ 'a.html': '<script>var unitsByPlayer = {};</script>' }, 'its board’s Game tab'],
    [{ 'a.sqlite': 'SQLite format 3\0' }, 'This is a backup'],
    [{ 'a.json': '' }, 'nothing in this file'],
    [{ 'a.json': '{"format":"topboard/1",' }, 'ends too soon'],
    [{ a: OURS, b: OURS }, 'one at a time'],
    [{ 'R1A.json': game() }, 'Give the tournament’s file too'],
    [{}, 'Choose a tournament file first'],
  ];
  for (const [documents, advice] of cases)
    expect((await review(director, uploads(documents))).text).toContain(advice);
  expect(await store.tournaments.slugs()).toEqual([]);
});

test('a file that is not Unicode has its encoding named, and is stored in the one chosen', async () => {
  const { director, stored } = await openSite(aTournament());
  const text = JSON.stringify({ ...OURS, players: [{ id: 'p1', name: 'Łukasz Zmyślony' }] });
  const guessed = await review(director, [new File([iconv.encode(text, 'windows-1250')], 'a.json')]);
  expect(guessed.text).toContain('not Unicode');
  expect(guessed.html).toMatch(/ selected>Western European/);
  const chosen = sendable(
    director,
    await guessed.send({ encoding: 'windows-1250', _preview: 'yes' }, 'encoding'),
  );
  expect(chosen.text).toContain('Łukasz Zmyślony');
  await chosen.send({ replace: 'yes' });
  expect((await stored()).players[0]?.name).toBe('Łukasz Zmyślony');

  expect((await review(director, uploads({ 'ascii.json': OURS }))).text).not.toContain('not Unicode');
  for (const unicode of ['utf-8', 'utf-16le']) {
    const shown = await review(director, [
      new File([iconv.encode(text, unicode, { addBOM: true })], 'a.json'),
    ]);
    expect(shown.text).toContain('Łukasz Zmyślony');
    expect(shown.text).not.toContain('not Unicode');
  }
});

test('a review that comes back damaged stores nothing', async () => {
  const { director, store } = await openSite();
  const shown = await review(director, uploads({ a: OURS }));
  expect((await shown.send({ contents: 'AAAA' })).text).toContain('Choose a tournament file first');
  expect(await store.tournaments.slugs()).toEqual([]);
});
