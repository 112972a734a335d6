import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { aTournament } from '../builders.ts';
import { folderWith } from '../product.ts';
import { openRoom, press, scrollsSideways, sees } from './room.ts';

test('a director corrects a sheet’s encoding, answers who is who, imports it and takes it out again', async () => {
  const { director } = await openRoom(
    folderWith(aTournament({ players: [{ name: 'Ada Invented', email: 'ada@example.org' }] })),
  );
  const sheet =
    'Name;E-mail;Have you paid?;Shirt\n\xa3ukasz Madeup;;cash;M\nAda Invented;ada@example.net;no;S';
  await director.setViewportSize({ width: 360, height: 740 });
  await director.goto('/director/t/test-open/files');
  await director
    .getByLabel('A file')
    .setInputFiles({ name: 'entries.csv', mimeType: 'text/csv', buffer: Buffer.from(sheet, 'latin1') });
  await press(director, 'Read it');
  await sees(director, '1 new player and 1 changed player');
  expect(await scrollsSideways(director)).toBe(false);

  await director.getByLabel('choose another encoding').selectOption('windows-1250');
  await sees(director, 'Łukasz Madeup', '#understood');
  await director.getByLabel('Someone else').check();
  await sees(director, '2 new players');
  expect(await director.evaluate('document.activeElement.value')).toBe('new');
  await press(director, 'Import');
  await sees(director, 'Imported a sheet with 2 new players');

  await director.goto('/director/t/test-open/files');
  await director.getByLabel('What separates').selectOption('semicolon');
  const download = director.waitForEvent('download');
  await director.getByRole('button', { name: 'Players, as CSV' }).click();
  expect(await readFile(await (await download).path(), 'utf8')).toContain('Łukasz Madeup;;;;yes;;registered');
});
