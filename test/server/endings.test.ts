// A board has one ending, whoever offers one, and whoever is affected hears of it.
import { describe, expect, test } from 'vitest';
import { formsOn } from '../../bench/forms.ts';
import { formatTimeOfDay } from '../../server/forms/clock.ts';
import { callTimeWhenDue } from '../../server/timers/calling-time.ts';
import { DEFAULT_RULES } from '../../tournament/rules.ts';
import { standingsOf } from '../../tournament/standings/standings.ts';
import { aBoard, aTournament, counts, ids } from '../builders.ts';
import { openSite, resultFields } from '../site.ts';

const FRANCE_AHEAD = counts(3, 4, 13, 4, 3, 4, 3);
const HOUR = 3_600_000;

async function openBoard(board = {}, rules = {}) {
  const site = await openSite(aTournament({ players: 8, rounds: [{ boards: [aBoard(board)] }], rules }));
  const { anyone, director, desk, link } = site;
  const table = await link('table', 'b1');
  const vote = async (player, fields) => anyone.submit(await link('player', player), 'vote-b1', fields);
  return Object.assign(site, {
    table,
    vote,
    report: (year, centres, more = {}) =>
      anyone.submit(table, 'report', {
        year,
        ...Object.fromEntries(Object.entries(centres).map(([power, count]) => [`count.${power}`, count])),
        ...more,
      }),
    async allVoteYes(players = ids(1, 7)) {
      for (const player of players) await vote(player, { yes: 'yes' });
    },
    async decide(fields = {}) {
      const forms = formsOn((await director.fetch(`${desk}/inbox`)).html);
      return director.submit(`${desk}/inbox`, forms.find(({ key }) => key.startsWith('decide')).key, fields);
    },
    board: async () => (await site.stored()).rounds[0].boards[0],
    totals: async () =>
      Object.fromEntries(
        standingsOf(await site.stored()).rows.map(({ player, total }) => [player.id, total]),
      ),
    seenBy: async (player) => (await anyone.fetch(await link('player', player))).text,
    atTable: async () => (await anyone.fetch(table)).text,
  });
}

describe('a vote and the clock', () => {
  test('a concession outlasts “end on those counts”, and France gets 100', async () => {
    const room = await openBoard();
    await room.report(1905, FRANCE_AHEAD);
    await room.director.submit(`${room.desk}/clock`, 'call-1', { call: 1 });
    const endOnThose = await room.anyone.open(room.table, 'final');
    await room.anyone.submit(room.table, 'propose', { powers: 'france' });
    await room.allVoteYes();
    await endOnThose();
    await room.decide();
    expect((await room.board()).result.ending).toEqual({ type: 'concession', power: 'france' });
    expect(await room.totals()).toMatchObject({ p3: 100, p2: 0 });
  });

  test('the ballot names its year and counts, and says when the clock is years ahead', async () => {
    const room = await openBoard({ centres: { 1901: counts(5, 4, 5, 5, 4, 6, 4) } });
    await room.director.submit(`${room.desk}/clock`, 'create');
    await room.director.submit(`${room.desk}/clock`, 'season-round-1', { scope: 'round-1', year: 1906 });
    await room.anyone.submit(room.table, 'propose');
    expect(await room.seenBy('p1')).toMatch(
      /ends after 1901 , on these counts.*5 4 5 5 4 6 4.*The clock is in 1906/,
    );
  });

  test.each([
    ['extended', 'end-round-1', (now) => ({ end: 'instant', at: formatTimeOfDay(now + HOUR) })],
    ['given no end', 'end-round-1', () => ({ end: 'none' })],
    ['removed', 'remove-round-1', () => ({})],
  ])('a clock that ran out and is %s leaves the board in play', async (_what, key, fields) => {
    const room = await openBoard({}, { trustsReports: true });
    await room.director.submit(`${room.desk}/clock`, 'create', {
      end: 'instant',
      at: formatTimeOfDay(Date.now() + HOUR),
    });
    room.time.ahead = 2 * HOUR;
    await callTimeWhenDue(room.services)();
    expect(await room.atTable()).toContain('Time has been called');
    await room.director.submit(`${room.desk}/clock`, key, {
      scope: 'round-1',
      ...fields(room.services.now()),
    });
    await room.report(1905, FRANCE_AHEAD);
    expect((await room.board()).result).toMatchObject({ centres: { 1905: FRANCE_AHEAD }, ending: null });
  });

  test('taking back the call takes its ending out of the inbox, and keeps the counts', async () => {
    const room = await openBoard();
    await room.director.submit(`${room.desk}/clock`, 'call-1', { call: 1 });
    await room.report(1905, FRANCE_AHEAD);
    await room.director.submit(`${room.desk}/clock`, 'call-1', { uncall: 1 });
    expect((await room.stored()).reports).toMatchObject([{ counts: FRANCE_AHEAD, ending: null }]);
  });

  test('time called by hand reaches the projector and the players’ phones', async () => {
    const room = await openBoard();
    await room.director.submit(`${room.desk}/clock`, 'call-1', { call: 1 });
    expect((await room.anyone.fetch(`${room.site}/screens/main`)).text).toContain(
      'Time has been called in round 1',
    );
    expect(await room.seenBy('p4')).toContain('Time has been called');
  });

  test('the projector does not show one board’s clock as the room’s', async () => {
    const room = await openBoard();
    const hasClock = async () =>
      (await room.anyone.fetch(`${room.site}/screens/main`)).html.includes('class="time"');
    for (const [scope, shows] of [
      ['board-b1', false],
      ['round-1', true],
    ]) {
      await room.director.submit(`${room.desk}/clock`, 'create', { scope });
      await room.director.submit(`${room.desk}/clock`, `control-${scope}`);
      expect(await hasClock()).toBe(shows);
    }
  });
});

describe('the event’s rules', () => {
  const DRAWN = {
    centres: { 1907: counts(10, 10, 8, 6) },
    ending: { type: 'draw', powers: ['austria', 'england', 'france', 'germany'] },
  };
  const RULES = { scoring: 'draw-size', votes: { ...DEFAULT_RULES.votes, dias: true } };
  const CORRECTED = resultFields(1907, [10, 10, 8, 4, 2, 0, 0]);

  test('a correction that leaves a survivor out of a draw is stopped, and then five get 20', async () => {
    const room = await openBoard(DRAWN, RULES);
    const path = `${room.desk}/boards/b1`;
    const stopped = await room.director.submit(path, 'result', CORRECTED);
    expect([stopped.status, stopped.text]).toEqual([422, expect.stringContaining('leaves out Italy')]);
    await room.director.submit(path, 'result', { ...CORRECTED, drawn: [...DRAWN.ending.powers, 'italy'] });
    expect(await room.totals()).toMatchObject({ p1: 20, p2: 20, p3: 20, p4: 20, p5: 20 });
  });

  test('the director may depart from the rule knowingly, and an assistant may not', async () => {
    const room = await openBoard(DRAWN, RULES);
    const path = `${room.desk}/boards/b1`;
    const { html } = await room.director.submit(path, 'result', CORRECTED);
    const departs = /name="departs"[^>]* value="([^"]+)"/.exec(html)[1];
    expect((await (await room.assistant()).submit(path, 'result', { ...CORRECTED, departs })).status).toBe(
      422,
    );
    await room.director.submit(path, 'result', { ...CORRECTED, departs });
    expect(await room.totals()).toMatchObject({ p1: 25, p5: 0 });
  });

  test('a year far from the last is questioned, and is not trusted', async () => {
    const room = await openBoard({ centres: { 1901: counts(5, 4, 5, 5, 4, 6, 4) } }, { trustsReports: true });
    expect((await room.report(1920, FRANCE_AHEAD)).text).toContain(
      'These counts are for 1920, and the previous counts are for 1901',
    );
    expect(Object.keys((await room.board()).result.centres)).toEqual(['1901']);
  });
});

describe('a vote', () => {
  async function openVote() {
    const room = await openBoard({ centres: { 1905: counts(0, 12, 10, 0, 0, 0, 12) } });
    await room.anyone.submit(room.table, 'propose');
    return room;
  }

  test('refuses a ballot that says neither yes nor no, and lets it be cast again', async () => {
    const room = await openVote();
    expect((await room.vote('p2', {})).text).toContain('neither yes nor no');
    await room.allVoteYes(['p2', 'p3', 'p7']);
    expect((await room.board()).votes).toMatchObject([{ passed: true }]);
  });

  test('goes on with a substitute', async () => {
    const room = await openVote();
    await room.allVoteYes(['p2']);
    await room.director.submit(`${room.desk}/boards/b1/seats`, 'replace', { power: 'france', player: 'p8' });
    await room.allVoteYes(['p8', 'p7']);
    expect((await room.board()).result.ending).toMatchObject({ type: 'draw' });
  });

  test('says that it was cancelled, or lost to a restart, and not that it failed', async () => {
    const room = await openVote();
    const votes = `${room.desk}/boards/b1/votes`;
    const motion = /name="motion" value="([^"]+)"/.exec((await room.director.fetch(votes)).html)[1];
    await room.director.submit(votes, 'cancel', { motion });
    expect(await room.seenBy('p2')).toMatch(/The director cancelled the vote.* It neither passed nor failed/);
    await room.anyone.submit(room.table, 'propose');
    await room.restart();
    expect(await room.seenBy('p2')).toContain('was cancelled, because Topboard was restarted');
    expect((await room.board()).votes).toEqual([]);
  });
});

test('a table sees what it sent, can withdraw it, and learns of a rejection', async () => {
  const room = await openBoard();
  await room.report(1905, FRANCE_AHEAD, { ending: 'concession', conceded: 'france' });
  expect(await room.atTable()).toMatch(/France.*1905.*3 4 13 4 3 4 3.*has not accepted it yet/);
  await room.anyone.submit(room.table, 'withdraw-1905', { year: 1905 });
  expect((await room.stored()).reports).toEqual([]);
  await room.report(1905, FRANCE_AHEAD);
  await room.decide({ reject: 'yes' });
  await room.restart();
  expect(await room.atTable()).toContain('The director did not accept your report for 1905');
  expect((await room.report(1905, counts(3, 5, 12, 4, 3, 4, 3))).text).not.toContain('did not accept');
});
