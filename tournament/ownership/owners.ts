// Who owned each centre, as typed from a score sheet's grid, and how far that can be trusted.
import { centreCounts, nameOfPower, type Ownership, POWERS } from '../../adjudicator/position.ts';
import { CENTRES, type Province, provinceAt } from '../../diplomacy/map/provinces.ts';
import { type Counts, lastYear } from '../../diplomacy/result.ts';
import type { Power } from '../../diplomacy/variant.ts';
import { type Message, named, say, sentences, type Words } from '../../words/message.ts';
import type { PublicBoard } from '../board.ts';
import { hasEnded } from '../lookup.ts';
import type { PublicTournament } from '../tournament.ts';

export interface YearOwners {
  readonly year: number;
  readonly centres: Ownership;
}

/** The grid's order, on paper and on the page: each power's home centres, then the others. */
export function centresByHome(
  compare: (one: Words, other: Words) => number,
): { home: Power | null; centres: Province[] }[] {
  const byName = CENTRES.map(provinceAt).sort((a, b) => compare(named(a.name), named(b.name)));
  return [...POWERS, null].map((home) => ({
    home,
    centres: byName.filter((centre) => (centre.home ?? null) === home),
  }));
}

export function countsOf(centres: Ownership): Counts {
  return centreCounts({ centres, units: [], dislodged: [] });
}

export function ownersTitle(year: number): Message {
  return say('Centres after {year}', { year });
}

/** Why these owners cannot be shown beside the board's result. Null if they can. */
export function ownersDoubt(
  tournament: PublicTournament,
  board: PublicBoard,
  year: number,
  centres: Ownership,
): Message | null {
  const last = lastYear(board.result);
  if (last !== null && year > last && hasEnded(tournament, board))
    return say(
      'The game ended after {last}, so players do not see the map of {year}. Remove it, or correct the result.',
      {
        last,
        year,
      },
    );
  const [counted, typed] = [board.result.centres[year], countsOf(centres)];
  const differences = POWERS.filter((power) => counted && counted[power] !== typed[power]).map((power) =>
    say('{power} has {typed} here and {counted} in the result.', {
      power: nameOfPower(power),
      typed: typed[power] ?? 0,
      counted: counted?.[power] ?? 0,
    }),
  );
  if (differences.length === 0) return null;
  return sentences(
    say('Players do not see the map of {year}, since it disagrees with the counts.', { year }),
    ...differences,
    say('Correct whichever is wrong.'),
  );
}

/** The years that draw a map, oldest first. A correction of the result can add or take one. */
export function agreedOwners(tournament: PublicTournament, board: PublicBoard): YearOwners[] {
  return Object.entries(board.owners)
    .map(([year, centres]) => ({ year: Number(year), centres }))
    .filter(({ year, centres }) => ownersDoubt(tournament, board, year, centres) === null);
}

export function latestOwners(tournament: PublicTournament, board: PublicBoard): YearOwners | null {
  return agreedOwners(tournament, board).at(-1) ?? null;
}
