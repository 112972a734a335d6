import { type Problem, problem, refuse } from '../../diplomacy/problem.ts';
import { foldName, formatCount, slugify } from '../../diplomacy/wording.ts';
import { staleRefusal } from '../editing.ts';
import { freeSlug } from '../setup/create.ts';
import { firstRefusal, tidyText } from '../validity/faults.ts';
import { versionOf } from '../version.ts';
import { seriesFaults } from './check.ts';
import { type Club, type ClubOutcome, clubChanged, clubUnchanged, type Series } from './club.ts';

interface SeriesEdit extends Omit<Series, 'id'> {
  /** Both are left out for a new series. */
  readonly id?: string | undefined;
  readonly version?: string | undefined;
}

export function seriesVersion({ id, ...settings }: Series): string {
  return versionOf(settings);
}

/** A new series goes last in `series`. */
export function saveSeries(club: Club, input: SeriesEdit): ClubOutcome {
  const before = club.series.find(({ id }) => id === input.id);
  if (input.id && !before) {
    return refuse('unknown-series', 'id', 'This league has been removed. Save it as a new one.');
  }
  const { by, best, placePoints } = input;
  const name = tidyText(input.name);
  const id = before?.id ?? freeSeriesId(club, name);
  const series = { id, name, tournaments: [...new Set(input.tournaments)], by, best, placePoints };
  const refusal = firstRefusal(seriesFaults(series));
  if (refusal) return refusal;
  const isSame = (other: Series): boolean => seriesVersion(other) === seriesVersion(series);
  if ((before ? [before] : club.series).some(isSame)) return clubUnchanged('save-series', club);
  if (before && input.version !== seriesVersion(before)) return staleRefusal(`the league ${before.name}`);
  const twin = club.series.find((other) => other !== before && foldName(other.name) === foldName(name));
  if (twin)
    return refuse(
      'name-taken',
      'name',
      `There is already a league called ${twin.name}. Choose another name.`,
    );
  const saved = before
    ? club.series.map((other) => (other === before ? series : other))
    : [...club.series, series];
  const events = formatCount(series.tournaments.length, 'event');
  const summary = `${before ? 'Changed' : 'Added'} the league ${name}, with ${events}`;
  return clubChanged('save-series', summary, { ...club, series: saved }, orderWarnings(series));
}

/** Its tournaments stay as they are. */
export function removeSeries(club: Club, { id }: { readonly id: string }): ClubOutcome {
  const removed = club.series.find((series) => series.id === id);
  if (!removed) return clubUnchanged('remove-series', club);
  const series = club.series.filter((other) => other !== removed);
  return clubChanged('remove-series', `Removed the league ${removed.name}`, { ...club, series });
}

function freeSeriesId(club: Club, name: string): string {
  const taken = club.series.map(({ id }) => id);
  return freeSlug(/[a-z]/.test(slugify(name)) ? name : `series ${name}`, taken);
}

function orderWarnings({ by, placePoints }: Series): Problem[] {
  const rises = placePoints.some((points, index) => points > (placePoints[index - 1] ?? points));
  if (by !== 'place' || !rises) return [];
  return [
    problem(
      'points-rise',
      'placePoints',
      'A lower place earns more than a higher one. Check the order of the points.',
    ),
  ];
}
