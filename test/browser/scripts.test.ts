import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const ASSETS = new URL('../../dist/assets/', import.meta.url);

// Chromium cannot be made to forget this, and in Safari before 16.4 it stops the whole script.
test.each(readdirSync(ASSETS).filter((name) => name.endsWith('.js')))(
  '%s has no pattern that looks behind',
  (name) => {
    expect(readFileSync(new URL(name, ASSETS), 'utf8').match(/.{0,30}\(\?<[=!].{0,30}/g)).toBeNull();
  },
);
