import { expect, test } from 'vitest';
import { folderWith } from '../product.ts';
import { event } from '../web-home/installations.ts';
import { follow, openRoom, phoneFor, press, sees } from './room.ts';

test('two directors link by their pages, a phone checks in at the home, and each is told when the other goes', async () => {
  const [home, laptop] = [await openRoom(), await openRoom(folderWith(event()))];
  await follow(home.director, 'Web home');
  await press(home.director, 'Make a code');
  const code = await home.director.locator('.notice strong').last().innerText();
  await laptop.director.goto('/director/t/test-open/settings');
  await follow(laptop.director, 'Web home');
  await sees(laptop.director, 'can read everything');
  await laptop.director
    .getByLabel('The web home’s address')
    .fill(home.origin.replace('topboard.lan', '127.0.0.1'));
  await laptop.director.getByLabel('The code from its director').fill(code);
  await press(laptop.director, 'Link this tournament');
  await sees(laptop.director, 'The web home is up to date');

  const phone = await phoneFor(home, 'players/p1');
  await press(phone, 'Check in');
  await sees(phone, 'You are playing.');
  expect(await home.director.getByRole('button', { name: /^Save/ }).first().isDisabled()).toBe(true);

  await laptop.director.goto('/director/t/test-open/players');
  await home.stop();
  await sees(laptop.director, 'The web home is not up to date');
  await home.start();
  await sees(laptop.director, 'The web home is up to date');
  await laptop.stop();
  await sees(phone, 'The director’s laptop is away');
});
