// What a release does to the screens, and whom a board call lists.
import { describe, expect, test } from 'vitest';
import { formsOn } from '../../bench/forms.ts';
import { parseTournamentFile } from '../../formats/tournament-file/parse.ts';
import { letterRanges } from '../../server/projector/letter-ranges.ts';
import { newSeat } from '../../tournament/board.ts';
import { notPlayingIn } from '../../tournament/board-call.ts';
import { callRound, shownOn } from '../../tournament/room/calling.ts';
import { checkScreens, newScreen } from '../../tournament/room/screens.ts';
import { aBoard, aTournament, ids, refusalOf } from '../builders.ts';
import { english } from '../english.ts';
import { openSite } from '../site.ts';
import { caughtUp, DESK, openLinked, SITE } from '../web-home/installations.ts';

const attendance = new Map([
  ['p1', 'standby'],
  ['p8', 'sitting-out'],
  ['p9', 'standby'],
  ['p10', 'playing'],
  ['p11', 'playing'],
]);
const players = [...Array(10).fill({}), { status: 'withdrawn' }, {}];
const inState = (state) => aTournament({ players, rounds: [{ state, attendance, boards: [aBoard()] }] });

async function openDraft() {
  const site = await openSite(inState('draft'));
  const { director, desk, anyone } = site;
  return Object.assign(site, {
    round: `${desk}/rounds/1`,
    set: (index, fields) => director.submit(`${desk}/screens`, `show-${index}`, fields),
    add: (name) => director.submit(`${desk}/screens`, 'add', { name }),
    shown: async (name = 'main') =>
      /data-key="([\w-]+)/.exec((await anyone.fetch(`${site.site}/screens/${name}`)).html)?.[1],
  });
}

describe('a release', () => {
  test('switches the screens that are free to, says which, and outlasts a restart', async () => {
    const room = await openDraft();
    for (const name of ['bar', 'stage', 'lobby']) await room.add(name);
    await room.set(1, { show: 'clock', switches: [] });
    await room.set(2, { show: 'ceremony' });
    expect((await room.director.submit(room.round, 'release')).text).toContain(
      'Put the board call on the main screen and the screen “lobby”. Left “Awards ceremony” on the screen “stage”.',
    );
    await room.restart();
    expect(await Promise.all(['main', 'bar', 'stage', 'lobby'].map(room.shown))).toEqual([
      'board-call',
      'clock',
      'ceremony',
      'board-call',
    ]);
  });

  test('that is undone or withdrawn gives the screen back', async () => {
    const { director, round, set, shown, desk } = await openDraft();
    await set(0, { show: 'standings' });
    const undo = formsOn((await director.submit(round, 'release')).html).find(
      ({ key }) => key === 'undo-notice',
    );
    await director.post(undo.to, undo.fields, {
      revision: /name="revision" value="(\d+)/.exec(undo.body)[1],
    });
    expect(await shown()).toBe('standings');
    expect((await director.submit(round, 'release')).text).toContain('Put the board call on the main screen');
    await set(0, { announcement: 'Lunch' });
    expect(await shown()).toBe('board-call');
    expect((await director.fetch(`${desk}/screens`)).text).toContain('Go back to “Standings”');
    await director.submit(round, 'withdraw');
    expect(await shown()).toBe('standings');
    await set(0, { switches: [] });
    expect((await director.submit(round, 'release')).text).not.toContain('Put the board call');
    expect(await shown()).toBe('standings');
  });

  test('sent again does not overrule what the director has chosen since', async () => {
    const { director, round, set, shown } = await openDraft();
    const [release, otherTab] = [
      await director.open(round, 'release'),
      await director.open(round, 'release'),
    ];
    await release();
    await set(0, { show: 'clock' });
    await release();
    await otherTab();
    expect(await shown()).toBe('clock');
  });

  test('reaches a projector at the web home, and the tournament’s file', async () => {
    const { home, laptop } = await openLinked(inState('draft'));
    await laptop.director.submit(`${DESK}/rounds/1`, 'release');
    await caughtUp(laptop);
    expect((await home.anyone.fetch(`${SITE}/screens/main`)).text).toContain('Round 1 board call');
    const file = (await laptop.director.fetch(`${DESK}/files/tournament`)).html;
    expect(parseTournamentFile(file).value.screens).toEqual([{ ...newScreen('main'), calling: 1 }]);
  });

  test('by typing a club night’s board switches the screen too', async () => {
    const { director, desk } = await openSite(aTournament());
    const added = await director.submit(`${desk}/club-board`, 'add', { 'seats.austria': 'Player 1' });
    expect(added.text).toContain('Put the board call on the main screen');
  });

  test.each([
    ['while the finalists choose', null, 2, 'top-board'],
    ['as the only board', 'austria', 1, 'top-board'],
    ['once they have chosen, beside other boards', 'austria', 2, 'board-call'],
  ])('finds the top board on a screen %s', (_, power, count, expected) => {
    const top = aBoard({ top: { seeds: ids(1, 7), method: 'french' }, seats: [newSeat(power, 'p1')] });
    const boards = [top, aBoard({ id: 'b2', players: ids(8, 14) })].slice(0, count);
    const event = aTournament({ players: 14, rounds: [{ boards }] });
    const { screens } = callRound(event, event.rounds[0], [{ ...newScreen('main'), show: 'top-board' }]);
    expect(shownOn(event, screens[0])).toBe(expected);
  });
});

test.each([{ calling: 'one' }, { staysOnRelease: 'yes' }])('a stored screen with %o is refused', (fields) => {
  expect(refusalOf(checkScreens([{ ...newScreen('main'), ...fields }]))).toBe('bad-screen at screens');
});

test('those without a seat are listed by reason, but not the absent or the withdrawn', async () => {
  const event = inState('released');
  expect(notPlayingIn(event, event.rounds[0]).map(({ reason, names }) => [english(reason), names])).toEqual([
    ['Sitting out', ['Player 8']],
    ['Standby, not needed', ['Player 9']],
    ['Checked in, no seat', ['Player 10']],
  ]);
  const { anyone, site } = await openSite(event);
  expect((await anyone.fetch(`${site}/rounds/1`)).text).toContain('Standby, not needed: Player 9');
  expect((await anyone.fetch(`${site}/rounds/1/by-name`)).text).toContain('Player 10 Checked in, no seat');
});

test.each([
  ['Ada Cy|Dana Zoe', 'A – C|D – Z'],
  ['Ada Marc|Mia Zoe', 'A – Ma|Mi – Z'],
  ['Ada Marc|Mia Murat|Zoe', 'A – Ma|Mi – Mu|Z'],
  ['Ada Dana|Émile Øystein', 'A – D|E – O'],
  ['Ada Martin|Martine Marty|Zoe', 'A – Mar|Mar|Z'],
])('the parts %s are headed %s', (parts, headings) => {
  expect(letterRanges(parts.split('|').map((part) => part.split(' '))).join('|')).toBe(headings);
});
