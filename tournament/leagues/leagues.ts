import { foldName, slugify } from '../../diplomacy/names.ts';
import { type Problem, problem, refuse } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import { staleRefusal } from '../editing.ts';
import { freeSlug } from '../setup/create.ts';
import { firstRefusal, tidyText } from '../validity/faults.ts';
import { versionOf } from '../version.ts';
import { leagueFaults } from './check.ts';
import {
  type Directory,
  type DirectoryOutcome,
  directoryChanged,
  directoryUnchanged,
  type League,
  type LeagueRules,
  USUAL_LEAGUE_RULES,
} from './directory.ts';
import { misfits } from './outside-events.ts';

/** A rule that is left out stays as it is. */
interface LeagueEdit extends Pick<League, 'name' | 'tournaments'>, Partial<LeagueRules> {
  /** Both are left out for a new league. */
  readonly id?: string | undefined;
  readonly version?: string | undefined;
}

export function leagueVersion({ id, ...settings }: League): string {
  return versionOf(settings);
}

/** A new league goes last in `leagues`. */
export function saveLeague(directory: Directory, input: LeagueEdit): DirectoryOutcome {
  const before = directory.leagues.find(({ id }) => id === input.id);
  if (input.id && !before) {
    return refuse('unknown-series', 'id', say('This league has been removed. Save it as a new one.'));
  }
  const { id: _id, version, name: _name, tournaments, ...given } = input;
  const rules: Partial<LeagueRules> = Object.fromEntries(
    Object.entries(given).filter(([, value]) => value !== undefined),
  );
  const name = tidyText(input.name);
  const id = before?.id ?? freeLeagueId(directory, name);
  const league = {
    ...(before ?? USUAL_LEAGUE_RULES),
    ...rules,
    id,
    name,
    tournaments: [...new Set(tournaments)],
  };
  const refusal = firstRefusal(leagueFaults(league));
  if (refusal) return refusal;
  const isSame = (other: League): boolean => leagueVersion(other) === leagueVersion(league);
  if ((before ? [before] : directory.leagues).some(isSame))
    return directoryUnchanged('save-series', directory);
  if (before && version !== leagueVersion(before))
    return staleRefusal(say('the league {name}', { name: before.name }));
  const twin = directory.leagues.find((other) => other !== before && foldName(other.name) === foldName(name));
  if (twin)
    return refuse(
      'name-taken',
      'name',
      say('There is already a league called {name}. Choose another name.', { name: twin.name }),
    );
  const saved = before
    ? directory.leagues.map((other) => (other === before ? league : other))
    : [...directory.leagues, league];
  const outside = directory.outsideEvents.filter(({ leagues }) => leagues.includes(id));
  const values = { name, events: league.tournaments.length + outside.length };
  const summary = before
    ? say('Changed the league {name}, with {events, plural, one {# event} other {# events}}', values)
    : say('Added the league {name}, with {events, plural, one {# event} other {# events}}', values);
  return directoryChanged('save-series', summary, { ...directory, leagues: saved }, [
    ...orderWarnings(league),
    ...unusedWarnings(league, before ?? USUAL_LEAGUE_RULES),
    ...outside.flatMap((event) => misfits(event, league)),
  ]);
}

/** Its events stay as they are, wherever they were run. */
export function removeLeague(directory: Directory, { id }: { readonly id: string }): DirectoryOutcome {
  const removed = directory.leagues.find((league) => league.id === id);
  if (!removed) return directoryUnchanged('remove-series', directory);
  const leagues = directory.leagues.filter((other) => other !== removed);
  return directoryChanged('remove-series', say('Removed the league {name}', { name: removed.name }), {
    ...directory,
    leagues,
    outsideEvents: directory.outsideEvents.map((event) => ({
      ...event,
      leagues: event.leagues.filter((other) => other !== id),
    })),
  });
}

function freeLeagueId(directory: Directory, name: string): string {
  const taken = directory.leagues.map(({ id }) => id);
  return freeSlug(/[a-z]/.test(slugify(name)) ? name : `series ${name}`, taken);
}

function orderWarnings({ by, placePoints }: League): Problem[] {
  const rises = placePoints.some((points, index) => points > (placePoints[index - 1] ?? points));
  if (by !== 'place' || !rises) return [];
  return [
    problem(
      'points-rise',
      'placePoints',
      say('A lower place earns more than a higher one. Check the order of the points.'),
    ),
  ];
}

function unusedWarnings(league: League, before: LeagueRules): Problem[] {
  const bySize = ['perBoard', 'largestRounds', 'mostWorth', 'nextPercent', 'leastPoints'] as const;
  if (league.by === 'size' || bySize.every((rule) => league[rule] === before[rule])) return [];
  return [
    problem(
      'size-unused',
      'by',
      say('The numbers for points by size are saved, but not used. To use them, change what an event gives.'),
    ),
  ];
}
