import { expect, test } from 'vitest';
import { readDirectory } from '../../db/directory.ts';
import { readLog } from '../../db/log.ts';
import { aBoard, aTournament, counts } from '../builders.ts';
import { mailed } from '../messages/events.ts';
import { DESK, emptied, withMail } from '../messages/stand-ins.ts';
import { openSite, TESTER } from '../site.ts';
import { tracesOf } from './traces.ts';

const PAGE = `${DESK}/personal-data`;
const DETAILS = [
  'old-ada@example.org',
  'nobody-ada@example.org',
  'Uses a wheelchair',
  'No peanuts',
  'Your taxi is here',
];
const NAMES = ['Ada Inventde', 'Ada Invented', 'Ada Twice'];

/** Ada has been corrected, merged, written to, told something and put in a league. */
async function withHistory() {
  const players = [
    ...mailed(7).with(0, { name: NAMES[0], email: DETAILS[0], answers: { q1: DETAILS[3] } }),
    { name: NAMES[2], email: DETAILS[0] },
  ];
  const questions = [{ id: 'q1', text: 'Diet', choices: [], required: false }];
  const signUp = { offered: false, opensAt: '', closesAt: '', places: null, questions };
  const site = await openSite(
    aTournament({ players, signUp, rounds: [{ boards: [aBoard({ centres: { 1907: counts(18, 16) } })] }] }),
  );
  const { director } = site;
  await withMail(site);
  await director.submit(`${DESK}/players/p1`, 'edit', {
    name: NAMES[1],
    email: DETAILS[1],
    note: DETAILS[2],
  });
  await director.submit(`${DESK}/players/p1`, 'merge', { drop: 'p8' });
  await director.submit(`${DESK}/announce`, 'post', { text: DETAILS[4], to: 'player p1' });
  await site.anyone.submit(await site.link('player', 'p1'), 'preferences', { preferences: 'FE' });
  await director.submit(`${DESK}/people`, 'link');
  await director.submit('/director/series', 'save', { name: 'Cup', tournaments: ['test-open'] });
  await director.submit(`${DESK}/outbox`, 'links');
  await emptied(site);
  await director.submit(`${DESK}/players/p2`, 'edit', { club: 'Owls' });
  await director.submit(`${DESK}/event`, 'lock', { locked: 'yes' });
  expect(tracesOf(site, [...DETAILS, ...NAMES])).toEqual([...DETAILS, ...NAMES]);
  return site;
}

test('one person’s details and then their name leave no byte behind, and no undo brings them back', async () => {
  const site = await withHistory();
  await site.store.backups.make('timed');
  expect((await site.director.submit(PAGE, 'one', { player: 'p1' })).text).toContain(
    'To confirm, tick the box',
  );
  const { text } = await site.director.submit(PAGE, 'one', { player: 'p1', sure: 'on' });
  expect(text).toMatch(/It did not reach \d backups?/);
  expect(tracesOf(site, [...DETAILS, 'p2@example.org'])).toEqual(['p2@example.org']);
  await site.director.submit(PAGE, 'name', { player: 'p1', name: 'Anonymous', sure: 'on' });
  expect(tracesOf(site, NAMES)).toEqual([]);
  expect((await readDirectory(site.store)).people.map(({ name }) => name)).toContain('Anonymous');
  expect((await site.anyone.fetch('/t/test-open/standings')).text).toMatch(/1 Anonymous .*100/);

  const history = await readLog(site.store.database, 'test-open', { before: 1e9, limit: 99, games: false });
  for (const { revision } of history) await site.store.tournaments.undo('test-open', TESTER, revision);
  expect((await site.stored()).players.slice(0, 2)).toMatchObject([
    { name: 'Anonymous', email: '' },
    { club: '' },
  ]);
});

test('everyone’s details go at once, and what is left elsewhere is named', async () => {
  const site = await withHistory();
  const other = aTournament({ slug: 'other', name: 'Other Open', players: mailed(2) });
  await site.store.tournaments.create(TESTER, { command: 'create', summary: 'Created', tournament: other });
  const { text } = await site.director.submit(PAGE, 'everyone', { slug: 'test-open' });
  expect(text).toContain('Other events here hold it too: Other Open');
  expect(tracesOf(site, [...DETAILS, 'p7@example.org', NAMES[1]])).toEqual([NAMES[1]]);
});
