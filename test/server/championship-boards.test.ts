// Concessions to a leader, votes by name, and a board's own last year, from the pages.
import { describe, expect, test } from 'vitest';
import { formsOn } from '../../bench/forms.ts';
import { journalSubject } from '../../db/journal.ts';
import { callTimeWhenDue } from '../../server/timers/calling-time.ts';
import { changed } from '../../tournament/change.ts';
import { DEFAULT_RULES, USUAL_TOP_BOARD } from '../../tournament/rules.ts';
import { setVariant } from '../../tournament/setup/variant.ts';
import { say } from '../../words/message.ts';
import { aBoard, accepted, aTournament, counts, ids } from '../builders.ts';
import { openSite } from '../site.ts';

const THREE_LEFT = counts(0, 13, 13, 8);
const HOUR = 3_600_000;

async function openBoard(votes, board = {}, rules = {}) {
  const boards = [
    aBoard({ centres: { 1905: THREE_LEFT }, ...board }),
    aBoard({ id: 'b2', name: '1-2', players: ids(8, 14) }),
  ];
  const site = await openSite(
    aTournament({
      players: 14,
      rounds: [{ boards }],
      rules: { votes: { ...DEFAULT_RULES.votes, ...votes }, ...rules },
    }),
  );
  const { anyone, link } = site;
  const table = await link('table', 'b1');
  const vote = async (player, fields) => anyone.submit(await link('player', player), 'vote-b1', fields);
  return Object.assign(site, {
    table,
    vote,
    async allVote(against = []) {
      for (const player of ids(2, 4))
        await vote(player, against.includes(player) ? { no: 'no' } : { yes: 'yes' });
    },
    report: (year, centres, more = {}) =>
      anyone.submit(table, 'report', {
        year,
        ...Object.fromEntries(Object.entries(centres).map(([power, count]) => [`count.${power}`, count])),
        ...more,
      }),
    setOpenAfter: (openAfter) =>
      site.services.store.tournaments.run('test-open', { actor: 'The director' }, (tournament) =>
        changed('edit-rules', say('Changed nothing'), {
          ...tournament,
          rules: { ...tournament.rules, votes: { ...tournament.rules.votes, openAfter } },
        }),
      ),
    board: async (place = 0) => (await site.stored()).rounds[0].boards[place],
    seenBy: async (player) => (await anyone.fetch(await link('player', player))).text,
  });
}

describe('a concession only to a leader', () => {
  const BEHIND = 'Germany has fewer centres than England and France';

  test('only leaders are offered, and no other is taken from a table, a paper vote or the director', async () => {
    const { anyone, director, desk, table, report, allVote, board } = await openBoard({
      concedesToLeader: true,
    });
    const form = formsOn((await anyone.fetch(table)).html).find(({ key }) => key === 'propose');
    expect([...form.body.matchAll(/<option value="(\w+)"/g)].map(([, power]) => power)).toEqual([
      'england',
      'france',
    ]);
    const ending = { ending: 'concession', conceded: 'germany' };
    for (const send of [
      () => anyone.submit(table, 'propose', { powers: 'germany' }),
      () => director.submit(`${desk}/boards/b1/votes`, 'paper', { conceded: 'germany', outcome: 'passed' }),
      () => report(1906, THREE_LEFT, ending),
      () => director.submit(`${desk}/boards/b1`, 'result', ending),
    ])
      expect((await send()).text).toContain(BEHIND);
    expect((await anyone.submit(table, 'propose', { powers: 'england', conceded: 'france' })).text).toContain(
      'both a draw and a concession',
    );
    await anyone.submit(table, 'propose', { conceded: 'france' });
    await allVote();
    expect((await board()).result.ending).toEqual({ type: 'concession', power: 'france' });
  });

  test('counts that put the winner behind cancel the vote, or after it go to the director', async () => {
    const room = await openBoard({ concedesToLeader: true });
    await room.anyone.submit(room.table, 'propose', { conceded: 'france' });
    await room.report(1906, counts(0, 12, 14, 8));
    expect(await room.seenBy('p2')).toContain('because the counts changed');
    await room.anyone.submit(room.table, 'propose', { conceded: 'france' });
    const late = await room.anyone.open(room.table, 'report');
    await room.allVote();
    await late({
      year: 1906,
      'count.austria': 0,
      'count.england': 14,
      'count.france': 12,
      'count.germany': 8,
      'count.italy': 0,
      'count.russia': 0,
      'count.turkey': 0,
    });
    expect((await room.director.fetch(`${room.desk}/inbox`)).text).toContain(
      'France has fewer centres than England',
    );
  });
});

describe('votes by name', () => {
  test('voters are counted down, told, and then named, unless the board is concealed', async () => {
    const room = await openBoard({ openAfter: 2 }, {}, { secrecy: 'hidden' });
    for (const notice of [
      'After 2 more failed votes',
      'If it fails, this board’s later votes are by name',
      'This vote is not secret',
    ]) {
      expect((await room.anyone.fetch(room.table)).text).toContain(notice);
      await room.anyone.submit(room.table, 'propose');
      expect(await room.seenBy('p2')).toContain(notice);
      await room.allVote(['p3']);
    }
    await room.restart();
    expect((await room.board()).votes.map(({ ballots }) => ballots)).toEqual([
      null,
      null,
      { inFavour: ['england', 'germany'], against: ['france'] },
    ]);
    expect(await room.seenBy('p2')).toContain('(in favour: England and Germany; against: France)');
    expect((await room.anyone.fetch(`${room.site}/boards/1-1`)).text).not.toContain('against');
  });

  test('a secret vote stays secret when the rule changes, and no secret page acts in a vote by name', async () => {
    const room = await openBoard({});
    const secretButton = await room.anyone.open(room.table, 'propose');
    await room.setOpenAfter(0);
    expect((await secretButton()).status).toBe(409);
    await room.setOpenAfter(null);
    await room.anyone.submit(room.table, 'propose');
    const secretBallot = await room.anyone.open(await room.link('player', 'p4'), 'vote-b1');
    await room.setOpenAfter(0);
    expect(await room.seenBy('p2')).toContain('This vote is secret');
    await room.allVote(['p2']);
    expect((await room.board()).votes[0].ballots).toBeNull();
    await room.anyone.submit(room.table, 'propose');
    expect((await secretBallot({ no: 'no' })).status).not.toBe(200);
    expect((await room.vote('p4', { no: 'no', byName: [] })).text).toContain('your page did not say so');
    expect(await room.seenBy('p2')).toContain('Player 2, Player 3 and Player 4');
  });

  test('a paper vote keeps names that fit its outcome, or none if it was secret', async () => {
    const room = await openBoard({ openAfter: 0 });
    const paper = (fields) => room.director.submit(`${room.desk}/boards/b1/votes`, 'paper', fields);
    expect((await paper({})).text).toContain('With these ballots, the vote passes');
    expect((await paper({ outcome: 'passed', against: 'france' })).text).toContain('the vote fails');
    await paper({ wasSecret: 'on' });
    await paper({ against: 'france' });
    expect((await room.board()).votes.map(({ ballots }) => ballots?.against)).toEqual([
      undefined,
      ['france'],
    ]);
  });
});

describe('a board’s own last year', () => {
  test('is set on its page, and ends that board alone', async () => {
    const room = await openBoard({}, {}, { lastYear: 1907, trustsReports: true });
    const edit = (fields) => room.director.submit(`${room.desk}/boards/b1/settings`, 'edit', fields);
    expect((await edit({ lastYear: 1809 })).status).toBe(422);
    await edit({ lastYear: 1909, multiplier: '150%' });
    expect(await room.board()).toMatchObject({ lastYear: 1909, multiplier: 1.5 });
    await room.report(1907, THREE_LEFT);
    expect((await room.board()).result.ending).toBeNull();
    await room.report(1909, THREE_LEFT);
    expect((await room.board()).result.ending).toEqual({ type: 'time' });
    expect((await edit({ lastYear: 1911 })).text).toContain('already ended after 1909');
  });

  test.each([
    ['later', 1920, 1902, [false, true]],
    ['earlier', 1902, 1920, [true, false]],
  ])(
    'when it is %s than the end of the round’s clock, the board gets its own',
    async (_, lastYear, year, called) => {
      const room = await openBoard({}, { centres: undefined, lastYear });
      const { director, desk } = room;
      const tick = async (hours) => {
        room.time.ahead += hours * HOUR;
        const due = callTimeWhenDue(room.services);
        await due();
        await due();
        return (await room.stored()).rounds[0].boards.map(({ timeCalled }) => timeCalled);
      };
      const created = await director.submit(`${desk}/clock`, 'create', {
        end: 'last-year',
        year,
        runsOn: 'on',
      });
      expect(created.text).toContain(`plays to ${lastYear}, not ${year}`);
      await director.submit(`${desk}/clock`, 'control-round-1');
      expect(await tick(3)).toEqual(called);
      const clocks = await room.services.store.clocks.read(journalSubject('test-open', 'clocks'));
      expect(clocks[1]).toMatchObject({
        scope: { board: 'b1' },
        end: { year: lastYear },
        since: clocks[0].since,
      });
      expect((await room.seenBy('p1')).includes('Time is up')).toBe(called[0]);
      expect(await tick(48)).toEqual([true, true]);
    },
  );

  test('a change of variant clears the final’s year, and a cut that no longer makes whole boards', () => {
    const cut = { afterRound: 1, players: 7, multiplier: 1, qualifyBy: null };
    const rules = { cut, topBoard: { ...USUAL_TOP_BOARD, lastYear: 1911 } };
    const event = aTournament({ rounds: 2, rules, madeCut: ids(1, 7) });
    const { tournament, warnings } = accepted(setVariant(event, { variant: 'known-world' }));
    expect(tournament).toMatchObject({ madeCut: [], rules: { cut: null, topBoard: { lastYear: null } } });
    expect(warnings.map(({ message }) => message).join()).toContain('the cut was removed');
  });
});

test('a qualification’s page marks its seven, with a line under the last', async () => {
  const ranking = {
    id: 'q',
    name: 'Q',
    total: DEFAULT_RULES.total,
    tieBreaks: null,
    throughRound: null,
    awarded: 0,
  };
  const rules = { rankings: [ranking], topBoard: { ...USUAL_TOP_BOARD, qualifyBy: 'q' } };
  const rounds = [{ boards: [aBoard({ centres: { 1905: counts(10, 8, 6, 4, 3, 2, 1) } })] }, {}];
  const { anyone } = await openSite(aTournament({ players: 8, rounds, rules }));
  const { text, html } = await anyone.fetch('/t/test-open/rankings/q');
  expect(text.match(/qualifies for the top board so far/g)).toHaveLength(7);
  expect(html).toContain('data-name="Player 7" class="last-in"');
});

test('“Everyone is here” says why nobody can play', async () => {
  const rounds = [{ boards: [aBoard({ centres: { 1905: counts(18, 16) } })] }, {}];
  const rules = { roundLimit: { most: 1, throughRound: null } };
  const { director } = await openSite(aTournament({ players: 7, rounds, rules }));
  const { text } = await director.submit('/director/t/test-open/rounds/2/roll-call', 'roll-call', {
    everyone: 'yes',
  });
  expect(text).toContain('Nobody has a round left for round 2');
  expect(text).not.toContain('Nothing needed changing');
});
