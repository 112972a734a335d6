import { expect, test } from 'vitest';
import { aTournament } from '../builders.ts';
import { folderWith } from '../product.ts';
import { follow, openRoom, press, scrollsSideways, sees } from './room.ts';

test('a scanned code turns the line green, the manual opens at its section, and the director quits', async () => {
  const room = await openRoom(folderWith(aTournament()));
  const { director } = room;
  await director.goto('/director/t/test-open');
  await follow(director, 'Ready for the day?');
  await sees(director, 'Not tried yet', '#trial-phone');
  const phone = await room.phone();
  await phone.goto(new URL(await director.locator('#trial-phone > a').getAttribute('href')).pathname);
  await sees(director, 'A phone has reached this laptop', '#trial-phone');
  await sees(director, 'time and zone agree', '#trial-clock');

  const [manual] = await Promise.all([director.waitForEvent('popup'), director.getByText('Help').click()]);
  await sees(manual, 'Ready for the day?', 'article h1');
  for (const page of ['download', 'proxies', 'performance']) {
    await phone.goto(`/manual/${page}`);
    const unloaded = await phone.evaluate(
      () => [...document.images].filter((image) => !image.naturalWidth).length,
    );
    expect([page, unloaded, await scrollsSideways(phone)]).toEqual([page, 0, false]);
  }

  await follow(director, 'Quit Topboard');
  await press(director, 'Quit Topboard');
  await sees(director, 'Topboard has stopped');
  const answer = () => fetch(room.origin.replace('topboard.lan', '127.0.0.1')).catch(() => 'none');
  await expect.poll(answer, { timeout: 20_000 }).toBe('none');
});
