import { readdirSync, readFileSync } from 'node:fs';
import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { journalSubject } from '../../db/journal.ts';
import { accept } from '../../diplomacy/problem.ts';
import { parseLogo } from '../../formats/logo.ts';
import { fitLogo } from '../../print/logo.ts';
import { printSources } from '../../server/printing/print-sources.ts';
import { viewOf } from '../../tournament/views/view.ts';
import { say } from '../../words/message.ts';
import { aTournament } from '../builders.ts';
import { openSite } from '../site.ts';

/** Each is 32 by 16: red on the left, and clear or white on the right. */
const FOLDER = 'test/print/logos';
const sample = (name: string) => readFileSync(`${FOLDER}/${name}`);

function fitted(bytes: Buffer) {
  expect(parseLogo(bytes).ok).toBe(true);
  return Buffer.from(fitLogo(bytes.toString('base64'))?.paper ?? '', 'base64');
}

const plainJpeg = sample('progressive.jpg');

test.each([
  ...readdirSync(FOLDER).map((name) => [name, sample(name)] as const),
  ['a PNG with bytes after its end', Buffer.concat([sample('palette-4-bit.png'), Buffer.from('more')])],
  ['a JPEG with no end marker', plainJpeg.subarray(0, -2)],
  ['a JPEG with padding', Buffer.concat([Buffer.from('ffd8ffff', 'hex'), plainJpeg.subarray(2)])],
])('%s keeps its colours', (_, bytes) => {
  const plain = fitted(bytes);
  const { data, width, height } = plain[0] === 0xff ? jpeg.decode(plain) : PNG.sync.read(plain);
  const colourAt = (x: number) => [...data.subarray(4 * x, 4 * x + 4)].map((level) => Math.round(level / 51));
  expect([width, height, colourAt(4), colourAt(28)]).toEqual([32, 16, [5, 0, 0, 5], [5, 5, 5, 5]]);
});

test('a JPEG keeps the note of which way up it is', () => {
  const exif = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');
  expect(fitted(Buffer.concat([plainJpeg.subarray(0, 2), exif, plainJpeg.subarray(2)])).includes(exif)).toBe(
    true,
  );
});

async function withStoredLogo(bytes: Buffer) {
  const site = await openSite(aTournament());
  const step = { command: 'set-logo', summary: say('Set the logo'), value: [bytes.toString('base64')] };
  await site.store.logos.write(journalSubject('test-open', 'logo'), { actor: 'test' }, () => accept(step));
  return site;
}

test('a large logo that is stored already is made small for paper, previews and the command', async () => {
  const { director, desk, store, stored } = await withStoredLogo(
    PNG.sync.write(new PNG({ width: 4000, height: 330 })),
  );
  const widthOf = (base64 = '') => PNG.sync.read(Buffer.from(base64, 'base64')).width;
  expect((await director.fetch(`${desk}/print/poster`)).html).toContain('/Width 2000');
  expect(widthOf(/<image [^>]*base64,([^"]+)/.exec((await director.fetch(`${desk}/print`)).html)?.[1])).toBe(
    381,
  );
  const { logo } = await printSources(store, viewOf(await stored(), { role: 'director' }), null);
  expect(widthOf(logo ?? '')).toBe(2000);
});

test('a damaged logo is refused, and one that is stored already stops no document', async () => {
  const damaged = sample('alpha-16-bit.png').fill(7, 45, 60);
  const { director, desk } = await withStoredLogo(damaged);
  expect((await director.fetch(`${desk}/print/poster`)).html).toMatch(/^%PDF/);
  expect((await director.fetch(`${desk}/print`)).text).toMatch(/left off every document.*Remove the logo/);
  expect(
    (await director.submit(`${desk}/print`, 'logo', { file: new File([damaged], 'logo.png') })).text,
  ).toContain('damaged and cannot be printed');
});
