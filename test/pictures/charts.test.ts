import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { NO_RESULT } from '../../diplomacy/result.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import { centreGraph } from '../../pictures/charts/centre-graph.ts';
import { onLightOrDark } from '../../pictures/charts/ink.ts';
import { powerBars } from '../../pictures/charts/power-bars.ts';
import { rankChart } from '../../pictures/charts/rank-chart.ts';
import { spread } from '../../pictures/charts/spread.ts';
import { element } from '../../pictures/svg.ts';
import { english, french } from '../english.ts';
import { anyResult, aResult, TRIANGLE } from '../scoring/results.ts';

const series = (name, ...ranks) => ({
  name,
  ranks: ranks.map((rank, index) => ({ round: index + 1, rank })),
});
const results = (...scores) =>
  scores.map((meanScore, index) => ({ side: STANDARD.sides[index], games: 1, meanScore }));
const SCREEN = { render: english };
const RESULT = aResult([0, 12, 5, 0, 2, 3, 12], { eliminated: { austria: 1904 } });
const SIDE_EVENT = { ...NO_RESULT, centres: { 1454: { north: 6, east: 5, west: 0 } } };

describe.each([
  ['a centre graph', (options) => centreGraph(RESULT, STANDARD, options)],
  ['a variant’s centre graph', (options) => centreGraph(SIDE_EVENT, TRIANGLE, options)],
  ['a centre graph without counts', (options) => centreGraph(NO_RESULT, STANDARD, options)],
  ['a rank chart', (options) => rankChart([series('<b>"Ada"', 40, 1), series('Bo', 1, 2)], options)],
  ['a rank chart of one round', (options) => rankChart([series('Ada', 1)], options)],
  ['a rank chart of nobody', (options) => rankChart([], options)],
  ['bars', (options) => powerBars(results(20, -4, 0), options)],
  ['bars of nothing', (options) => powerBars(results(0, 0), options)],
])('%s', (_, draw) => {
  it('is labelled, and made of plain elements', () => {
    const svg = draw(SCREEN);
    expect(svg).toMatch(/^<svg [^>]*viewBox="0 0 340 \d+" role="img" aria-label="[^"<]+">/);
    expect(svg).not.toMatch(
      /NaN|Infinity|undefined|style|width="-|<(?!\/?(svg|text|line|polyline|polygon|circle|rect)\b)/,
    );
  });

  it('is all grey on paper', () => {
    for (const [, paint] of draw({ ...SCREEN, ink: 'paper' }).matchAll(/(?:fill|stroke)="([^"]+)"/g)) {
      expect(paint).toMatch(/^(none|#(..)\2\2)$/);
    }
  });
});

it('gives each power a dash of its own and a label clear of the others', () => {
  fc.assert(
    fc.property(anyResult, (result) => {
      const svg = centreGraph(result, STANDARD, SCREEN);
      const dashes = [...svg.matchAll(/stroke-width="1.6"([^>]*)/g)].map(([, dash]) => dash);
      const heights = [...svg.matchAll(/y="([\d.]+)"[^>]*font-weight="bold">/g)].map(([, y]) => Number(y));
      heights.sort((a, b) => a - b);
      expect([new Set(dashes).size, heights.length]).toEqual([7, 7]);
      expect(Math.min(...heights.slice(1).map((y, index) => y - heights[index]))).toBeGreaterThan(13);
    }),
  );
});

it('speaks the reader’s language, in its labels and to a screen reader', () => {
  const options = { render: french };
  expect(centreGraph(RESULT, STANDARD, options)).toMatch(
    /Angleterre 12, Turquie 12.* Autriche éliminée.*>élim\.</,
  );
  expect(powerBars(results(20.5, 4), options)).toMatch(/>Score moyen<.*>Autriche<.*>20,5</);
  expect(rankChart([series('Ada', 2, 1)], options)).toMatch(/Ada : 2e et 1er\..*>Ronde 2</);
});

it('moves only the labels that crowd, and keeps them in bounds', () => {
  expect(spread([50, 20, 50, 100, 99], 10, 0, 100)).toEqual([45, 20, 55, 100, 90]);
});

it('lightens only a colour that a dark page would swallow', () => {
  expect(onLightOrDark('#3f9552')).toBe('#3f9552');
  expect(onLightOrDark('#000000')).toMatch(/^#(7.)\1\1$/);
});

it('escapes text and attributes', () => {
  expect(element('text', { id: '"><', x: 1 / 3, y: null }, 'A & <b>\u0000').markup).toBe(
    '<text id="&#34;&#62;&#60;" x="0.33">A &#38; &#60;b&#62; </text>',
  );
});
