// An id is never used twice, since links, ballots and open forms hold ids for longer than their things last.

import { slugify } from '../diplomacy/names.ts';
import type { Tournament } from './tournament.ts';

const STEM_LENGTH = 60;

function idsIn(tournament: Tournament): string[] {
  const { players, rounds, awards, teams, adjustments, rulings, ownSystems, ownVariants } = tournament;
  const boards = rounds.flatMap((round) => round.boards);
  return [
    players,
    boards,
    awards,
    teams,
    adjustments,
    rulings,
    ownSystems,
    ownVariants,
    tournament.rules.rankings,
    tournament.signUp.questions,
    tournament.bulletins,
    tournament.erasures,
  ]
    .flat()
    .map(({ id }) => id);
}

function usedIds(tournament: Tournament): Set<string> {
  return new Set([...tournament.retiredIds, ...idsIn(tournament)]);
}

/** `after`, remembering every id that `before` had used and that it no longer holds. */
export function withRetiredIds(before: Tournament, after: Tournament): Tournament {
  const retired = usedIds(before);
  for (const id of idsIn(after)) retired.delete(id);
  const isKnown = retired.size === after.retiredIds.length && after.retiredIds.every((id) => retired.has(id));
  return isKnown ? after : { ...after, retiredIds: [...retired].sort() };
}

/** `p8`, `p9` and so on from the highest ever used, stepping over any long one that an import brought. */
export function* numberedIds(tournament: Tournament, letter: string): Generator<string, never> {
  const used = usedIds(tournament);
  const numbered = new RegExp(`^${letter}(\\d{1,9})$`);
  const highest = [...used].reduce((most, id) => Math.max(most, Number(numbered.exec(id)?.[1] ?? 0)), 0);
  for (let number = highest + 1; ; number++) {
    if (!used.has(`${letter}${number}`)) yield `${letter}${number}`;
  }
}

/** "award-best-stab", or "award-best-stab-2" if that has been used. */
export function namedId(tournament: Tournament, kind: string, name: string): string {
  const stem = `${kind}-${slugify(slugify(name).slice(0, STEM_LENGTH)) || 'unnamed'}`;
  const used = usedIds(tournament);
  let id = stem;
  for (let number = 2; used.has(id); number++) id = `${stem}-${number}`;
  return id;
}
