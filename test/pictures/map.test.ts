import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { notationFor } from '../../adjudicator/notation.ts';
import type { UnitOrder } from '../../adjudicator/order.ts';
import { OPENING_POSITION } from '../../adjudicator/position.ts';
import { PROVINCES } from '../../diplomacy/map/provinces.ts';
import { unitAt } from '../../diplomacy/map/unit.ts';
import { drawMap as drawMapIn, type Scene, sceneOf, sceneOfPosition } from '../../pictures/map/map.ts';
import { SCREEN } from '../../pictures/map/palette.ts';
import { standAt } from '../../pictures/map/stands.ts';
import { english, french } from '../english.ts';

const drawMap = (scene: Scene = {}, options = {}) => drawMapIn(scene, english, options);

const OPENING = sceneOfPosition(OPENING_POSITION);
const army = unitAt('england', 'A', 'yor');
const fleet = unitAt('england', 'F', 'nth');
const beaten = unitAt('russia', 'A', 'nwy');

const ORDERS: UnitOrder[] = [
  { kind: 'move', unit: army, to: 'nwy', viaConvoy: true },
  { kind: 'convoy', unit: fleet, target: army, to: 'nwy' },
  { kind: 'support', unit: fleet, target: army, to: 'edi' },
  { kind: 'support', unit: fleet, target: army, to: null },
  { kind: 'retreat', unit: beaten, to: 'fin' },
  { kind: 'build', unit: unitAt('russia', 'F', 'stp/nc') },
  { kind: 'hold', unit: army },
  { kind: 'disband', unit: army },
];

const BUSY: Scene = {
  ...OPENING,
  dislodged: [beaten],
  orders: ORDERS.map((order) => ({ order, succeeded: false })),
};

const matches = (svg: string, pattern: RegExp) => [...svg.matchAll(pattern)].map(([, found]) => found);
const texts = (svg: string) => matches(svg, />([^<]+)<\/text>/g);
const translation = (point: readonly number[]) => `translate(${point.join(' ')})`;

describe('the map', () => {
  it('describes the position in words, and keeps a title as text', () => {
    const svg = drawMap({ title: '<Fall>', centres: { lon: 'england' }, units: [army], dislodged: [beaten] });
    expect(svg).toContain(
      'role="img" aria-label="Map of the board, &#60;Fall&#62;. England: 1 centre, A Yor. Russia: A Nwy dislodged."',
    );
  });

  it('keeps to what a strict page and the PDF writer accept', () => {
    const svg = drawMap(BUSY, { tappable: true, names: 'full' });
    expect(new Set(matches(svg, /<(\w+)/g))).toEqual(new Set(['svg', 'g', 'path', 'circle', 'rect', 'text']));
    expect(svg).not.toMatch(/style|paint-order|baseline| id=|NaN|undefined/);
    expect(gzipSync(svg).length).toBeLessThan(18_000);
  });

  it('tints owned centres on a screen', () => {
    const svg = drawMap({ centres: { bel: 'france' } }, { tappable: true });
    expect(matches(svg, /<path data-province="(\w+)" fill=/g)).toEqual(['bel']);
    expect(svg).toContain(`data-province="bel" fill="${SCREEN.livery('france').tint}"`);
  });

  it('uses only greys on paper, and letters the owned centres', () => {
    const colours = matches(drawMap(BUSY, { ink: 'paper' }), /"#(\w{6})"/g);
    expect(new Set(colours.map((colour) => /^(..)\1\1$/.test(colour)))).toEqual(new Set([true]));
    const svg = drawMap({ centres: { bel: 'france', hol: 'germany' } }, { ink: 'paper' });
    expect(texts(svg).filter((text) => text.length === 1)).toEqual(['F', 'G']);
  });

  it.each([{}, OPENING])('spells out every name when asked', (scene) => {
    const words = texts(drawMap(scene, { names: 'full' }))
      .join(' ')
      .replaceAll('- ', '');
    expect(PROVINCES.filter(({ name }) => !words.includes(name))).toEqual([]);
  });

  it('is labelled in the language of the orders, and described in the reader’s', () => {
    const scene = { units: [unitAt('england', 'F', 'nth')] };
    const svg = drawMapIn(scene, english, { language: 'fr' });
    expect(texts(svg)).toEqual(expect.arrayContaining(['Bou', 'NRD', 'PdG']));
    expect(svg).toContain('England: F Nrd.');
    expect(drawMapIn(scene, french)).toContain('Angleterre : F Nth.');
    const words = texts(drawMap({}, { language: 'fr', names: 'full' }))
      .join(' ')
      .replace(/- ?/g, '');
    expect(
      PROVINCES.filter(({ id }) => !words.includes(notationFor('fr').name(id).replace('-', ''))),
    ).toEqual([]);
  });

  it('tags the shape, centre, name and unit only when tappable', () => {
    const svg = drawMap(OPENING, { tappable: true });
    expect(matches(svg, /<(\w+) data-province="par"/g)).toEqual(['path', 'g', 'text', 'g']);
    expect(drawMap(OPENING)).not.toContain('data-province');
  });

  it('stands a fleet on its coast and a dislodged unit aside', () => {
    const svg = drawMap({ units: [unitAt('france', 'F', 'spa/nc')], dislodged: [beaten] });
    expect(matches(svg, /(translate\(.*?\))/g)).toEqual(
      [standAt('spa/nc').at, standAt('nwy').aside].map(translation),
    );
  });

  it('draws every kind of order differently', () => {
    const pictures = ORDERS.map((order) => drawMap({ orders: [{ order }] }));
    expect(new Set([drawMap(), ...pictures]).size).toBe(ORDERS.length + 1);
  });

  it.each(ORDERS.slice(0, 6))('crosses a failed $kind', (order) => {
    const crosses = (succeeded: boolean) =>
      matches(drawMap({ orders: [{ order, succeeded }] }), /(l14 14m)/g);
    expect([crosses(true).length > 0, crosses(false).length > 0]).toEqual([false, true]);
  });

  it('takes a convoyed army through its seas', () => {
    const svg = drawMap({ orders: [{ order: ORDERS[0], route: ['nth'] }] });
    expect(svg).toContain(`M${standAt('nth').at.join(' ')}Q`);
  });

  it('shows a phase from where the units stood, without holds that nobody ordered', () => {
    const position = { units: [army, fleet, beaten], centres: {}, dislodged: [] };
    const outcome = { succeeded: true, cause: { kind: 'held' }, dislodgedBy: null, route: [] } as const;
    const scene = sceneOf({
      phase: { year: 1901, season: 'fall', kind: 'movement' },
      label: 'Fall 1901',
      before: position,
      after: OPENING_POSITION,
      readings: {},
      outcomes: [
        { ...outcome, order: ORDERS[0], ordered: true },
        { ...outcome, order: { kind: 'hold', unit: beaten }, ordered: false },
      ],
      dislodgements: [{ unit: beaten, from: 'yor', retreats: [] }],
      endsFall: false,
      captures: [],
    });
    expect(scene).toMatchObject({
      units: [army, fleet],
      dislodged: [beaten],
      orders: [{ order: ORDERS[0] }],
    });
  });
});
