import { describe, expect, test } from 'vitest';
import { VOCABULARIES } from '../../adjudicator/languages/vocabularies.ts';
import { notationFor, SAMPLE_ORDERS } from '../../adjudicator/notation.ts';
import { formatOrder } from '../../adjudicator/order.ts';
import { orderChoices } from '../../adjudicator/order-choices.ts';
import { FIRST_PHASE } from '../../adjudicator/phase.ts';
import { listPosition } from '../../adjudicator/position-lists.ts';
import { formatPosition, parsePosition } from '../../adjudicator/position-text.ts';
import { lexiconFor } from '../../adjudicator/reader/lexicon.ts';
import { readOrders } from '../../adjudicator/reader/read.ts';
import { writtenOrder } from '../../adjudicator/reader/replace-order.ts';
import { splitOrders } from '../../adjudicator/reader/split.ts';
import { tokensOf } from '../../adjudicator/reader/tokens.ts';
import { faultIn } from '../../adjudicator/rules/legality.ts';
import { neighbours } from '../../diplomacy/map/borders.ts';
import { fleetLocations, PROVINCES } from '../../diplomacy/map/provinces.ts';
import { unitAt } from '../../diplomacy/map/unit.ts';
import { stepAfter } from '../../views/scripts/tapped-orders.ts';
import { findLanguage } from '../../words/languages.ts';
import { named } from '../../words/message.ts';
import { accepted } from './boards.ts';

const unitsIn = (province) => [
  ...(province.kind === 'sea' ? [] : [unitAt('france', 'A', province.id)]),
  ...fleetLocations(province).map((location) => unitAt('france', 'F', location)),
];

/** One power has a unit in every province, so the position settles as little as it can. */
const FULL_BOARDS = [0, -1].map((index) => ({
  units: PROVINCES.map((province) => unitsIn(province).at(index)),
  centres: {},
  dislodged: [],
}));

const EASILY_CONFUSED = ['tyr', 'tys', 'gal', 'wal', 'nth', 'nao'];

describe.each(VOCABULARIES.map(({ language }) => language))('in %s', (language) => {
  const notation = notationFor(language);
  const readBack = (text, scene) =>
    readOrders(splitOrders(text, language), scene).map(({ order }) => order && formatOrder(order));

  test('every name and unmistakable abbreviation means its own province alone', () => {
    for (const { id, name } of PROVINCES) {
      expect(notation.name(id)).toBe(findLanguage(language).text(named(name)));
      for (const text of [notation.name(id), notationFor(language, { unmistakable: true }).place(id)])
        expect(tokensOf(text, lexiconFor(language)), text).toMatchObject([
          { isExact: true, candidates: [{ province: id }] },
        ]);
    }
  });

  test('each short form that players are warned of has several meanings', () => {
    for (const text of notation.doubtful)
      expect(tokensOf(text, lexiconFor(language))[0].candidates.length, text).toBeGreaterThan(1);
  });

  test.each(FULL_BOARDS)(
    'two taps write the order that they mean, or one that is not followed (%#)',
    (position) => {
      const scene = { position, phase: 'movement', power: 'france', language };
      const choices = { kind: 'movement', language, ...orderChoices(position, FIRST_PHASE) };
      const misread = PROVINCES.flatMap(({ id: from }) =>
        [from, ...neighbours(from), ...EASILY_CONFUSED].flatMap((to) =>
          stepAfter(choices, [from, to], null).offers.flatMap(({ order }) => {
            const text = writtenOrder(order, scene);
            const meant = faultIn(order, position, 'movement') ? null : formatOrder(order);
            return String(readBack(text, scene)) === String([meant]) ? [] : [text];
          }),
        ),
      );
      expect(misread).toEqual([]);
    },
  );

  test.each(FULL_BOARDS)('a position reads back as itself (%#)', (position) => {
    const { units } = accepted(parsePosition(formatPosition(position, notation), language));
    expect(units).toEqual(listPosition(position).units);
  });

  test('an unused build reads back', () => {
    const position = { units: [], centres: { par: 'france' }, dislodged: [] };
    expect(
      readBack(notation.order({ kind: 'waive' }), {
        position,
        phase: 'adjustments',
        power: 'france',
        language,
      }),
    ).toEqual(['waive']);
  });
});

test('the samples are written in the language asked for, or else in English', () => {
  const samples = (code) => Object.values(SAMPLE_ORDERS).map(notationFor(code).order).join('; ');
  expect(samples('fr')).toBe(
    'A Par - Bou; A Par T; A Mar S A Par - Bou; A Mar S A Bou; F Nrd C A Lon - Bel; A Lon - Bel; F Atl - Esp/cn; A Bou R Gas; + F Stp/cn; A Bou D',
  );
  expect(samples('de')).toBe(
    'A Par - Bur; A Par H; A Mar S A Par - Bur; A Mar S A Bur; F Nth C A Lon - Bel; A Lon - Bel; F Mao - Spa/nc; A Bur R Gas; F Stp/nc B; A Bur D',
  );
});
