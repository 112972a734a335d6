import { expect, test } from 'vitest';
import { aBoard, aTournament, counts } from '../builders.ts';
import { folderWith } from '../product.ts';
import { follow, openRoom, scrollsSideways, sees } from './room.ts';

test('a print button gets its count, and a year’s owners are typed with one key each', async () => {
  const boards = [aBoard({ centres: { 1901: counts(4, 4, 5, 5, 4, 5, 4) } })];
  const room = await openRoom(folderWith(aTournament({ rules: { lastYear: 1908 }, rounds: [{ boards }] })));
  const { director } = room;
  await director.setViewportSize({ width: 1366, height: 768 });
  await director.goto('/director/t/test-open/rounds/1');
  await sees(director, /Print the round’s pack\s+4 pages/);

  await director.goto('/director/t/test-open/boards/b1');
  await follow(director, 'Centres');
  await director.waitForSelector('.owner-boxes input:focus');
  const save = await director.getByRole('button', { name: 'Save' }).boundingBox();
  expect(save.y + save.height).toBeLessThan(768);
  // The home centres are unchanged, and a slip of the finger moves nothing.
  await director.keyboard.type(`${' '.repeat(22)}-txg-gefraf-i`);
  await sees(director, /^(?!.* of )/s, '#tally');
  await Promise.all([director.waitForEvent('load'), director.keyboard.press('Enter')]);
  await sees(director, 'Entered who owned each centre');

  const phone = await room.phone();
  await phone.goto('/t/test-open/boards/1-1');
  expect(await phone.locator('#map > svg').getAttribute('aria-label')).toContain('France: 5 centres');
  expect(await scrollsSideways(phone)).toBe(false);
});
