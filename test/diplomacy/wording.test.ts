import { expect, it } from 'vitest';
import { foldName, formatList, formatNumber, formatOrdinal, slugify } from '../../diplomacy/names.ts';

it.each([
  ['Łukasz', 'lukasz'],
  ['Søren', 'soren'],
  ['Preuß', 'preuss'],
  ['PREUẞ', 'preuss'],
  ['  Zoë   O’Brien-Núñez ', 'zoe obrien nunez'],
  ['İpek Yıldız', 'ipek yildiz'],
  ['Νίκος', 'νικοσ'],
  ['山田 太郎', '山田 太郎'],
])('folds %s to %s', (name, folded) => {
  expect(foldName(name)).toBe(folded);
});

it.each([
  ['Coupe d’Été 2027!', 'coupe-dete-2027'],
  ['東京', ''],
])('makes of %s the slug “%s”', (name, slug) => {
  expect(slugify(name)).toBe(slug);
});

it('writes ordinals', () => {
  expect([1, 2, 3, 4, 11, 12, 21, 113].map(formatOrdinal).join(' ')).toBe(
    '1st 2nd 3rd 4th 11th 12th 21st 113th',
  );
});

it('writes numbers without trailing zeros or a negative zero', () => {
  expect([100, 44.17177, 0.5, -0.0001].map((value) => formatNumber(value))).toEqual([
    '100',
    '44.172',
    '0.5',
    '0',
  ]);
});

it('writes lists', () => {
  expect([[], ['A'], ['A', 'B', 'C']].map((items) => formatList(items))).toEqual(['', 'A', 'A, B and C']);
});
