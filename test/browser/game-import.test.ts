import { expect, test } from 'vitest';
import { inventGame } from '../adjudicator/games.ts';
import { aBoard, aTournament } from '../builders.ts';
import { pageOf } from '../formats/saved-games.ts';
import { folderWith } from '../product.ts';
import { openRoom, press, scrollsSideways, sees } from './room.ts';

test('a director gives a game’s pages, two together and then the next', async () => {
  const { director } = await openRoom(
    folderWith(aTournament({ rounds: [{ boards: [aBoard({ id: 'b1' })] }] })),
  );
  const pages = inventGame(3, { years: 1 })
    .reports.filter(({ phase }) => phase.kind !== 'retreats')
    .map((report) => ({
      name: `${report.phase.season}.html`,
      mimeType: 'text/html',
      buffer: Buffer.from(pageOf(report)),
    }));
  const give = async (files: typeof pages) => {
    await director.getByLabel('The game’s files').setInputFiles(files);
    await press(director, 'Read it');
  };
  await director.setViewportSize({ width: 360, height: 740 });
  await director.goto('/director/t/test-open/boards/b1/game');
  await give(pages.slice(0, 2));
  await sees(director, '2 phases played, with Winter 1901 next');
  expect(await scrollsSideways(director)).toBe(false);
  await press(director, 'Store this game');
  await give(pages.slice(2));
  await press(director, 'Add it to the record');
  await sees(director, 'Before Spring 1902');
});
