import { expect, test } from 'vitest';
import { boardPlayers } from '../../tournament/board.ts';
import { aTournament, ids } from '../builders.ts';
import { openSite } from '../site.ts';
import { called } from '../tournament/seating/drafting.ts';

const PLAYERS = [
  { name: 'Ada Okoro', note: 'Owes a badge', paid: true },
  'Adam Berg',
  'Bo Haddad',
  { name: 'Cy Gone', status: 'withdrawn' },
];

async function calling(tournament) {
  const site = await openSite(tournament);
  return {
    ...site,
    roll: `${site.desk}/rounds/1/roll-call`,
    round: async () => (await site.stored()).rounds[0],
  };
}

test('a name checks in its one match, and any other is answered with what to do', async () => {
  const { director, roll, round } = await calling(aTournament({ players: PLAYERS }));
  const typing = async (name) => (await director.submit(roll, 'check-in', { name })).text;
  expect(await typing('ada')).toContain('“ada” matches Ada Okoro and Adam Berg');
  expect(await typing('zed')).toContain('No name matches “zed”');
  expect(await typing('cy')).toContain('Cy Gone has withdrawn');
  expect(await typing('oko')).toMatch(/Checked in Ada Okoro.*Your note: Owes a badge/);
  await director.submit(roll, 'roll-call', { 'answer.p3': 'standby' });
  expect(await typing('bo')).toContain('already has Bo Haddad as on standby');
  expect(Object.fromEntries((await round()).attendance)).toEqual({ p1: 'playing', p3: 'standby' });
  const listed = async (show) =>
    [...(await director.fetch(`${roll}?show=${show}`)).html.matchAll(/data-on-roll="([^"]+)">/g)].map(
      ([, name]) => name,
    );
  expect(await Promise.all(['absent', 'standby', 'unpaid'].map(listed))).toEqual([
    ['Adam Berg'],
    ['Bo Haddad'],
    ['Adam Berg', 'Bo Haddad'],
  ]);
});

test('an assistant checks in, undoes it and registers a walk-in, and sees no note or fee', async () => {
  const { assistant, roll, round, stored } = await calling(aTournament({ players: PLAYERS }));
  const helper = await assistant();
  const page = await helper.submit(roll, 'check-in', { name: 'oko' });
  expect(page.text).not.toMatch(/badge|paid/i);
  await helper.submit(page.path, 'roll-call-notice', {
    'answer.p1': /name="answer.p1" value="(\w+)" data-in-place>Undo/.exec(page.html)[1],
  });
  await helper.submit(roll, 'check-in', { name: 'Zed New', register: 'yes' });
  expect([...(await round()).attendance.keys()]).toEqual(['p5']);
  expect((await helper.submit(roll, 'roll-call', { paid: 'p2' })).status).toBe(403);
  expect((await stored()).players[1].paid).toBe(false);
});

test('phones check in only during the roll call, and not once the director has stopped them', async () => {
  const { director, anyone, link, roll, round } = await calling(aTournament());
  const own = await link('player', 'p1');
  expect((await anyone.fetch(own)).text).toContain('The roll call has not begun');
  await director.submit(roll, 'phones', { open: 'yes' });
  const [early, late] = [await anyone.open(own, 'check-in'), await anyone.open(own, 'check-in')];
  await early({ answer: 'standby' });
  await director.submit(roll, 'phones');
  expect((await late({ answer: 'playing' })).text).toContain('Check-in for that round is not open');
  expect([...(await round()).attendance]).toEqual([['p1', 'standby']]);
});

test('those who offered are proposed first, other names can be chosen, and they last through another seating', async () => {
  const { director, desk, roll, round } = await calling(aTournament({ players: 16, rounds: [called(16)] }));
  const offered = await director.submit(roll, 'roll-call', { 'offer.p2': 'sit-out' });
  expect(offered.text).toContain('Sitting out: Player 2 (offered) and Player 16.');
  const choosing = (first, second) =>
    director.submit(`${roll}?change=sit-out`, 'roll-call', {
      way: 'sit-out',
      'who.sit-out.0': first,
      'who.sit-out.1': second,
    });
  expect((await choosing('p5', 'p5')).text).toContain('Player 5 is chosen twice');
  await choosing('p5', 'p9');
  await director.submit(`${desk}/rounds/1`, 'redraw');
  const seated = (await round()).boards.flatMap(boardPlayers);
  expect(ids(1, 16).filter((id) => !seated.includes(id))).toEqual(['p5', 'p9']);
});
