import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { follow, openRoom, press, scrollsSideways, sees, typeResult } from './room.ts';

const names = (count: number) =>
  Array.from({ length: count }, (_, index) => `Invented ${String.fromCharCode(65 + index).repeat(3)}`);

async function playRound(director: Page, results: string[]) {
  for (const keys of results) {
    await follow(director, /^Enter result/);
    await typeResult(director, keys);
    await sees(director, /Time called|Draw between|Solo by/i, '.notice');
  }
}

test('a 23-player event runs from the first start to a champion', async () => {
  const { director, phone } = await openRoom();
  await director.getByLabel('Name', { exact: true }).fill('Lakeside Open');
  await press(director, 'Create the tournament');
  await director.getByLabel('Names, one on each line').fill(names(23).join('\n'));
  await press(director, 'Register them');
  await sees(director, '23 registered');

  const satOut: string[] = [];
  for (const round of [1, 2]) {
    await follow(director, 'Today');
    await follow(director, `Roll call for round ${round}`);
    await press(director, 'Everyone is here');
    await sees(director, '3 boards and 2 left over', '#headcount');
    await press(director, /2 players sit out/);
    await press(director, 'Release the boards');
    const call = await phone();
    await call.goto(`/t/lakeside-open/rounds/${round}`);
    satOut.push(
      ...(/Sitting out: (.*)/.exec(await call.locator('main').innerText())?.[1]?.split(' and ') ?? []),
    );
    await playRound(director, [
      `1907 ${round} ${13 - round} 5 0 3 3 10t`,
      '1908 4 6 7 1 4 9 3d',
      '1909 0 0 18 5 2 4 5',
    ]);
  }
  expect(new Set(satOut).size).toBe(4);

  await follow(director, 'Correct: Board 2-3');
  await director.getByLabel('France’s centres, row 1').fill('16');
  await director.getByLabel('Germany’s centres, row 1').fill('7');
  await director.getByLabel('Time called').check();
  await sees(director, '73.14', '#preview');
  await press(director, /^Save$/);
  await sees(director, 'Corrected', '.notice');

  await follow(director, 'Settings');
  await director.getByLabel('Top board', { exact: true }).selectOption('1');
  await press(director, 'Save the rules');
  await follow(director, 'Top board');
  await press(director, 'Add round 3');
  await follow(director, 'Top board');
  await press(director, /^Declines/);
  await press(director, 'Confirm the seeds');

  await press(director, /^Behind/);
  await press(director, 'Undo the last step');
  for (let joined = 1; joined < 7; joined++) await press(director, /^At the front/);
  const line = await director.locator('ol.line .who').allInnerTexts();
  expect(line.map((text) => text.at(-1))).toEqual(['1', '2', '3', '4', '5', '6', '7']);
  for (const power of ['France', 'Germany', 'Turkey', 'England', 'Russia', 'Italy', 'Austria'])
    await press(director, power);
  await follow(director, 'Review and release round 3');
  await press(director, 'Release the boards');
  await playRound(director, ['1908 0 12 5 0 2 3 12t']);

  // England and Turkey tie on 12, and England picked later.
  const champion = line[3]?.split('\n')[0] ?? '';
  const player = await phone();
  await player.goto('/t/lakeside-open');
  await sees(player, champion, '.champion');
  await follow(player, 'Standings');
  await sees(player, new RegExp(`^1\\s+${champion} won the top board`), '.standings tbody tr');
  expect(await scrollsSideways(player)).toBe(false);
  await follow(player, 'Final');
  await sees(player, 'England, wins the tie, for picking later');
});

test('21 new players have a board call after four forms', async () => {
  const { director, phone } = await openRoom();
  let submissions = 0;
  director.on('request', (request) => {
    if (request.method() === 'POST' && request.isNavigationRequest()) submissions++;
  });
  await director.getByLabel('Name', { exact: true }).fill('Quick Start');
  await press(director, 'Create the tournament');
  await director.getByLabel('Names, one on each line').fill(['Łukasz Żółć', ...names(20)].join('\n'));
  await director.getByLabel('They are here').check();
  await press(director, 'Register them');
  await follow(director, 'Roll call for round 1');
  await press(director, /^3 full boards/);
  await press(director, 'Release the boards');
  expect(submissions).toBe(4);

  const player = await phone();
  await player.goto('/t/quick-start');
  await follow(player, 'Find my board');
  await player.getByLabel('Find a name').fill('lukasz');
  expect(await player.locator('.rows li:visible').allInnerTexts()).toEqual([
    expect.stringContaining('Łukasz Żółć'),
  ]);
});
