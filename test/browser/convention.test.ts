import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { aTournament } from '../builders.ts';
import { readPdf } from '../print/reading.ts';
import { folderWith } from '../product.ts';
import { follow, openRoom, press, sees, typeResult } from './room.ts';

const DESK = '/director/t/test-open';

async function directorOf(players: number) {
  return (await openRoom(folderWith(aTournament({ players })))).director;
}

async function seatEveryone(director: Page) {
  await director.goto(`${DESK}/rounds/1/roll-call`);
  await press(director, 'Everyone is here');
  await press(director, /^\d (full )?boards?/);
  await press(director, 'Release the boards');
}

async function chooseVariant(director: Page, name: string) {
  await director.goto(`${DESK}/variants`);
  await director.getByLabel(name).check();
  await press(director, 'Use this variant');
}

async function printed(director: Page, document: string) {
  const bytes = await director.evaluate(
    async (address) => [...new Uint8Array(await (await fetch(address)).arrayBuffer())],
    `${DESK}/print/${document}?round=1`,
  );
  return (await readPdf(new Uint8Array(bytes))).join(' ');
}

test('a team round, from roll call to the printed standings', async () => {
  const director = await directorOf(14);
  await director.goto(`${DESK}/team-list`);
  for (const [name, members] of [
    ['Northerners', [1, 2]],
    ['Southerners', [3, 4]],
  ] as const) {
    await director.getByLabel('Name', { exact: true }).fill(name);
    for (const member of members) await director.getByLabel(`Player ${member}`, { exact: true }).check();
    await press(director, 'Save the team');
  }
  await director.getByLabel('Round 1').check();
  await press(director, 'Save the team rules');
  await seatEveryone(director);
  for (const board of await director.locator('.cards article').allInnerTexts())
    expect(board.match(/Player [12]\b/g)).toHaveLength(1);
  for (let board = 0; board < 2; board++) {
    await follow(director, /^Enter result/);
    await typeResult(director, '1901 4 4 4 4 4 4 4t');
  }
  await director.goto('/t/test-open/teams');
  await sees(director, /1=\s+Northerners[\s\S]*28\.57/);
  expect(await printed(director, 'standings')).toContain('Northerners Player 1, Player 2 28.57');
});

test('a five-sided Known World board, from roll call to the printed sheet', async () => {
  const director = await directorOf(5);
  await chooseVariant(director, 'The Known World');
  await follow(director, 'Rules');
  expect(await director.getByLabel('Scoring system').locator('option').allInnerTexts()).not.toContain(
    'Carnage',
  );
  await sees(director, /Why \d+ systems cannot be used/);
  await seatEveryone(director);
  await follow(director, /^Enter result/);
  await typeResult(director, '1460 2 3 13 3 4');
  await sees(director, 'Solo by Europeans in 1460');
  expect(await printed(director, 'score-sheets')).toMatch(
    /1452 1454 1456.*Khanates.*25 at most.*Solo by Europeans/,
  );
});

test('an 1812 double win, from roll call to the printed sheet', async () => {
  const director = await directorOf(6);
  await chooseVariant(director, '1812 Overture');
  await follow(director, 'Rules');
  await director.getByLabel('A joint win’s value').fill('80%');
  await press(director, 'Save the rules');
  await seatEveryone(director);
  await sees(director, /Russia and (New Spain|Cherokee|Shawnee)/);
  await follow(director, /^Enter result/);
  await director.keyboard.type('1820 18 18 3 2 2 2');
  await director.getByLabel('Win that you confirm').check();
  for (const side of ['French Empire', 'United States'])
    await director.locator('.for-win').getByLabel(side).check();
  await press(director, /^Save$/);
  expect(await printed(director, 'score-sheets')).toMatch(
    /18 80 French Empire.*18 80 United States.*Austria and (New Spain|Cherokee|Shawnee)/,
  );
});
