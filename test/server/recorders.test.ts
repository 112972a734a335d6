// The recorder loses no order.
import { expect, test } from 'vitest';
import { readGame } from '../../db/games.ts';
import { aBoard, aTournament } from '../builders.ts';
import { formsOn, openSite } from '../site.ts';

async function openGame(rules = {}) {
  const site = await openSite(aTournament({ rounds: [{ boards: [aBoard()] }], rules }));
  const path = await site.link('recorder', 'b1');
  return Object.assign(site, {
    path,
    send: (fields) => site.anyone.submit(path, 'orders', fields),
    saved: async () => (await readGame(site.store, 'test-open', 'b1')).at(-1).orders,
  });
}

const boxes = ({ html }) => formsOn(html).find(({ key }) => key === 'orders').fields;

test('two recorders keep each other’s powers, and neither overwrites the other unseen', async () => {
  const game = await openGame();
  const [second, third] = [
    await game.anyone.open(game.path, 'orders'),
    await game.anyone.open(game.path, 'orders'),
  ];
  await game.send({ 'orders.france': 'A Par - Bur' });
  await second({ 'orders.italy': 'A Ven H' });
  const clash = await third({ 'orders.france': 'A Par - Pic' });
  expect(clash.text).toContain('Saved from another phone: A Par - Bur');
  expect(await game.saved()).toEqual({ france: ['A Par - Bur'], italy: ['A Ven H'] });
  await game.anyone.post(game.path, boxes(clash));
  expect(await game.saved()).toEqual({ france: ['A Par - Pic'], italy: ['A Ven H'] });
});

test('orders for a phase that has been played are shown apart, and never in the next one’s boxes', async () => {
  const game = await openGame();
  const behind = await game.anyone.open(game.path, 'orders');
  await game.send({ adjudicate: 'yes' });
  const page = await behind({ 'orders.france': 'A Par - Bur' });
  expect([boxes(page).get('phase'), boxes(page).get('orders.france')]).toEqual(['F1901M', '']);
  expect(page.text).toMatch(/they were not saved.*France A Par - Bur/);
});

test('going back after a correction does what its prompt says', async () => {
  const game = await openGame();
  await game.send({ adjudicate: 'yes' });
  const corrected = await game.anyone.submit(game.path, 'position', { year: 1903 });
  expect(corrected.html).toContain(
    'Take back the position that was set by hand? The game returns to Fall 1901',
  );
  const back = await game.anyone.submit(game.path, 'back', { phase: boxes(corrected).get('phase') });
  expect(boxes(back).get('phase')).toBe('F1901M');
});

test('going back leaves a finished board’s result until the director decides', async () => {
  const game = await openGame({ trustsReports: true, lastYear: 1901 });
  const result = async () => (await game.stored()).rounds[0].boards[0].result;
  await game.send({ adjudicate: 'yes' });
  await game.send({ adjudicate: 'yes' });
  await game.anyone.submit(game.path, 'back', { phase: 'S1902M' });
  expect((await result()).ending).toEqual({ type: 'time' });
  await game.director.submit(`${game.desk}/inbox`, 'taken-back-b1', { withdraw: 'yes' });
  expect(await result()).toMatchObject({ centres: {}, ending: null });
});

test('a ruling keeps the units that were not listed, the words as written, the repair and the time', async () => {
  const { director, desk, stored } = await openGame();
  const page = await director.submit(`${desk}/rulings`, 'rule', {
    'orders.france': 'a par to burgandy\nA Mar S Par-Bur',
    'units.france': 'A Pic',
    'orders.germany': 'A Mun - Bur',
  });
  const [ruling] = (await stored()).rulings;
  expect(ruling.written[0]).toEqual({
    power: 'france',
    text: 'a par to burgandy',
    repairedTo: expect.stringContaining('Bur'),
  });
  expect(ruling.outcome.filter((line) => line.startsWith('France'))).toHaveLength(3);
  expect(Math.abs(new Date(ruling.givenAt).getTime() - Date.now())).toBeLessThan(120_000);
  expect(page.text).toContain('a par to burgandy');
});
