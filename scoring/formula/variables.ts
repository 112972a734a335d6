import { type Message, say } from '../../words/message.ts';
import { byCentres } from '../pieces/places.ts';
import type { Position, PowerPosition } from '../position.ts';

export interface Variable {
  readonly name: string;
  readonly meaning: Message;
  /** Yes counts as 1 and no as 0. */
  readonly of: (power: PowerPosition, position: Position) => number | boolean;
}

export const VARIABLES: readonly Variable[] = [
  { name: 'centres', meaning: say('This power’s centres at the last count'), of: ({ centres }) => centres },
  {
    name: 'place',
    meaning: say('Its place by centres, a winner first; tied powers all have the best of their places'),
    of: (power, { powers }) => 1 + powers.filter((other) => byCentres(other, power) < 0).length,
  },
  {
    name: 'tied',
    meaning: say('How many powers share its place, itself included'),
    of: (power, { powers }) => powers.filter((other) => byCentres(other, power) === 0).length,
  },
  { name: 'alive', meaning: say('1 if it has a centre, otherwise 0'), of: ({ alive }) => alive },
  { name: 'won', meaning: say('1 if it won, by a solo or a concession'), of: ({ won }) => won },
  { name: 'lost', meaning: say('1 if another power won'), of: ({ won }, { hasWinner }) => hasWinner && !won },
  {
    name: 'in_draw',
    meaning: say('1 if it is in the draw; when time is called, every survivor is'),
    of: ({ inDraw }) => inDraw,
  },
  { name: 'on_top', meaning: say('1 if no power has more centres'), of: ({ onTop }) => onTop },
  {
    name: 'played',
    meaning: say('Years played, including the year of its elimination'),
    of: ({ played }) => played,
  },
  { name: 'survived', meaning: say('One fewer than the years played'), of: ({ survived }) => survived },
  { name: 'has_winner', meaning: say('1 if any power won'), of: (_, { hasWinner }) => hasWinner },
  {
    name: 'draw_size',
    meaning: say('The number of powers in the draw; 0 if a power won'),
    of: (_, { drawSize }) => drawSize,
  },
  {
    name: 'survivors',
    meaning: say('The number of powers that have a centre'),
    of: (_, { survivors }) => survivors,
  },
  { name: 'top', meaning: say('The highest count on the board'), of: (_, { top }) => top },
  { name: 'toppers', meaning: say('The number of powers with that count'), of: (_, { toppers }) => toppers },
  { name: 'lead', meaning: say('The highest count minus the second highest'), of: (_, { lead }) => lead },
  {
    name: 'powers',
    meaning: say('The number of powers that started the game'),
    of: (_, { powers }) => powers.length,
  },
  {
    name: 'owned_centres',
    meaning: say('The centres of all the powers together'),
    of: (_, { powers }) => powers.reduce((total, { centres }) => total + centres, 0),
  },
  {
    name: 'map_centres',
    meaning: say('All the centres on the map, neutrals included'),
    of: (_, { centreTotal }) => centreTotal,
  },
];
