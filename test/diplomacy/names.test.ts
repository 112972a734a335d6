import { expect, it } from 'vitest';
import { foldName, slugify } from '../../diplomacy/names.ts';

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
