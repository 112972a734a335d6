import { describe, expect, test } from 'vitest';
import { readOrders } from '../../adjudicator/reader/read.ts';
import { splitOrders } from '../../adjudicator/reader/split.ts';
import { french } from '../english.ts';
import { board } from './boards.ts';
import { each, inBrief } from './readings.ts';

const BOARDS = {
  movement: board({
    france:
      'A par, A mar, F mao, F spa/sc, F por, A pic, F eng, F nwg, F stp/sc, F ion, F iri, A lon, A vie, F edi, F con, F tun',
    germany: 'A mun, A bel, F hel, F den',
  }),
  retreats: board({ france: '*A bur, A par', germany: 'A bur' }),
  adjustments: board(
    { france: 'A pic', italy: 'A ven, F ion', russia: 'A mos' },
    { france: 'par, bre, mar, spa', italy: 'rom', russia: 'mos, stp' },
  ),
};

const read = (text, phase = 'movement', power = 'france', language = 'fr') =>
  readOrders(splitOrders(text, language), { position: BOARDS[phase], phase, power, language });
const brief = (...given) => inBrief(read(...given));

describe('ways of writing an order in French', () => {
  test.each(
    each({
      'A par - bur':
        "A Par - Bou | PAR-BOU | APar-Bou | A Par vers Bou | A Par en Bourgogne | A Par à Bou | A Par a Bou | a par a bou | L’armée de Paris va en Bourgogne | l'armee a Paris se deplace vers la Bourgogne | Paris attaque la Bourgogne | Armée Paris -> Bourgone | Vers la Bourgogne, depuis Paris | Mouvement en Bourgogne de Paris | A Par en direction de la Bourgogne | A Par - Bou (échec) | A Par - Bou bloquée | A Par - Bou soutenue par Mar | A Par - Bou par la terre | France : A Par - Bou | A Par - Bur | Paris to Burgundy",
      'A par H':
        'A Par T | A Par (T) | A Par xxx | Paris tient | A Par, tient | L’armée à Paris reste sur place | A Par ne bouge pas | A Par tiet | A Par H',
      'A mar S A mun - bur':
        "A Mar S A Mun - Bou | Mar soutien Mun-Bou | Marseille soutient l’armée allemande de Munich en Bourgogne | A Mar S All Mun - Bou | a mar s a mun a bou | A Mar SO Mun - Bou | A Mar en soutien de A Mun vers Bou | Marseille soutient l'attaque de Munich sur la Bourgogne | Mar soutient le mouvement vers la Bourgogne depuis Munich | Mar soutiend Mun - Bou",
      'A pic S A bel':
        'A Pic S A Bel | Picardie soutient la Belgique | Pic SD Bel | A Pic soutient l’armée en Belgique | A Pic S A Bel xxx | Pic défend Bel | A Pic en soutien à A Bel',
      'A pic - wal via convoy':
        'A Pic - PdG par convoi | A Pic - Galles par la Manche | A Pic - Gal par Man | A Pic-Man-Gal | Picardie au pays de Galles par la mer | A Pic - Gal convoyée par la Manche | A Pic - PdG (par convoi) | A Pic - PdG par covoi',
      'F eng C A pic - wal':
        'F Man C A Pic - Gal | La flotte de la Manche convoie l’armée de Picardie au pays de Galles | Man convoi Pic-PdG | F Man T A Pic - PdG | Manche transporte Pic vers Galles',
      'F eng H': 'F Man T | La flotte en mer de la Manche tient',
      'F eng - bre': 'F Man a Bre | F Manche à Brest | flotte a la manche va a brest',
      'F mao - spa/nc':
        "F Atl - Esp/cn | F Atl - Esp (cn) | Atl - Espcn | F Atl - Esp c.n. | Atlantique vers l'Espagne côte nord | F Atl en côte nord de l’Espagne | F Atl - Espagne, côte nord | F Atl - Esp sur la côte nord | F Atl - Esp nord | Océan Atlantique - Esp (nord) | F ATL - ESP CN",
      'F spa/sc - lyo':
        'F Esp/cs - GdL | F Esp sud - Lio | F Espagne (côte sud) dans le golfe du Lion | F Esp - Golfe de Lyon | F Esp cs - Lyo',
      'F con - bul/ec': 'F Con - Bul/ce | Constantinople en Bulgarie est | F Con - Bul côte est',
      'F con - bla': 'F Con - Noi | Con - mer Noire | F Con - M. Noire | F Con - MNo',
      'F con - aeg': 'F Con - Égée | F Con en mer Egee | CON - ÉGÉ',
      'F nwg - nao':
        'F Mng - Atn | F Nor - Atn | Mer de Norvège - Atlantique Nord | F MdN - Atl. Nord | Mng - Atlantique-Nord',
      'F nwg - nwy': 'Mer de Norvège - Norvège | F Mng - Nge',
      'F edi - nth':
        'F Edi - Nrd | Édimbourg en mer du Nord | F Edi - M. du Nord | F Edi - Nord | F Edi - North Sea',
      'F iri - wal': "F Irl - Gal | F Mer d'Irlande - Pays de Galles | F mer d Irlande - PdG",
      'F stp/sc - bot':
        'F StP cs - Bot | Saint-Pétersbourg (côte sud) - golfe de Botnie | F St-Pétersbourg - GdB',
      'F ion - eas': 'F Ion - Mor | Mer Ionienne - Méditerranée orientale | F Ion - Méd. Or.',
      'F tun - wes': 'F Tun - Moc | F Tun - Méd. occ. | F Tunis - Méditerranée',
      'F ion - tys': 'F Ion - Mty | F Ion - Tyr | Ion - mer Tyrrhénienne',
      'A vie - gal': 'A Vie - Gal | Vienne en Galicie',
      'A lon - wal': 'A Lon - Gal | Londres au pays de Galles',
      ambiguous: 'F Edi - Nor | F Edi - MdN | F Atl - Esp | A Par - Bou ou Gas | F Mng - Nor',
      illegal: 'A Par - Ber | A Lon - Galicie | A Mun - Bou | F Por - Esp côte est | F Por - Esp côte ouest',
      unreadable:
        'A Par - Bou si Mun bouge | A Par ne va pas en Bou | A Par n’attaque pas Bou | A Par - Bou (annulé) | Toutes les unités tiennent | A Par vers',
    }),
  )('%s', (text, meaning) => expect(brief(text)).toBe(meaning));

  test.each(
    each({
      'A bur R gas':
        'A Bou R Gas | A Bou - Gas | A Bou fait retraite en Gascogne | A Bou bat en retraite vers la Gascogne | Retraite de Bourgogne en Gascogne | A Bou se replie en Gas | A Bou se retire en Gas | A Bou délogée, retraite en Gas',
      'A bur D':
        'A Bou D | A Bou dissoute | Dissout l’armée de Bourgogne | A Bou détruite | Destruction de A Bou',
    }),
  )('retreat: %s', (text, meaning) => expect(brief(text, 'retreats')).toBe(meaning));

  test.each(
    each({
      'A par B':
        '+ A Par | Construit A Par | Constrution de A Par | Construction d’une armée à Paris | construit une armee a paris',
      'F bre B': '+F Bre | construit une flotte a Brest | Je construis une flotte à Brest',
      'A par B; F bre B': '+ A Par, + F Bre | + A Par + F Bre | Construit A Par et F Bre | A Par F Bre',
      'A par B; A mar B': 'A Par A Mar | Construit deux armées à Paris et Marseille | + a par a mar',
      waive: 'Renonce | Pas de construction | Ne construit rien',
      ambiguous: 'Construit à Brest | Construit une flotte',
    }),
  )('build: %s', (text, meaning) => expect(brief(text, 'adjustments')).toBe(meaning));

  test.each([
    '- F Ion',
    'F Ion D',
    'Retire la flotte en mer Ionienne',
    'Détruit F Ion',
    'Supprime la flotte',
  ])('removal: %s', (text) => expect(brief(text, 'adjustments', 'italy')).toBe('F ion D'));

  test('a fleet is built on a named coast', () => {
    expect(brief('Construit une flotte à Saint-Pétersbourg, côte nord', 'adjustments', 'russia')).toBe(
      'F stp/nc B',
    );
  });
});

test.each(
  each({
    'A par - bur; A mar - pie':
      'Printemps 1905\nOrdres de la France :\nA Par - Bou\nA Mar - Pie | P1901\nPar-Bou; Mar-Pie | A Par en Bou et A Mar au Piémont | A Par - Bou A Mar - Pie | a par - bou a mar - pie | Armée Paris vers Bourgogne. Armée Marseille vers Piémont.',
    'A pic - bre; A par - bur': 'Pic-Bre Par-Bou',
    'A par H; A mar H': 'A Par et A Mar tiennent | A Par T A Mar T',
    'A par S A pic - bur; A mar S A pic - bur': 'A Par et A Mar soutiennent A Pic - Bou',
    'F edi - nth; F eng S F edi - nth': 'F Edi - Nor, F Man S F Edi - Nrd',
  }),
)('%j is several orders', (text, meaning) => expect(brief(text)).toBe(meaning));

test.each([
  ['F Iri - Atl', 'ambiguous', 'F iri - mao'],
  ['F Iri - Gal', 'illegal', 'F iri - wal'],
  ['F Mao - Nor', 'ambiguous', 'illegal'],
  ['A Par T', 'unreadable', 'A par H'],
])('the board’s language decides what %s means', (text, inEnglish, inFrench) => {
  expect(['en', 'de', 'fr'].map((language) => brief(text, 'movement', 'france', language))).toEqual([
    inEnglish,
    inEnglish,
    inFrench,
  ]);
});

test.each([
  ['A Vie-Gal', 'clear', null],
  ['A Lon-Gal', 'repaired', 'Ici, « gal » ne peut désigner que le pays de Galles.'],
  ['F Paris - Bou', 'repaired', 'L’unité à Paris est une armée.'],
  ['F Atl - Esp', 'ambiguous', 'Cet ordre peut vouloir dire F Atl - Esp/cn ou F Atl - Esp/cs.'],
  [
    'F Dan T',
    'illegal',
    'La France n’a pas d’unité au Danemark. L’unité au Danemark appartient à l’Allemagne.',
  ],
  [
    'F StP - Bar',
    'illegal',
    'La flotte à Saint-Pétersbourg (côte sud) ne peut pas atteindre la mer de Barents. Fallait-il lire F Stp/cs - Bot ?',
  ],
])('%s gets a reason in French', (text, verdict, reason) => {
  expect(french(read(text))).toMatchObject([{ verdict, reason }]);
});
