import { describe, expect, test } from 'vitest';
import { formsOn } from '../../bench/forms.ts';
import { aBoard, aTournament, counts, ids } from '../builders.ts';
import { openSite, resultFields } from '../site.ts';

const twoBoards = () =>
  aTournament({
    players: 15,
    rounds: [{ boards: [aBoard(), aBoard({ name: '1-2', id: 'b2', players: ids(8, 14) })] }, {}],
  });
const FINAL = [0, 12, 5, 0, 2, 3, 12];

async function openBoards() {
  const site = await openSite(twoBoards());
  const result = async (index = 0) => (await site.stored()).rounds[0]?.boards[index]?.result;
  return { ...site, result, board: `${site.desk}/boards/b1` };
}

describe('entering a result', () => {
  test('a preview shows the scores and stores nothing', async () => {
    const { director, board, result } = await openBoards();
    const page = await director.submit(board, 'result', { ...resultFields(1907, FINAL), _preview: 'yes' });
    expect(page.text).toContain('12² ÷ 326 × 100');
    expect((await result())?.centres).toEqual({});
  });

  test.each([
    [resultFields(1907, [5, 5, 5, 5, 5, 5, 5]), 'add up to 35'],
    [{ ...resultFields(1907, FINAL), 'count.0.france': 'five' }, '“five” for France is not a number'],
    [{ ...resultFields(1907, FINAL), 'year.0': '' }, 'need a year'],
    [{ ...resultFields(1907, FINAL), ending: 'concession' }, 'Choose which'],
  ])('a refusal names its cause and keeps what was typed: %#', async (fields, cause) => {
    const { director, board, result } = await openBoards();
    const page = await director.submit(board, 'result', fields);
    expect([page.status, page.text]).toEqual([422, expect.stringContaining(cause)]);
    expect(formsOn(page.html)[0]?.fields.get('count.0.turkey')).toBe(String(fields['count.0.turkey']));
    expect((await result())?.centres).toEqual({});
  });

  test('a stale form shows both versions, and neither overwrites nor reopens the board', async () => {
    const { director, board, result } = await openBoards();
    const sendStale = await director.open(board, 'result');
    await director.submit(board, 'result', { ...resultFields(1907, FINAL), ending: 'time' });
    const previewed = await sendStale({ ...resultFields(1903, [4, 5, 5, 5, 5, 5, 5]), _preview: 'yes' });
    const refused = await director.post(board, formsOn(previewed.html)[0]?.fields as URLSearchParams);
    expect(refused.status).toBe(409);
    expect(refused.text).toMatch(/What is stored now Time called after 1907.* 1907 0 12 5 0 2 3 12/);
    expect(formsOn(refused.html)[0]?.fields.get('year.0')).toBe('1903');
    expect(await result()).toMatchObject({ centres: { 1907: counts(...FINAL) }, ending: { type: 'time' } });
  });

  test('two directors can enter different boards at once', async () => {
    const { director, board, desk, result } = await openBoards();
    const forms = await Promise.all([
      director.open(board, 'result'),
      director.open(`${desk}/boards/b2`, 'result'),
    ]);
    await Promise.all(forms.map((send) => send(resultFields(1907, FINAL))));
    expect([(await result(0))?.centres[1907], (await result(1))?.centres[1907]]).toEqual([
      counts(...FINAL),
      counts(...FINAL),
    ]);
  });

  test('a year typed wrongly leaves no trace, and earlier years can be filled in afterwards', async () => {
    const { director, board, result } = await openBoards();
    await director.submit(board, 'result', { ...resultFields(1918, FINAL), ending: 'time' });
    await director.submit(board, 'result', { 'year.0': 1908 });
    await director.submit(`${board}?years=all`, 'result', resultFields(1901, [4, 5, 5, 5, 4, 6, 4]));
    expect(Object.keys((await result())?.centres ?? {})).toEqual(['1901', '1908']);
  });

  test('totals follow a correction and a change of system, and a score set by hand outlasts both', async () => {
    const { director, anyone, board, desk } = await openBoards();
    const totals = async () =>
      JSON.parse((await anyone.fetch('/api/v1/tournaments/test-open/standings')).html).standings.slice(0, 2);
    await director.submit(board, 'result', { ...resultFields(1907, FINAL), ending: 'time' });
    await director.submit(`${board}/settings`, 'override', { power: 'austria', score: 90, reason: 'Ruling' });
    expect(await totals()).toMatchObject([{ player: 'p1', score: 90 }, { score: expect.closeTo(44.172, 3) }]);
    await director.submit(board, 'result', resultFields(1907, [0, 13, 5, 0, 2, 3, 11]));
    const { html } = await director.submit(`${desk}/settings`, 'rules', { scoring: 'draw-size' });
    await director.post(`${desk}/settings`, formsOn(html).find(({ key }) => key === 'rules').fields);
    expect(await totals()).toMatchObject([{ player: 'p1', score: 90 }, { score: 20 }]);
  });

  test('calling the roll again for a late arrival leaves boards and results alone', async () => {
    const { director, board, desk, stored } = await openBoards();
    await director.submit(board, 'result', resultFields(1907, FINAL));
    const before = (await stored()).rounds[0]?.boards;
    await director.submit(`${desk}/rounds/1/roll-call`, 'roll-call', { 'answer.p15': 'playing' });
    const reseeded = await director.submit(`${desk}/rounds/1/roll-call`, 'roll-call', {
      way: 'as-it-stands',
    });
    expect(reseeded.status).toBe(422);
    expect((await stored()).rounds[0]?.boards).toEqual(before);
  });

  test('a replacement keeps the first player on record, and scores without having checked in', async () => {
    const { director, anyone, board, site } = await openBoards();
    await director.submit(`${board}/seats`, 'replace', {
      power: 'england',
      player: 'p15',
      year: 1903,
      credit: 'finisher',
    });
    await director.submit(board, 'result', resultFields(1907, FINAL));
    expect((await anyone.fetch(`${site}/boards/1-1`)).text).toContain('took over from Player 2 in 1903');
    expect((await anyone.fetch(`${site}/players/p15`)).text).toContain('Total 44.17');
  });

  test('18 centres end a board whether typed, reported or posted', async () => {
    const solo = [0, 18, 5, 0, 2, 3, 6];
    const typed = await openBoards();
    await typed.director.submit(typed.board, 'result', resultFields(1909, solo));
    const reported = await openBoards();
    const fields = Object.fromEntries(
      Object.entries(counts(...solo)).map(([power, count]) => [`count.${power}`, count]),
    );
    await reported.anyone.submit(await reported.link('table', 'b1'), 'report', { year: 1909, ...fields });
    await reported.director.submit(
      `${reported.desk}/inbox`,
      formsOn((await reported.director.fetch(`${reported.desk}/inbox`)).html)[0]?.key ?? '',
    );
    const posted = await openBoards();
    const headers = {
      authorization: `Bearer ${await posted.store.apiTokens.issue('test-open', 'Tool')}`,
      'content-type': 'application/json',
    };
    await posted.anyone.fetch('/api/v1/tournaments/test-open/boards/1-1/counts', {
      method: 'POST',
      headers,
      body: JSON.stringify({ year: 1909, centres: counts(...solo) }),
    });
    for (const { anyone, site } of [typed, reported, posted])
      expect((await anyone.fetch(`${site}/boards/1-1`)).text).toContain('Solo by England in 1909');
  });
});

describe('forms', () => {
  test('one sent twice does its work once', async () => {
    const { director, desk, stored } = await openBoards();
    const send = await director.open(`${desk}/players`, 'add');
    await Promise.all([send({ name: 'Twin', namesakes: 'on' }), send({ name: 'Twin', namesakes: 'on' })]);
    expect((await stored()).players.filter(({ name }) => name === 'Twin')).toHaveLength(1);
  });

  test('two people calling the roll at once lose none of each other’s ticks', async () => {
    const { director, desk, stored, assistant } = await openBoards();
    const forms = [
      await director.open(`${desk}/rounds/2/roll-call`, 'roll-call'),
      await (await assistant()).open(`${desk}/rounds/2/roll-call`, 'roll-call'),
    ];
    await forms[0]?.({ 'answer.p1': 'playing' });
    await forms[1]?.({ 'answer.p2': 'standby' });
    expect(Object.fromEntries((await stored()).rounds[1]?.attendance ?? [])).toEqual({
      p1: 'playing',
      p2: 'standby',
    });
  });

  test('a stale settings form says what is stored beside what was typed', async () => {
    const { director, desk } = await openBoards();
    const sendStale = await director.open(`${desk}/settings`, 'rules');
    await director.submit(`${desk}/settings`, 'rules', { scoring: 'carnage' });
    const page = await sendStale({ scoring: 'draw-size' });
    expect([page.status, page.text]).toEqual([409, expect.stringContaining('Stored now: Carnage')]);
  });

  test('search finds Łukasz, Søren and Preuß without their accents', async () => {
    const { director, desk } = await openSite(
      aTournament({ players: ['Łukasz Nowak', 'Søren Berg', 'Jo Preuß'] }),
    );
    const found = async (query: string) =>
      (await director.fetch(`${desk}/players?q=${query}`)).html.match(/(?<=data-name=")\S+/g);
    expect([await found('lukasz'), await found('SOREN'), await found('preuss')]).toEqual([
      ['Łukasz'],
      ['Søren'],
      ['Jo'],
    ]);
  });

  test('a draft shows a swap’s cost first, and pinned seats outlast another draw', async () => {
    const { director, desk, stored, store } = await openBoards();
    await director.submit(`${desk}/rounds/2/roll-call`, 'roll-call', { everyone: 'yes' });
    const draft = await director.submit(`${desk}/rounds/2/roll-call`, 'roll-call', { way: 'sit-out' });
    expect(draft.text).toMatch(/No better seating is possible|No seating can have fewer/i);
    const boards = async () => (await stored()).rounds[1]?.boards ?? [];
    const [first, second] = await boards();
    const seat = [first, second].map((board) => JSON.stringify({ board: board?.id, power: 'france' }));
    expect((await director.submit(`${desk}/rounds/2`, 'seats', { seat, _preview: 'yes' })).text).toMatch(
      /Swapping Player \d+ \(France on board 2-1\)/,
    );
    await director.submit(`${desk}/rounds/2`, 'seats', { 'pin-board': first?.id ?? '' });
    await director.submit(`${desk}/rounds/2`, 'redraw');
    expect((await boards())[0]?.seats.map(({ player }) => player)).toEqual(
      first?.seats.map(({ player }) => player),
    );
    await director.submit(`${desk}/rounds/2`, 'release');
    await expect
      .poll(async () => (await store.backups.list()).map(({ reason }) => reason), { timeout: 10_000 })
      .toEqual(['release']);
  });
});

describe('history', () => {
  const revisions = async ({ director, desk }: Awaited<ReturnType<typeof openBoards>>) =>
    [...(await director.fetch(`${desk}/history`)).html.matchAll(/name="revision" value="(\d+)"/g)].map(
      ([, revision = '']) => revision,
    );

  test('says who did what, and undoes it past unrelated changes', async () => {
    const site = await openBoards();
    await site.director.submit(site.board, 'result', resultFields(1907, FINAL));
    await site.director.submit(`${site.desk}/players`, 'add', { name: 'Latecomer' });
    const page = await site.director.submit(`${site.desk}/history`, 'undo', {
      revision: (await revisions(site))[1] ?? '',
    });
    expect(page.text).toMatch(/Undid “.*board 1-1.*Registered Latecomer Director/);
    expect((await site.result())?.centres).toEqual({});
    expect((await site.stored()).players.at(-1)?.name).toBe('Latecomer');
  });

  test('names the later change that depends on it', async () => {
    const site = await openBoards();
    await site.director.submit(`${site.desk}/players`, 'add', { name: 'Latecomer', present: [] });
    await site.director.submit(`${site.board}/seats`, 'replace', {
      power: 'england',
      player: 'p16',
      year: 1903,
    });
    await site.director.submit(`${site.desk}/boards/b2`, 'result', resultFields(1907, FINAL));
    const page = await site.director.submit(`${site.desk}/history`, 'undo', {
      revision: (await revisions(site))[2] ?? '',
    });
    expect(page.text).toMatch(
      /“Registered Latecomer” cannot be undone, because a later change depends on it: “[^”]*Latecomer[^”]*England/,
    );
  });

  test('a locked tournament takes no change, not even an undo, until it is unlocked', async () => {
    const site = await openBoards();
    for (const id of ['b1', 'b2'])
      await site.director.submit(`${site.desk}/boards/${id}`, 'result', {
        ...resultFields(1907, FINAL),
        ending: 'time',
      });
    await site.director.submit(`${site.desk}/event`, 'lock', { locked: 'yes' });
    const refused = [
      await site.director.submit(`${site.desk}/players`, 'add', { name: 'Latecomer' }),
      await site.director.submit(`${site.desk}/history`, 'undo', {
        revision: (await revisions(site))[1] ?? '',
      }),
      await site.director.submit(`${site.desk}/screens`, 'show-0', { show: 'clock' }),
    ];
    for (const page of refused) expect(page.text).toContain('This tournament is locked');
    await site.director.submit(`${site.desk}/event`, 'lock');
    expect((await site.director.submit(`${site.desk}/players`, 'add', { name: 'Latecomer' })).text).toContain(
      'Registered Latecomer',
    );
  });
});

test('a correction that changes who qualified warns the director, before saving and after', async () => {
  const played = aBoard({ centres: { 1907: counts(8, 7, 6, 5, 4, 3, 1) }, ending: { type: 'time' } });
  const top = { decides: 1, method: 'french', seeds: ids(1, 7), pickOrder: ids(1, 7) } as const;
  const { director, desk } = await openSite(
    aTournament({ rounds: [{ boards: [played] }, { boards: [aBoard({ id: 'b2', name: 'Top', top })] }] }),
  );
  const corrected = resultFields(1907, [7, 8, 6, 5, 4, 3, 1]);
  for (const fields of [{ ...corrected, _preview: 'yes' }, corrected]) {
    expect((await director.submit(`${desk}/boards/b1`, 'result', fields)).text).toContain(
      'Seed 1 would be Player 2, not Player 1',
    );
  }
});
