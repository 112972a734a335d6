// The recorder loses no order.
import { describe, expect, test } from 'vitest';
import { formsOn } from '../../bench/forms.ts';
import { readGame } from '../../db/games.ts';
import { aBoard, aTournament } from '../builders.ts';
import { english } from '../english.ts';
import { openSite } from '../site.ts';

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
  expect(english(ruling.outcome).filter((line) => line.startsWith('France'))).toHaveLength(3);
  expect(Math.abs(new Date(ruling.givenAt).getTime() - Date.now())).toBeLessThan(120_000);
  expect(page.text).toContain('a par to burgandy');
});

describe('on a French board', () => {
  const setLanguage = (game, language) =>
    game.director.submit(`${game.desk}/boards/b1/settings`, 'edit', { language });
  const readings = async (game) => (await readGame(game.store, 'test-open', 'b1'))[0].read;

  test('orders are read and shown in French, and a later change of language alters none that were played', async () => {
    const game = await openGame();
    await setLanguage(game, 'fr');
    const page = await game.send({ 'orders.england': 'Liverpool en Gal\nLondres vers la Manche' });
    expect(page.text).toMatch(/orders are written in French.*A Lvp - PdG.*F Lon - Man/);
    expect(page.html).toContain('>Bou</text>');
    await game.send({ adjudicate: 'yes' });
    await setLanguage(game, 'en');
    expect(await readings(game)).toEqual({ england: ['A lvp - wal', 'F lon - eng'] });
    expect((await game.anyone.fetch(`${game.site}/boards/1-1/game/1`)).text).toContain('A Lvp - Wal moved');
  });

  test('a page from before the change of language does not adjudicate unseen', async () => {
    const game = await openGame();
    const before = await game.anyone.open(game.path, 'orders');
    await setLanguage(game, 'fr');
    const page = await before({ 'orders.england': 'A Lvp - Gal', adjudicate: 'yes' });
    expect(page.text).toMatch(/changed the language/);
    expect([boxes(page).get('phase'), boxes(page).get('orders.england')]).toEqual(['S1901M', 'A Lvp - Gal']);
    await game.anyone.post(game.path, new URLSearchParams([...boxes(page), ['adjudicate', 'yes']]));
    expect(await readings(game)).toEqual({ england: ['A lvp - wal'] });
  });

  test('the position is corrected in French', async () => {
    const game = await openGame();
    await setLanguage(game, 'fr');
    await game.anyone.submit(game.path, 'position', { 'units.austria': 'A Gal, flotte en mer Égée' });
    const [{ units }] = await readGame(game.store, 'test-open', 'b1');
    expect([units.austria, units.russia]).toEqual([
      ['F aeg', 'A gal'],
      ['A mos', 'F sev', 'F stp/sc', 'A war'],
    ]);
  });
});

test('the rulings desk reads the language that is chosen, and refuses one that it does not know', async () => {
  const { director, desk } = await openGame();
  const rule = (language) =>
    director.submit(`${desk}/rulings`, 'rule', { language, 'orders.england': 'A Lon en Gal' });
  expect((await rule('fr')).text).toMatch(/Rulings given.*England: A Lon - PdG: moved/);
  expect((await rule('xx')).text).toContain('That is not one of the choices');
});
