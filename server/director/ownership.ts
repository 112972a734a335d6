// Typing in the score sheet's grid of who owns each centre, a year at a time.

import type { GameRecord } from '../../adjudicator/game/record.ts';
import type { Ownership } from '../../adjudicator/position.ts';
import { CENTRES, provinceAt } from '../../diplomacy/map/provinces.ts';
import { accept } from '../../diplomacy/problem.ts';
import { lastYear } from '../../diplomacy/result.ts';
import { isOnStandardMap } from '../../diplomacy/standard.ts';
import { countYears } from '../../diplomacy/variant.ts';
import { usualLanguage } from '../../print/document.ts';
import { lastYearFor } from '../../tournament/endings/last-year.ts';
import { hasEnded, variantOf } from '../../tournament/lookup.ts';
import { centresByHome, countsOf, ownersDoubt, ownersTitle } from '../../tournament/ownership/owners.ts';
import { ownersVersion, recordOwners } from '../../tournament/ownership/record.ts';
import { noMapFor } from '../../tournament/validity/owners.ts';
import { findLanguage } from '../../words/languages.ts';
import { allOf, type Message, named, say } from '../../words/message.ts';
import { ownerField, ownerLetter, readOwners } from '../forms/owners.ts';
import { gameSeen, type ShownMap } from '../games/shown.ts';
import { command } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { directorPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { Visit } from '../http/visit.ts';
import { type KnownOwners, knownOwners, ownersMap, recordedOwners } from '../presenters/owners.ts';
import { type Chip, chipOf, chipsOf } from '../presenters/power.ts';
import { needEnterable } from '../presenters/result-preview.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';
import { type BoardHead, boardHead, boardPage } from './board-head.ts';

interface CentreBox {
  readonly field: string;
  readonly name: Message;
  readonly letter: string;
}

interface YearGrid {
  readonly year: number;
  readonly title: Message;
  readonly version: string;
  readonly isStored: boolean;
  readonly start: Message | null;
  readonly years: readonly {
    readonly year: number;
    readonly current: boolean;
    readonly isStored: boolean;
    readonly isDoubtful: boolean;
  }[];
  readonly groups: readonly { readonly home: Chip | null; readonly boxes: readonly CentreBox[] }[];
  readonly tally: readonly {
    readonly chip: Chip;
    readonly typed: number;
    readonly counted: number;
    readonly differs: boolean;
  }[];
  readonly warnings: readonly Message[];
  readonly map: ShownMap;
}

export interface OwnershipData extends BoardHead {
  readonly unplayable: Message | null;
  readonly grid: YearGrid | null;
}

/** Offered from the start in a game with no last year. */
const USUAL_YEARS = 10;

const OWNERSHIP = template<OwnershipData>('director/ownership');

export const OWNERSHIP_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/boards/:board/centres',
  access: 'assistant',
  page,
  actions: {
    owners: command(
      { year: field.number, version: field.raw, remove: field.ticked },
      (tournament, { year, version, remove }, { view, placed: { board }, form }: Visit) => {
        const enterable = needEnterable(view, board.id);
        if (!enterable.ok) return enterable;
        const centres = remove ? accept(null) : readOwners(form);
        return centres.ok
          ? recordOwners(tournament, { board: board.id, year, version, centres: centres.value })
          : centres;
      },
      afterSaving,
    ),
  },
});

/** On to the next year, as on the paper, unless this one needs another look. */
function afterSaving(visit: Visit): string {
  const {
    tournament,
    placed: { board },
  } = visit;
  const year = askedYear(visit);
  const saved = board.owners[year];
  const isDone =
    saved && !ownersDoubt(tournament, board, year, saved) && year < (lastYear(board.result) ?? year);
  const next = isDone ? yearsOffered(visit).find((other) => other > year) : year;
  return `${directorPath(tournament, 'boards', board.id, 'centres')}?year=${next}`;
}

/** While it is in play, up to the year after the last that has counts or owners. */
function yearsOffered({ tournament, placed }: Visit): number[] {
  const { board } = placed;
  const variant = variantOf(tournament, board);
  const reached = Math.max(lastYear(board.result) ?? 0, ...Object.keys(board.owners).map(Number));
  const usual = Math.max(reached + variant.yearsBetweenCounts, variant.firstCountYear + USUAL_YEARS - 1);
  const last = hasEnded(tournament, board) ? reached : (lastYearFor(tournament, placed) ?? usual);
  return countYears(variant, Math.max(last, reached, variant.firstCountYear));
}

/** The last counted year by default, since its map alone is enough. */
function askedYear(visit: Visit): number {
  const { form, query, placed, tournament } = visit;
  const asked = Number(form.raw('year') || query.raw('year'));
  const usual = lastYear(placed.board.result) ?? variantOf(tournament, placed.board).firstCountYear;
  return yearsOffered(visit).includes(asked) ? asked : usual;
}

async function page(visit: Visit): Promise<Page> {
  const {
    view,
    tournament,
    placed: { board },
  } = visit;
  const variant = variantOf(tournament, board);
  const enterable = needEnterable(view, board.id);
  const refusal = enterable.ok ? null : enterable.problem.message;
  const unplayable = isOnStandardMap(variant) ? refusal : noMapFor(variant);
  const grid = unplayable ? null : gridOf(visit, askedYear(visit), await gameSeen(visit, board));
  return {
    ...boardPage(visit, OWNERSHIP({ ...boardHead(visit, 'centres'), unplayable, grid })),
    script: 'owners',
  };
}

function gridOf(visit: Visit, year: number, record: GameRecord): YearGrid {
  const {
    tournament,
    form,
    language,
    placed: { board },
  } = visit;
  const variant = variantOf(tournament, board);
  const stored = Object.entries(board.owners).map(([key, centres]) => ({ year: Number(key), centres }));
  const start = knownOwners(stored, record, variant, year);
  const isStored = year in board.owners;
  const sent = form.has('version') ? readOwners(form) : null;
  const centres = sent?.ok ? sent.value : start.centres;
  const [typed, counted] = [countsOf(centres), board.result.centres[year]];
  const doubt = isStored ? ownersDoubt(tournament, board, year, centres) : null;
  // In the order of the paper, whatever the language of whoever types.
  const { compare } = findLanguage(usualLanguage(tournament, language)) ?? language;
  return {
    year,
    title: ownersTitle(year),
    // A preview must not make a stale form look fresh.
    version: form.has('_preview') ? form.raw('version') : ownersVersion(board, year),
    isStored,
    start: isStored ? null : describeStart(start),
    years: yearsOffered(visit).map((other) => {
      const owners = board.owners[other];
      const isDoubtful = owners !== undefined && ownersDoubt(tournament, board, other, owners) !== null;
      return {
        year: other,
        current: other === year,
        isStored: owners !== undefined && !isDoubtful,
        isDoubtful,
      };
    }),
    groups: centresByHome(compare).map(({ home, centres: group }) => ({
      home: home === null ? null : chipOf(variant, home),
      boxes: group.map(({ id, name }) => ({
        field: ownerField(id),
        name: named(name),
        letter: ownerLetter(start.centres[id]),
      })),
    })),
    tally: chipsOf(variant).map((chip) => ({
      chip,
      typed: typed[chip.id] ?? 0,
      counted: counted?.[chip.id] ?? 0,
      differs: counted !== undefined && counted[chip.id] !== typed[chip.id],
    })),
    // A notice that follows a save has already said it.
    warnings: [
      ...(doubt && !visit.query.has('notice') ? [doubt] : []),
      ...againstRecord(record, year, centres),
    ],
    map: { ...ownersMap(visit, board, { year, centres }), previewed: true },
  };
}

function describeStart({ source, year }: KnownOwners): Message {
  if (year === null) return say('Not saved yet. The boxes start from the opening position.');
  return source === 'typed'
    ? say('Not saved yet. The boxes start from {year}.', { year })
    : say('Not saved yet. The boxes start from the recorded game after {year}.', { year });
}

function againstRecord(record: GameRecord, year: number, centres: Ownership): Message[] {
  const recorded = recordedOwners(record).find((owners) => owners.year === year);
  const others = CENTRES.filter((centre) => recorded && recorded.centres[centre] !== centres[centre]);
  if (others.length === 0) return [];
  const names = allOf(others.map((centre) => named(provinceAt(centre).name)));
  return [
    say(
      'The recorded game has another owner for {names}. Check both: saving here does not change the record.',
      { names },
    ),
  ];
}
