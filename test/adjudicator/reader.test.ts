import { describe, expect, test } from 'vitest';
import { readOrders } from '../../adjudicator/reader/read.ts';
import { splitOrders } from '../../adjudicator/reader/split.ts';
import { english } from '../english.ts';
import { board } from './boards.ts';
import { each, inBrief } from './readings.ts';

const BOARDS = {
  movement: board({
    france: 'A par, A mar, F mao, F spa/sc, F por, A pic, F eng, F nwg, F stp/sc, F ion',
    germany: 'A mun, A bel, F hel, F den',
  }),
  retreats: board({ france: '*A bur, A par', germany: 'A bur' }),
  adjustments: board(
    { france: 'A pic', italy: 'A ven, F ion' },
    { france: 'par, bre, mar, spa', italy: 'rom' },
  ),
};

const read = (text, phase = 'movement', power = 'france') =>
  readOrders(splitOrders(text), { position: BOARDS[phase], phase, power });
const brief = (...given) => inBrief(read(...given));

describe('ways of writing an order', () => {
  test.each(
    each({
      'A par - bur':
        'APar-Bur | 3) Par Bur | - A Par => Bur | A(Par)-Bur | А Раr–Вur | Move Paris to Burgandy | F Par-Bru | FRANCE: A Par-Bur *bounce* | A Par-Bur (cut, 1:1) | Bur <- Par | A Par (to Bur) | Par bounce in Bur | Par cuts support in Bur | Par too Bur | A Par-Bur no convoy | Par-Bur supported by Mar | Par-Bur cuts Mun | A Par-Bur (if dislodged retreat Gas) | Par - Bur Attack strength is not greater than the prevent strength',
      'A par H': 'Par xxx | Paris stands | A Par, hold | Par hodl | A Par | A Par-Holds',
      'A mar S A mun - bur':
        'Mar sup Mun-Bur | A Mar-S [G] A Mun-Bur | Mar suports the German army in Munich into Burgundy | The army at Marseilles support move to Burgundy from Munich. | A Mar (S A Mun - Bur) | Mar $ Mun-Bur | Mar helps Mun to Bur | MAR SUPPORT MUN to BUR -> resolved | Mar S Mun(R)-Bur | Mar S Eng Mun - Bur',
      'A pic S A bel':
        'Pic (S) GERMAN A Bel | A Pic-S-Bel | The army at Picardy support hold to Belgium. | Pic SH Bel | Pic defends Bel | Pic S Bel(E)',
      'A pic - lon via convoy':
        'A Pic-Eng-Lon | Pic-Lon by convoy | A Pic convoy to London | Pic-Lon via ECh',
      'F eng C A pic - lon':
        'Eng Ch c Pic-Lon | Channel con Pic-Lon | The fleet at English Channel convoy to London from Picardy.',
      'F mao - spa/nc':
        'Mid Atl-Spa(nc) | M.A.O. to north coast of Spain | Mid-Atlantic-Spa n.c. | Mid-Spa(n) | Mid-Spa n/c | Mid - North Spain',
      'F nwg - nth': 'Nwg - No. Sea | Norway Sea - Nth',
      'F mao - spa/sc': 'Mid - South Spain | Mid-Spa (cs)',
      'F spa/sc - lyo': 'Spa-GoL | F Spa(nc)-Gulf of Lions | F Spa, south coast, to Lyon | F Spa(s)-Gulf',
      'F spa/sc S F por': 'F Spa (S) F Por | Spa S Por',
      'F stp/sc - lvn': 'St Pete SC - Liv | The fleet at St. Petersburg (South Coast) move to Livonia.',
      'F ion - tys': 'Ion-Tyr | Ionian-Tyrhenian Sea | Fleet -> Tyn',
      ambiguous: 'NRG-Nor | Mid-Spa | A Par - Bur or Gas | Army - Bur',
      illegal:
        'A Par-Ber | A Par-Par | F StP-Bar | F Por-Spa(ec) | A Mun-Bur | A Mar S A Ruh-Bur | F Spa C A Mar-Por | F Ion C A Pic-Lon',
      unreadable:
        'Par-Qqq | A Par - | Par-Bur if Mun moves | Par-Bur-Mun | All hold | Par no move to Bur | Par-Bur (no, Gas) | Par-Bur (cancelled) | Pic & Eng - Lon',
    }),
  )('%s', (text, meaning) => {
    expect(brief(text)).toBe(meaning);
  });

  test.each(
    each({
      'A bur R gas': 'Bur-Gas | A Bur ret Gas | Retreat to Gascony | Gas | A Bur dislodged, retreats to Gas',
      'A bur D': 'Bur OTB | A Bur retreats off the board | Disband',
      illegal: 'Bur-Par | Bur H | Par-Gas',
      unreadable: 'Bur R Gas, Pic, OTB | Bur-Gas, else Pic',
    }),
  )('retreat: %s', (text, meaning) => expect(brief(text, 'retreats')).toBe(meaning));

  test.each(
    each({
      'A par B': 'Build A Par | +A Par | Paris | B A Par',
      'A par B; F bre B; waive':
        'Build A Par and F Bre, waive | Builds: A Par F Bre; Do not use build order.',
      ambiguous: 'Build Brest | Build a fleet | Build a unit in Brest',
      'A mar B; A bre B': 'Build armies in Mar, Brest | Build two armies: Mar and Bre',
      illegal: 'F Par | A Spa | Remove Pic',
    }),
  )('build: %s', (text, meaning) => expect(brief(text, 'adjustments')).toBe(meaning));

  test.each(['-F Ion', 'Remove A Ion', 'R Ion', 'Disband the fleet', 'Destroy the unit at Ionian Sea.'])(
    'removal: %s',
    (text) => expect(brief(text, 'adjustments', 'italy')).toBe('F ion D'),
  );
});

describe('orders together', () => {
  test.each([
    'Spring 1905\nFrance:\n1. Par-Bur\n\n2. Mar-Pie',
    'Par-Bur, Mar-Pie;',
    'A Par-Bur A Mar-Pie',
    'A Par-Bur. A Mar-Pie.',
    'Par-Bur Mar-Pie',
  ])('are parted in %j', (text) => expect(brief(text)).toBe('A par - bur; A mar - pie'));

  test.each(
    each({
      'A par H; A mar H': 'A Par & A Mar hold | Par & Mar',
      'A par S A pic - bur; A mar S A pic - bur':
        'A Par, A Mar S A Pic-Bur | Par and Mar both support Pic-Bur',
      'A par S A pic; A pic S A par': 'A Par MS A Pic',
      'A par H; A mar - pie': 'Par H Mar - Pie',
      'A par - bur; A mar S A par - bur': 'Par-Bur; Mar S it | Par-Bur, Mar supports that',
    }),
  )('%s is several orders', (text, meaning) => expect(brief(text)).toBe(meaning));

  test.each([
    ['Mun - Rhur', 'A mun - ruh'],
    ['Den - Keil', 'F den - kie'],
    ['Hel - Holand', 'F hel - hol'],
  ])('%s is a plain misspelling', (text, meaning) =>
    expect(brief(text, 'movement', 'germany')).toBe(meaning),
  );

  test('the writer’s own orders settle a reading', () => {
    expect(brief('Nwg-Nor, Eng S Nwg-Nth')).toBe('F nwg - nth; F eng S F nwg - nth');
    expect(brief('Eng C Pic, Pic-Wal')).toBe('F eng C A pic - wal; A pic - wal');
  });

  test('how good a move is settles nothing', () => {
    expect(brief('Mid-Spa, Por-Spa/nc')).toBe('ambiguous; F por - spa/nc');
  });

  test('two different legal orders cancel, but a repeated or illegal one does no harm', () => {
    expect(brief('Par-Bur, Par-Gas')).toBe('ambiguous; ambiguous');
    expect(brief('Par-Bur, Paris to Burgundy, Par-Mos')).toBe('A par - bur; A par - bur; illegal');
  });
});

test.each([
  ['A Par-Bur', 'clear', null],
  ['F Par-Burgandy', 'repaired', 'The unit in Paris is an army. “burgandy” can only be Burgundy here.'],
  ['Par-Bur S by Mar', 'repaired', 'Each supporting unit needs its own order.'],
  ['Mid-Spa', 'ambiguous', 'It could mean F Mao - Spa/nc or F Mao - Spa/sc.'],
  ['A Pic S A Ber', 'illegal', 'There is no unit in Berlin. Did the player mean A Pic S A Bel?'],
  ['Par-Qqq', 'unreadable', '“qqq” is not like the name of any province.'],
])('%s gets a verdict and a reason', (text, verdict, reason) => {
  expect(english(read(text))).toMatchObject([{ verdict, reason }]);
});
