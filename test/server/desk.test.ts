// What the director's pages say, so that nothing has to be guessed.
import { expect, test } from 'vitest';
import { aBoard, aTournament } from '../builders.ts';
import { openSite, resultFields } from '../site.ts';

const FINAL = [0, 12, 5, 0, 2, 3, 12];
const inPlay = () => aTournament({ players: 8, rounds: [{ boards: [aBoard()] }] });

async function played(rules = {}) {
  const site = await openSite(aTournament({ players: 8, rules, rounds: [{ boards: [aBoard()] }] }));
  await site.director.submit(`${site.desk}/boards/b1`, 'result', {
    ...resultFields(1907, FINAL),
    ending: 'time',
  });
  return site;
}

test('a name pasted twice is registered once, with a warning', async () => {
  const { director, desk, stored } = await openSite(aTournament({ players: 0 }));
  const page = await director.submit(`${desk}/players`, 'paste', {
    names: 'José García\nAnn Lee\njose garcia',
  });
  expect(page.text).toContain('Row 3: José García is listed again');
  expect((await stored()).players).toHaveLength(2);
});

test('a notice’s Undo returns to the page of the change, and to no page but ours', async () => {
  const { director, desk, stored } = await openSite(inPlay());
  for (const [changes, title] of [
    [{}, '<title>Players'],
    [{ back: '//elsewhere.invalid/page' }, '<title>History'],
  ]) {
    const { path } = await director.submit(`${desk}/players`, 'add', { name: 'Ann Lee' });
    const revision = /name="revision" value="(\d+)"/.exec((await director.fetch(path)).html)?.[1];
    const undone = await director.submit(path, 'undo-notice', { revision, ...changes });
    expect(undone.html).toContain(title);
    expect((await stored()).players).toHaveLength(8);
  }
});

test('a year of elimination is not claimed where only the final counts show it', async () => {
  const { anyone, site } = await played();
  expect((await anyone.fetch(`${site}/boards/1-1`)).text).toContain('Austria, out by 1907');
});

test('the standings mark a penalty', async () => {
  const { director, anyone, desk, site } = await played();
  await director.submit(`${desk}/adjustments`, 'adjust', { player: 'p2', points: -5, reason: 'Late' });
  expect((await anyone.fetch(`${site}/standings`)).text).toContain('penalty of 5');
});

test('Today keeps a hidden champion for the ceremony, which offers itself to the projector', async () => {
  const { director, anyone, desk, site } = await played({ secrecy: 'hidden' });
  const today = await director.fetch(desk);
  expect(today.text).toContain('Start the ceremony');
  expect(today.text).not.toContain('Champion');
  expect((await director.submit(`${desk}/ceremony`, 'project')).text).not.toContain('No projector');
  expect((await anyone.fetch(`${site}/screens/main`)).text).toContain('Awards');
  await director.submit(`${desk}/ceremony`, 'finish');
  expect((await director.fetch(desk)).text).toMatch(/Champion.*lock the tournament/);
});

test('each backup is listed with the last change that it holds', async () => {
  const { director, desk } = await openSite(inPlay());
  for (const name of ['Ann Lee', 'Bo Berg']) {
    await director.submit(`${desk}/players`, 'add', { name });
    await director.submit('/director/backups', 'make');
  }
  expect((await director.fetch('/director/backups')).text).toMatch(/Registered Bo Berg.*Registered Ann Lee/);
});

test('a draft board’s link says that it is too early', async () => {
  const { anyone, link } = await openSite(
    aTournament({ players: 7, rounds: [{ state: 'draft', boards: [aBoard()] }] }),
  );
  expect((await anyone.fetch(await link('table', 'b1'))).text).toContain('has not been released yet');
});
