import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const ASSETS = new URL('../../dist/languages/', import.meta.url);

const SCRIPTS = readdirSync(ASSETS).filter((name) => name.endsWith('.js'));

test('each script is built for each language', () => {
  expect(SCRIPTS).toEqual(expect.arrayContaining(['site.js', 'site.fr.js', 'recorder.js', 'recorder.fr.js']));
});

// Chromium cannot be made to forget this, and in Safari before 16.4 it stops the whole script.
test.each(SCRIPTS)('%s has no pattern that looks behind', (name) => {
  expect(readFileSync(new URL(name, ASSETS), 'utf8').match(/.{0,30}\(\?<[=!].{0,30}/g)).toBeNull();
});
