// Who owns each centre, from whichever knows: the typed grid, the recorded game or the opening.
import type { GameRecord } from '../../adjudicator/game/record.ts';
import { replay } from '../../adjudicator/game/replay.ts';
import { OPENING_POSITION, type Ownership } from '../../adjudicator/position.ts';
import { homeCentreTotal, type Variant } from '../../diplomacy/variant.ts';
import { drawMap } from '../../pictures/map/map.ts';
import type { PublicBoard } from '../../tournament/board.ts';
import { ordersLanguage } from '../../tournament/lookup.ts';
import { agreedOwners, ownersTitle, type YearOwners } from '../../tournament/ownership/owners.ts';
import type { Message } from '../../words/message.ts';
import type { ShownMap } from '../games/shown.ts';
import { found } from '../http/http-error.ts';
import { boardPath } from '../http/paths.ts';
import type { Visit } from '../http/visit.ts';

export interface KnownOwners {
  readonly source: 'typed' | 'recorded' | 'opening';
  /** Null for the opening. */
  readonly year: number | null;
  readonly centres: Ownership;
}

/** After each fall that has been played. */
export function recordedOwners(record: GameRecord): YearOwners[] {
  const { reports, current, counts } = replay(record);
  const moments = [...reports.map(({ phase, before }) => ({ phase, position: before })), current];
  return Object.keys(counts)
    .map(Number)
    .flatMap((year) => {
      const after = moments.find(({ phase }) => phase.year > year) ?? current;
      return [{ year, centres: after.position.centres }];
    });
}

/** The latest that is known by the end of `until`. In one year, what was typed goes before what was recorded. */
export function knownOwners(
  typed: readonly YearOwners[],
  record: GameRecord,
  variant: Variant,
  until = Number.POSITIVE_INFINITY,
): KnownOwners {
  const known = [
    ...recordedOwners(record).map((owners) => ({ ...owners, source: 'recorded' as const })),
    ...typed.map((owners) => ({ ...owners, source: 'typed' as const })),
  ];
  const opening = homeCentreTotal(variant) > 0 ? OPENING_POSITION.centres : {};
  return (
    known.sort((a, b) => a.year - b.year).findLast(({ year }) => year <= until) ?? {
      source: 'opening',
      year: null,
      centres: opening,
    }
  );
}

export function ownersMap(
  { tournament, language }: Visit,
  board: PublicBoard,
  { year, centres }: YearOwners,
): ShownMap {
  const svg = drawMap({ title: ownersTitle(year), centres }, language.text, {
    language: ordersLanguage(tournament, board),
  });
  return { id: 'map', svg, previewed: false };
}

export interface ShownOwners {
  readonly title: Message;
  readonly map: ShownMap;
  /** Empty if there is only one. */
  readonly years: readonly { readonly year: number; readonly href: string; readonly current: boolean }[];
}

/** For a public page: the year in its address, or else the latest. */
export function shownOwners(visit: Visit, board: PublicBoard): ShownOwners | null {
  const all = agreedOwners(visit.tournament, board);
  const asked = visit.param('year');
  const shown = asked
    ? found(
        all.find(({ year }) => String(year) === asked),
        'page',
      )
    : all.at(-1);
  if (!shown) return null;
  const years = all.map(({ year }) => ({
    year,
    href: `${boardPath(visit.tournament, board)}/centres/${year}#owners`,
    current: year === shown.year,
  }));
  return {
    title: ownersTitle(shown.year),
    map: ownersMap(visit, board, shown),
    years: years.length > 1 ? years : [],
  };
}
