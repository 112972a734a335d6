// Where two of the desk's features meet.
import { describe, expect, test } from 'vitest';
import { formsOn } from '../../bench/forms.ts';
import { boardPlayers } from '../../tournament/board.ts';
import { aBoard, aTournament, counts, ids } from '../builders.ts';
import { readPdf } from '../print/reading.ts';
import { openSite, resultFields, Visitor } from '../site.ts';

const ENDED = { centres: { 1907: counts(1, 2, 3, 4, 5, 6, 13) }, ending: { type: 'time' } };
const API = '/api/v1/tournaments/test-open';

const present = (players) => new Map(players.map((id) => [id, 'playing']));
const formIn = ({ html }, key) => formsOn(html).find((form) => form.key === key);

describe('secrets', () => {
  test('a second save after a conflict applies only what that person changed', async () => {
    const { director, desk, stored } = await openSite(aTournament());
    const path = `${desk}/settings`;
    const earlier = await director.open(path, 'rules');
    await director.submit(path, 'rules', { secrecy: 'hidden', dias: 'yes' });
    const conflict = await earlier({ sitOutPoints: 5 });
    expect(conflict.status).toBe(409);
    await director.post(path, formIn(conflict, 'rules').fields);
    expect((await stored()).rules).toMatchObject({
      secrecy: 'hidden',
      sitOutPoints: 5,
      votes: { dias: true },
    });
  });

  test('a setting that the form never showed is left as it was', async () => {
    const { director, desk, stored } = await openSite(aTournament({ rules: { jointWinWorth: 0.75 } }));
    expect((await director.fetch(`${desk}/settings`)).html).not.toContain('name="jointWinWorth"');
    await director.submit(`${desk}/settings`, 'rules', { sitOutPoints: 5 });
    expect((await stored()).rules).toMatchObject({ jointWinWorth: 0.75, sitOutPoints: 5 });
  });

  test('a late board leaves a finished round in the frozen standings, and stays out of them itself', async () => {
    const { anyone, director, desk, stored } = await openSite(
      aTournament({ players: 14, rounds: [{ boards: [aBoard(ENDED)] }], rules: { secrecy: 'frozen' } }),
    );
    const totals = async () =>
      JSON.parse((await anyone.fetch(`${API}/standings`)).html).standings.map(({ score }) => score);
    const before = await totals();
    expect(before[0]).toBeGreaterThan(50);
    const seats = Object.keys(counts()).map((power, index) => [`seats.${power}`, `p${8 + index}`]);
    await director.submit(`${desk}/rounds/1/new-board`, 'add', Object.fromEntries(seats));
    const late = (await stored()).rounds[0].boards[1];
    await director.submit(`${desk}/boards/${late.id}`, 'result', resultFields(1903, [16, 3, 3, 3, 3, 3, 3]));
    expect(await totals()).toEqual(before);
  });

  test('certificates name no champion while a board is in play', async () => {
    const printed = async (board) => {
      const { director, desk } = await openSite(aTournament({ rounds: [{ boards: [aBoard(board)] }] }));
      return JSON.stringify(
        await readPdf((await director.submit(`${desk}/print`, 'print', { document: 'certificates' })).bytes),
      );
    };
    expect(await printed(ENDED)).toMatch(/champion/i);
    expect(await printed({ ...ENDED, ending: null })).not.toMatch(/champion/i);
  });
});

describe('drawing again', () => {
  async function drawn(players, ofWhom, way) {
    const site = await openSite(
      aTournament({ players, rounds: [{ state: 'roll-call', attendance: present(ids(1, ofWhom)) }] }),
    );
    const round = `${site.desk}/rounds/1`;
    const { html } = await site.director.fetch(`${round}/roll-call`);
    const chosen = [...html.matchAll(/name="way" value="([^"]+)"/g)]
      .map(([, id]) => id)
      .find((id) => id.includes(way));
    await site.director.submit(`${round}/roll-call`, 'roll-call', { way: chosen });
    const seated = async () => (await site.stored()).rounds[0].boards.map((board) => boardPlayers(board));
    return Object.assign(site, { round, seated });
  }

  test('keeps boards of six', async () => {
    const { director, round, seated } = await drawn(19, 19, 'one-short');
    await director.submit(round, 'redraw');
    const boards = await seated();
    expect(boards.map(({ length }) => length).sort()).toEqual([6, 6, 7]);
    expect(new Set(boards.flat()).size).toBe(19);
  });

  test('seats the sit-outs once late arrivals make 28', async () => {
    const { director, round, seated } = await drawn(28, 23, 'sit');
    expect((await seated()).flat()).toHaveLength(21);
    await director.submit(`${round}/roll-call`, 'roll-call', { everyone: 'yes' });
    await director.submit(round, 'redraw');
    expect(new Set((await seated()).flat()).size).toBe(28);
  });
});

describe('a player’s own page', () => {
  const openRoll = (round, players = 8) => openSite(aTournament({ players, rounds: [round] }));

  test('cannot cancel the director’s sit-out, or clear a check-in by saying nothing', async () => {
    const { anyone, link, stored } = await openRoll({
      state: 'roll-call',
      attendance: new Map([
        ['p1', 'sitting-out'],
        ['p2', 'playing'],
      ]),
    });
    await anyone.submit(await link('player', 'p1'), 'check-in', { answer: 'standby' });
    expect((await anyone.submit(await link('player', 'p2'), 'check-in')).status).toBe(422);
    expect([...(await stored()).rounds[0].attendance.values()]).toEqual(['sitting-out', 'playing']);
  });

  test.each([
    ['draft', 'p1', 'You are checked in'],
    ['draft', 'p8', 'You are marked as sitting out'],
    ['released', 'p8', 'You are sitting out this round'],
    ['released', 'p9', 'You are withdrawn'],
  ])('while the round is %s, tells %s “%s”', async (state, player, words) => {
    const attendance = new Map([...present(ids(1, 7)), ['p8', 'sitting-out']]);
    const { anyone, link } = await openRoll({ state, attendance, boards: [aBoard()] }, [
      ...Array(8).fill({}),
      { status: 'withdrawn' },
    ]);
    expect((await anyone.fetch(await link('player', player))).text).toContain(words);
  });
});

describe('a replaced seat', () => {
  const replaced = (credit) => {
    const board = aBoard(ENDED);
    const seats = board.seats.map((seat) =>
      seat.power === 'turkey' ? { ...seat, replacements: [{ player: 'p8', year: 1905, credit }] } : seat,
    );
    return openSite(
      aTournament({
        players: 8,
        rounds: [{ attendance: new Map([['p8', 'sitting-out']]), boards: [{ ...board, seats }] }],
      }),
    );
  };

  test.each([
    ['starter', /the points go to Player 7/i],
    ['split', /37\.14 to Player 7 \(57%\) and 27\.86 to Player 8 \(43%\)/],
  ])('says where the points went when they count for %s', async (credit, words) => {
    const { anyone, director, desk, site } = await replaced(credit);
    expect((await anyone.fetch(`${site}/boards/1-1`)).text).toMatch(words);
    expect((await director.fetch(`${desk}/files/csv/boards`)).text).toMatch(words);
    expect((await anyone.fetch(`${site}/rounds/1`)).text).not.toMatch(/Sitting out/);
  });

  test('keeps the API’s fields, and adds who is credited', async () => {
    const { anyone } = await replaced('starter');
    const { seats } = JSON.parse((await anyone.fetch(`${API}/boards/1-1`)).html);
    expect(seats.at(-1)).toMatchObject({
      player: 'p8',
      starter: 'p7',
      credited: [{ player: 'p7', share: 1 }],
    });
  });
});

test('namesakes are told apart, and are not offered for merging once the director has said so', async () => {
  const players = [
    { name: 'Ann Lee', club: 'Lyon' },
    ...Array(6).fill({}),
    { name: 'Ann Lee', club: 'Leeds' },
  ];
  const { anyone, director, desk, site } = await openSite(
    aTournament({
      players,
      rounds: [{ attendance: new Map([['p8', 'sitting-out']]), boards: [aBoard(ENDED)] }, {}],
    }),
  );
  for (const page of [
    await director.fetch(`${desk}/rounds/2/roll-call`),
    await anyone.fetch(`${site}/rounds/1`),
    await anyone.fetch(`${site}/standings`),
  ])
    expect(page.text).toMatch(/^(?=.*Ann Lee \(Lyon\))(?=.*Ann Lee \(Leeds\))/);
  const after = await director.submit(`${desk}/players`, 'merge-0', { namesake: 'p8' });
  expect(after.html).not.toContain('name="namesake"');
});

describe('what was typed', () => {
  const TYPED = resultFields(1905, [3, 4, 13, 4, 3, 4, 3]);
  const inPlay = () => openSite(aTournament({ rounds: [{ boards: [aBoard()] }] }));

  test('stays on switching to year-by-year entry', async () => {
    const { director, desk } = await inPlay();
    const { fields } = formIn(
      await director.submit(`${desk}/boards/b1`, 'result', { ...TYPED, _preview: 'years' }),
      'result',
    );
    expect([fields.get('year.0'), fields.get('count.0.france'), fields.get('year.1')]).toEqual([
      '1905',
      '13',
      '1901',
    ]);
  });

  test('comes back after signing in again', async () => {
    const { director, desk, origin, stored } = await inPlay();
    const path = `${desk}/boards/b1`;
    const lapsed = new Visitor(origin);
    await lapsed.post(path, formIn(await director.fetch(path), 'result').fields, TYPED);
    const again = new Visitor(origin, { cookie: `${director.headers.cookie}; ${lapsed.headers.cookie}` });
    const page = await again.fetch(path);
    expect(page.text).toContain('You were signed out');
    await again.post(path, formIn(page, 'result').fields);
    expect((await stored()).rounds[0].boards[0].result.centres[1905].france).toBe(13);
  });
});

test('the director’s standings mark a score that was set by hand', async () => {
  const board = aBoard(ENDED);
  const seats = board.seats.with(0, { ...board.seats[0], override: { score: 9, reason: 'Late start' } });
  const { director, desk } = await openSite(aTournament({ rounds: [{ boards: [{ ...board, seats }] }] }));
  expect((await director.fetch(`${desk}/standings`)).text).toMatch(/Player 1 [^P]*set by/);
});

test.each(['', '/players/p1', '/boards/b1/links', '/print'])(
  '%s warns that phones cannot reach 127.0.0.1',
  async (path) => {
    const { director, desk } = await openSite(aTournament({ rounds: [{ boards: [aBoard()] }] }));
    expect((await director.fetch(desk + path)).text).toContain('Phones cannot reach this address');
  },
);

test('a One Chair Short event ranks its winner first, asks for every even year, and reports the lead on points', async () => {
  const board = aBoard({ variant: 'one-chair-short', players: ids(1, 6) });
  const { anyone, director, desk, site } = await openSite(
    aTournament({ players: 6, variant: 'one-chair-short', rounds: [{ boards: [board] }] }),
  );
  expect((await director.fetch(`${desk}/boards/b1`)).text).toContain(
    'The points need the counts of every even year',
  );
  // Turkey, which nobody plays, has the most centres.
  await director.submit(`${desk}/boards/b1`, 'result', resultFields(1902, [3, 7, 4, 3, 3, 4, 9], 1));
  const { standings: players } = JSON.parse((await anyone.fetch(`${API}/standings`)).html);
  expect(players.map(({ rank }) => rank)).toEqual([1, 2, 3, 3, 3, 3]);
  expect(players.slice(0, 2).map(({ name }) => name)).toEqual(['Player 2', 'Player 3']);
  const { text } = await anyone.fetch(site);
  expect(text).toMatch(/Player 2 wins/);
  expect(text).not.toMatch(/Turkey[^.]*lead/);
});
