import fc from 'fast-check';
import { expect, test } from 'vitest';
import '../seeded-properties.ts';
import { adjudicate } from '../../adjudicator/adjudicate.ts';
import { notationFor } from '../../adjudicator/notation.ts';
import { formatOrder } from '../../adjudicator/order.ts';
import { orderChoices } from '../../adjudicator/order-choices.ts';
import { describeOutcome } from '../../adjudicator/outcome-words.ts';
import { FIRST_PHASE } from '../../adjudicator/phase.ts';
import { playSteps } from '../../adjudicator/play-steps.ts';
import { POWERS } from '../../adjudicator/position.ts';
import { lexiconFor } from '../../adjudicator/reader/lexicon.ts';
import { readOrder } from '../../adjudicator/reader/one-order.ts';
import { readOrders } from '../../adjudicator/reader/read.ts';
import { ordersIn, splitOrders } from '../../adjudicator/reader/split.ts';
import { followed } from '../../adjudicator/reader/verdicts.ts';
import { faultIn } from '../../adjudicator/rules/legality.ts';
import { fleetLocations, PROVINCES, provinceOf } from '../../diplomacy/map/provinces.ts';
import { unitAt } from '../../diplomacy/map/unit.ts';
import { seededRandom, shuffled } from '../../diplomacy/random.ts';
import { english } from '../english.ts';
import { accepted } from './boards.ts';
import { inventGame } from './games.ts';
import { pick, scrawl, scrawlInFrench } from './handwriting.ts';

/** A board far fuller than any game's, with legal orders that mostly match each other. */
function crowdedBoard(random) {
  const units = PROVINCES.filter(() => random() < 0.75).map((province) => {
    const berth =
      province.kind === 'sea' || random() < 0.4 ? pick(fleetLocations(province), random) : undefined;
    return unitAt(pick(POWERS.slice(0, 3), random), berth ? 'F' : 'A', berth ?? province.id);
  });
  const position = { units, centres: {}, dislodged: [] };
  const choices = orderChoices(position, FIRST_PHASE).units;
  const moves = units.flatMap((unit, index) => {
    const bySea = random() < 0.5 && pick(Object.keys(choices[index].convoys), random);
    const to = bySea || pick(choices[index].moves, random);
    return random() < 0.5 ? [{ kind: 'move', unit, to, viaConvoy: Boolean(bySea) }] : [];
  });
  const helps = (unit) =>
    moves.flatMap((move) =>
      ['support', 'convoy'].map((kind) => ({ kind, unit, target: move.unit, to: provinceOf(move.to) })),
    );
  const orders = units.map(
    (unit) =>
      moves.find((move) => move.unit === unit) ??
      shuffled(helps(unit), random).find((order) => !faultIn(order, position, 'movement')) ?? {
        kind: 'hold',
        unit,
      },
  );
  return { position, orders };
}

const resolved = (position, orders) =>
  adjudicate({ phase: FIRST_PHASE, position }, { all: orders.map((order) => followed('', order)) });
const onCrowdedBoards = (check, numRuns) =>
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const random = seededRandom(seed);
      check(crowdedBoard(random), random);
    }),
    { numRuns },
  );

test('the order of orders and of units does not matter', () => {
  const summary = ({ outcomes }) =>
    outcomes
      .map((each) => `${formatOrder(each.order)}: ${english(describeOutcome(each, notationFor('en')))}`)
      .sort();
  onCrowdedBoards(({ position, orders }, random) => {
    const again = resolved(
      { ...position, units: shuffled(position.units, random) },
      shuffled(orders, random),
    );
    expect(summary(again)).toEqual(summary(resolved(position, orders)));
  }, 60);
});

test('no two units share a province, and none is lost', () => {
  onCrowdedBoards(({ position, orders }) => {
    const { units, dislodged } = resolved(position, orders).after;
    expect(new Set(units.map(({ province }) => province)).size).toBe(
      position.units.length - dislodged.length,
    );
    expect(units.length + dislodged.length).toBe(position.units.length);
  }, 60);
});

test('a legal order reads back as itself, formatted or scrawled', () => {
  onCrowdedBoards(({ position, orders }, random) => {
    for (const order of orders) {
      const scene = { position, phase: 'movement', power: order.unit.power };
      for (const text of [formatOrder(order), notationFor('en').order(order), scrawl(order, random)]) {
        expect(
          ordersIn(text).map((part) => readOrder(part, scene).order),
          text,
        ).toEqual([order]);
      }
    }
  }, 25);
});

const readBack = (text, scene) =>
  readOrders(splitOrders(text, scene.language), scene).map(({ order }) => order);

test('on a French board a legal order reads back as itself, in French or in English', () => {
  onCrowdedBoards(({ position, orders }, random) => {
    for (const order of orders) {
      const scene = { position, phase: 'movement', power: order.unit.power, language: 'fr' };
      // "Gal" may be Wales in French, so English is tried only away from Galicia.
      const inEnglish = formatOrder(order).includes('gal') ? [] : [scrawl(order, random)];
      for (const text of [
        formatOrder(order),
        notationFor('fr').order(order),
        scrawlInFrench(order, random),
        ...inEnglish,
      ])
        expect(readBack(text, scene), text).toEqual([order]);
    }
  }, 25);
});

test('every phase of a game reads back from French', () => {
  const random = seededRandom(1);
  for (const { before: position, phase, outcomes } of inventGame(7).reports) {
    for (const { order } of outcomes.filter(({ ordered }) => ordered)) {
      const scene = { position, phase: phase.kind, power: order.unit.power, language: 'fr' };
      for (const text of [notationFor('fr').order(order), scrawlInFrench(order, random)])
        expect(readBack(text, scene), text).toEqual([order]);
    }
  }
});

test('a messily written game plays as it was meant', () => {
  const { request, reports } = inventGame(7, { messiness: 1 });
  const read = accepted(playSteps(request)).steps.flatMap((step) => Object.values(step.read).flat());
  const meant = reports.flatMap((report) => Object.values(report.readings).flat());
  expect(read.map(({ text, order }) => [text, order])).toEqual(
    meant.map(({ text, order }) => [text, formatOrder(order)]),
  );
  expect(new Set(meant.map(({ order }) => order.kind)).size).toBe(7);
});

const { reports } = inventGame(3, { years: 6 });
const WORDS = [
  ...lexiconFor('fr').keywords.keys(),
  ...PROVINCES.map(({ id }) => id),
  ...'()[],;/.-',
  'nor',
  'constructor',
  '__proto__',
];

test('the reader gives any text a verdict, and follows only legal orders', () => {
  const word = fc.oneof(
    fc.constantFrom(...WORDS),
    fc.constantFrom(...'afsc-', 'to'),
    fc.constantFrom(...PROVINCES.map(({ id }) => id)),
  );
  const salad = fc.array(word, { maxLength: 9 }).map((words) => words.join(' '));
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string(), salad, salad);
  fc.assert(
    fc.property(text, fc.nat(reports.length - 1), fc.constantFrom(...POWERS), (written, index, power) => {
      const { before: position, phase } = reports[index];
      const scene = { position, phase: phase.kind, power };
      const readings = readOrders(ordersIn(written), scene);
      const inFrench = readOrders(splitOrders(written, 'fr'), { ...scene, language: 'fr' });
      expect(readings.length).toBeGreaterThan(0);
      for (const { order, reason } of [...readings, ...inFrench]) {
        if (order) expect(faultIn(order, position, phase.kind)).toBeNull();
        else expect(reason).not.toBeNull();
      }
    }),
    { numRuns: 1500 },
  );
});

test.each(['a', '(', '-', ' ', ', ', 'A ', 'par or ', 'apars', 'Par-Bur\n'])(
  'the reader ends on %j repeated',
  (piece) => {
    for (const length of [200, 2000, 50_000]) {
      const texts = ordersIn(piece.repeat(length / piece.length));
      expect(
        readOrders(texts, { position: reports[0].before, phase: 'movement', power: 'france' }),
      ).toHaveLength(texts.length);
    }
  },
);
