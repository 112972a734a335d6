import { expect, test } from 'vitest';
import { parseLogo } from '../../formats/logo.ts';

/** Only as much of a JPEG as gives its kind and its size. */
function jpeg(frameMarker: number, pixels: number) {
  const bytes = Buffer.alloc(40);
  for (const [index, word] of [0xffd8, frameMarker, 36].entries()) bytes.writeUInt16BE(word, 2 * index);
  bytes.writeUInt16BE(pixels, 7);
  return bytes;
}

test.each([
  ['an ordinary JPEG', jpeg(0xffc0, 4000), undefined],
  ['a progressive JPEG', jpeg(0xffc2, 100), undefined],
  ['a huge JPEG', jpeg(0xffc0, 4001), 'logo-too-big'],
  ['a lossless JPEG, which a PDF cannot hold', jpeg(0xffc3, 100), 'not-a-picture'],
  ['an arithmetic-coded JPEG, which a PDF cannot hold', jpeg(0xffc9, 100), 'not-a-picture'],
])('%s', (_, bytes, code) => {
  expect(parseLogo(bytes).problem?.code).toBe(code);
});
