import { describe, expect, it } from 'vitest';
import { NO_RESULT } from '../../diplomacy/result.ts';
import { checkResult } from '../../diplomacy/result-check.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import { counts } from '../builders.ts';
import { english } from '../english.ts';

const OPEN = counts(4, 6, 7, 3, 2, 5, 7);
const ITALY_OUT = counts(4, 6, 7, 5, 0, 5, 7);
const SOLO = counts(1, 2, 3, 4, 5, 1, 18);

function check(centres, parts = {}) {
  return checkResult({ ...NO_RESULT, centres, ...parts }, STANDARD);
}

const drawOf = (...powers) => ({ ending: { type: 'draw', powers } });
const concededTo = (power) => ({ ending: { type: 'concession', power } });

describe('an impossible result is refused', () => {
  it.each([
    ['year', 'centres.1900', { 1900: OPEN }, {}],
    ['year', 'centres.19007', { 19007: OPEN }, {}],
    ['year', 'centres.soon', { soon: OPEN }, {}],
    ['unknown-power', 'centres.1906.prussia', { 1906: { ...OPEN, prussia: 0 } }, {}],
    ['missing-count', 'centres.1906.england', { 1906: { austria: 17, turkey: 17 } }, {}],
    ['count', 'centres.1906.italy', { 1906: { ...OPEN, italy: -2 } }, {}],
    ['count', 'centres.1906.italy', { 1906: { ...OPEN, italy: 1.5 } }, {}],
    ['too-many-centres', 'centres.1906', { 1906: { ...OPEN, italy: 3 } }, {}],
    ['too-few-centres', 'centres.1906', { 1906: counts(4, 4, 4, 4, 2, 2, 1) }, {}],
    ['play-after-solo', 'centres.1908', { 1906: SOLO, 1908: OPEN }, {}],
    ['power-returns', 'centres.1908.italy', { 1906: ITALY_OUT, 1908: OPEN }, {}],
    ['unknown-power', 'eliminated.prussia', { 1906: OPEN }, { eliminated: { prussia: 1904 } }],
    ['year', 'eliminated.italy', { 1906: ITALY_OUT }, { eliminated: { italy: 4 } }],
    ['eliminated-late', 'eliminated.italy', { 1906: ITALY_OUT }, { eliminated: { italy: 1907 } }],
    ['eliminated-alive', 'eliminated.italy', { 1906: OPEN }, { eliminated: { italy: 1906 } }],
    [
      'eliminated-earlier',
      'eliminated.italy',
      { 1904: ITALY_OUT, 1906: ITALY_OUT },
      { eliminated: { italy: 1905 } },
    ],
    ['ending-without-counts', 'ending', {}, { ending: { type: 'time' } }],
    ['solo-ignored', 'ending', { 1906: SOLO }, { ending: { type: 'time' } }],
    ['solo-short', 'ending', { 1906: OPEN }, { ending: { type: 'solo' } }],
    ['draw-of-one', 'ending', { 1906: OPEN }, drawOf('france')],
    ['named-twice', 'ending', { 1906: OPEN }, drawOf('france', 'france')],
    ['unknown-power', 'ending', { 1906: OPEN }, concededTo('prussia')],
    ['eliminated-in-ending', 'ending', { 1906: ITALY_OUT }, drawOf('france', 'italy')],
    ['eliminated-in-ending', 'ending', { 1906: ITALY_OUT }, concededTo('italy')],
  ])('%s at %s', (code, field, centres, parts) => {
    expect(check(centres, parts)).toMatchObject({ ok: false, problem: { code, field } });
  });

  it('with the cause and the remedy', () => {
    const { message } = check({ 1906: { ...OPEN, italy: 3 } }).problem;
    expect(english(message)).toMatch(/1906 add up to 35.*34 centres\. Count again/);
  });
});

describe('an unlikely result is accepted with a warning', () => {
  it.each([
    ['more-than-doubled', 'centres.1901.turkey', { 1901: counts(4, 4, 4, 4, 4, 4, 7) }],
    ['more-than-doubled', 'centres.1906.italy', { 1905: OPEN, 1906: counts(4, 6, 4, 3, 5, 5, 7) }],
    ['total-falls', 'centres.1906', { 1905: OPEN, 1906: { ...OPEN, italy: 1 } }],
    ['many-neutrals', 'centres.1906', { 1906: { ...OPEN, turkey: 4 } }],
  ])('%s at %s', (code, field, centres) => {
    expect(check(centres)).toMatchObject({ ok: true, warnings: [{ code, field }] });
  });
});

describe('an ordinary result passes in silence', () => {
  it.each([
    ['no counts yet', {}, {}],
    ['neutrals after the first year', { 1901: counts(4, 4, 5, 5, 4, 4, 4) }, {}],
    ['growth over years that were not recorded', { 1903: OPEN, 1909: SOLO }, { ending: { type: 'solo' } }],
    ['18 centres with no ending given', { 1909: SOLO }, {}],
    ['a draw that leaves out survivors', { 1906: ITALY_OUT }, drawOf('france', 'turkey')],
    ['an elimination in the last year', { 1906: ITALY_OUT }, { eliminated: { italy: 1906 } }],
  ])('%s', (_, centres, parts) => {
    expect(check(centres, parts)).toMatchObject({ ok: true, warnings: [] });
  });
});
