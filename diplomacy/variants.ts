import { say } from '../words/message.ts';
import { STANDARD } from './standard.ts';
import { idFromName, SIDE_COLOURS, type Side, type Variant } from './variant.ts';

const { red, navy, sky, charcoal, green, violet, yellow, orange } = SIDE_COLOURS;

function side(name: string, letter: string, colour: string): Side {
  return { id: idFromName(name), name, letter, colour, homeCentres: null };
}

function yearly(firstYear: number): Pick<Variant, 'firstYear' | 'firstCountYear' | 'yearsBetweenCounts'> {
  return { firstYear, firstCountYear: firstYear, yearsBetweenCounts: 1 };
}

const USUAL_SEVEN = STANDARD.sides.map((usual): Side => ({ ...usual, homeCentres: null }));

const OVERTURE: Variant = {
  id: '1812-overture',
  name: '1812 Overture',
  sides: [
    side('French Empire', 'F', sky),
    side('United States', 'U', green),
    side('British Empire', 'B', navy),
    side('Austria', 'A', red),
    side('Denmark-Norway', 'D', orange),
    side('Russia', 'R', violet),
  ],
  centreTotal: 45,
  winningCount: null,
  ...yearly(1811),
  confirmedWin: {
    mostWinners: 2,
    leastCentres: 18,
    alone: null,
    conditions: say(
      'A winner needs 18 centres and more than anyone else. One of their powers must hold 12 on one continent. Two players can win together.',
    ),
  },
  pairing: {
    sides: ['austria', 'denmark-norway', 'russia'],
    countries: [
      { id: 'new-spain', name: 'New Spain' },
      { id: 'cherokee', name: 'Cherokee' },
      { id: 'shawnee', name: 'Shawnee' },
    ],
  },
};

const KNOWN_WORLD: Variant = {
  id: 'known-world',
  name: 'The Known World',
  sides: [
    side('African States', 'A', green),
    side('Eastern States', 'S', red),
    side('Europeans', 'E', navy),
    side('Indian States', 'I', yellow),
    side('Khanates', 'K', violet),
  ],
  centreTotal: 25,
  winningCount: 13,
  firstYear: 1451,
  firstCountYear: 1452,
  yearsBetweenCounts: 2,
};

const AFRICAN: Variant = {
  id: 'african',
  name: 'African',
  sides: [
    side('Ethiopia', 'E', red),
    side('Ivory Coast', 'I', orange),
    side('Libya', 'L', charcoal),
    side('Saudi Arabia', 'A', green),
    side('South Africa', 'S', navy),
    side('Zaire', 'Z', sky),
  ],
  centreTotal: 36,
  winningCount: 19,
  ...yearly(2000),
};

const STORM: Variant = {
  id: 'storm-from-the-east-ii',
  name: 'Storm from the East II',
  sides: [
    side('Pope', 'P', yellow),
    side('German Empire', 'G', charcoal),
    side('France', 'F', sky),
    side('England', 'E', navy),
    side('Hungary', 'H', red),
    side('Russians', 'R', violet),
    side('Ayyubids', 'A', green),
    side('Mongols', 'M', orange),
  ],
  centreTotal: 51,
  winningCount: 26,
  ...yearly(1231),
  confirmedWin: {
    // We know of no limit on a joint win, beyond that somebody loses.
    mostWinners: 7,
    leastCentres: null,
    alone: ['pope'],
    conditions: say('26 centres win the game. The director confirms the Pope’s own win, and any joint win.'),
  },
};

const COLONIAL: Variant = {
  id: 'colonial',
  name: 'Colonial',
  sides: [
    side('Britain', 'B', navy),
    side('China', 'C', green),
    side('France', 'F', sky),
    side('Holland', 'H', orange),
    side('Japan', 'J', red),
    side('Russia', 'R', violet),
    side('Turkey', 'T', yellow),
  ],
  centreTotal: 58,
  winningCount: 30,
  firstYear: 1870,
  firstCountYear: 1870,
  yearsBetweenCounts: 2,
};

const PROVINCIAL: Variant = {
  ...STANDARD,
  id: 'provincial',
  name: 'Provincial',
  sides: USUAL_SEVEN,
  centreTotal: 64,
  winningCount: 33,
};

const PERESTROIKA: Variant = {
  ...STANDARD,
  id: 'perestroika',
  name: 'Perestroika',
  sides: USUAL_SEVEN,
  winningCount: null,
};

const ONE_CHAIR_SHORT: Variant = {
  ...STANDARD,
  id: 'one-chair-short',
  name: 'One Chair Short',
  winningCount: null,
  rotation: { places: 2, winningLead: 2 },
};

export const VARIANTS: readonly Variant[] = [
  STANDARD,
  OVERTURE,
  KNOWN_WORLD,
  AFRICAN,
  STORM,
  COLONIAL,
  PROVINCIAL,
  PERESTROIKA,
  ONE_CHAIR_SHORT,
];
