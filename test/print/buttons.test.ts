import { expect, test } from 'vitest';
import { formsOn } from '../../bench/forms.ts';
import { recordResult, resultVersion } from '../../tournament/results/record.ts';
import { aBoard, aTournament, counts, ids } from '../builders.ts';
import { openSite } from '../site.ts';
import { printInThisThread } from './same-thread.ts';

const RESULT = {
  centres: { 1908: counts(6, 7, 5, 4, 4, 4, 4) },
  eliminated: {},
  ending: { type: 'time' },
} as const;

/** Counts are kept by content, so each test has its own. */
async function openEvent(
  players: number,
  boards = [aBoard(), aBoard({ id: 'b2', name: '1-2', players: ids(8, 14) })],
) {
  const site = await openSite(aTournament({ players, rules: { lastYear: 1908 }, rounds: [{ boards }] }));
  return { ...site, work: printInThisThread(), round: `${site.desk}/rounds/1` };
}

const pagesIn = ({ html }) => html.match(/\/Type \/Page\b/g)?.length;

test('the round’s page never waits for a count, and each count is what its button prints', async () => {
  const { director, round, work, run } = await openEvent(14);
  expect((await director.fetch(round)).html).toContain('data-uncounted');
  expect(work).not.toHaveBeenCalled();
  await director.fetch(`${round}?counted`);
  expect((await director.fetch(round)).text).toMatch(/round’s pack 6 pages .*order pads 28 pages/);
  expect(work).toHaveBeenCalledTimes(1);
  expect(pagesIn(await director.submit(round, 'print-round-pack', { document: 'round-pack' }))).toBe(6);

  await run((tournament) =>
    recordResult(tournament, { board: 'b1', version: resultVersion(aBoard()), result: RESULT }),
  );
  expect((await director.fetch(round)).text).toMatch(/round’s pack 6 pages .*order pads Counting/);
  expect((await director.fetch(`${round}?counted`)).text).toContain('order pads 14 pages');
  expect(pagesIn(await director.submit(round, 'print-order-pads', { document: 'order-pads' }))).toBe(14);
});

test('pages remember the options, even across a restart, and addresses do not', async () => {
  const site = await openEvent(15, [aBoard(RESULT), aBoard({ id: 'b2', name: '1-2', players: ids(8, 14) })]);
  const { director, desk, round } = site;
  const chosen = { paper: 'letter', sides: 'both', 'round-pack.pads': 'yes', 'order-pads.cover': 'no' };
  await director.submit(`${desk}/print`, 'print', { ...chosen, board: 'b2', document: 'ballots' });
  const { fields } = formsOn((await director.fetch(`${desk}/print`)).html).find(({ key }) => key === 'print');
  expect(Object.fromEntries(fields)).toMatchObject({ ...chosen, board: '' });

  // Six pages with empty backs, and the pads of the board still in play.
  expect((await director.fetch(`${round}?counted`)).text).toContain('with order pads 26 pages on 13 sheets');
  expect(pagesIn(await director.submit(round, 'print-round-pack', { document: 'round-pack' }))).toBe(26);
  expect(pagesIn(await director.fetch(`${desk}/print/round-pack?round=1`))).toBe(6 + 28);
  await site.restart();
  expect((await director.fetch(round)).text).toContain('with order pads');
});

test('one board is reprinted from the Print page, and from its own', async () => {
  const { director, desk, work } = await openEvent(16);
  const own = `${desk}/boards/b2/print`;
  expect((await director.fetch(`${own}?counted`)).text).toMatch(
    /pack 2 pages .*sheet 1 page .*pads 14 pages .*sign 3 pages/,
  );
  expect(pagesIn(await director.submit(own, 'print-score-sheets', { document: 'score-sheets' }))).toBe(1);
  const send = await director.open(`${desk}/print`, 'print');
  expect(pagesIn(await send({ board: 'b2', document: 'round-pack' }))).toBe(2);
  expect((await send({ board: 'b9', document: 'round-pack' })).text).toContain('no such board');

  await send({ 'badges.language': 'fr', _preview: 'yes' });
  expect(work.mock.lastCall[1].orders.map(({ document }) => document)).toEqual(['badges']);
});

test('blank pads are offered before the event, and to players, with their counts', async () => {
  const { director, anyone, desk, site, round } = await openEvent(17, []);
  for (const path of [`${desk}/ready`, round])
    expect((await director.fetch(`${path}?counted`)).text).toContain(
      'blank order pads for 17 players 34 pages',
    );
  expect(pagesIn(await director.submit(round, 'print-order-pads', { document: 'order-pads' }))).toBe(34);
  expect((await anyone.fetch(`${site}/paper?counted`)).text).toMatch(
    /Score sheets 1 page .*Order pads 2 pages/,
  );
});
