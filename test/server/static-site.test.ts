import { posix } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { aBoard, aTournament } from '../builders.ts';
import { openSite } from '../site.ts';

test.each([
  ["King's Table", 'kings-table'],
  ['A&B <"=`> #1', 'a-b-1'],
  ['5% &#x27; (a*)!', '5-x27-a'],
])('a board named %s is published, and its links lead to it', async (name, stem) => {
  const { director, anyone, desk, link } = await openSite(
    aTournament({ rounds: [{ boards: [aBoard({ id: 'b1', name })] }] }),
  );
  await anyone.submit(await link('recorder', 'b1'), 'orders', { adjudicate: 'yes' });
  const files = unzipSync((await director.fetch(`${desk}/files/site`)).bytes);
  const targets = Object.entries(files)
    .filter(([file]) => file.endsWith('.html'))
    .flatMap(([file, bytes]) =>
      [...strFromU8(bytes).matchAll(/href="([^"#]+)/g)].map(([, to = '']) =>
        posix.join(posix.dirname(file), to),
      ),
    );
  expect(targets).toEqual(expect.arrayContaining([`boards/${stem}.html`, `boards/${stem}/game/1.html`]));
  expect(targets.filter((target) => !(target in files))).toEqual([]);
});
