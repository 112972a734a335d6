// Events that were run elsewhere, and join a league as a list of places.
import { foldName } from '../../diplomacy/names.ts';
import { type Problem, problem, type Refusal, refuse } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import { staleRefusal } from '../editing.ts';
import { firstRefusal, tidyText } from '../validity/faults.ts';
import { versionOf } from '../version.ts';
import { outsideEventFaults } from './check.ts';
import {
  type Directory,
  type DirectoryOutcome,
  directoryChanged,
  directoryUnchanged,
  type League,
  type OutsideEvent,
  type Person,
} from './directory.ts';

interface OutsideEventEdit {
  /** The caller gives a new event a fresh random id. */
  readonly event: OutsideEvent;
  /** Null for a new event. */
  readonly version: string | null;
  /** People whom its places add to the directory. */
  readonly newcomers: readonly Person[];
  /** Why the places' people are not to be trusted yet. A repeated or stale form is answered first. */
  readonly unconfirmed?: Refusal | null;
}

const SAVING = 'save-outside-event';

export function outsideEventVersion(event: OutsideEvent): string {
  return versionOf(event);
}

export function saveOutsideEvent(directory: Directory, input: OutsideEventEdit): DirectoryOutcome {
  const event = {
    ...input.event,
    name: tidyText(input.event.name),
    leagues: [...new Set(input.event.leagues)],
  };
  const { name, date } = event;
  const before = directory.outsideEvents.find(({ id }) => id === event.id);
  if (input.version !== null && !before)
    return refuse(
      'unknown-event',
      '',
      say('Someone removed this event. To add it again, check it and store it.'),
    );
  if (before && outsideEventVersion(before) === outsideEventVersion(event))
    return directoryUnchanged(SAVING, directory);
  if (before && input.version !== outsideEventVersion(before)) return staleEvent(before);
  const twin = directory.outsideEvents.find(
    (other) => other !== before && foldName(other.name) === foldName(name) && other.date === date,
  );
  if (twin && !before && listingOf(twin) === listingOf(event)) return directoryUnchanged(SAVING, directory);
  if (twin) {
    const message = say(
      'There is already an event called {name}. Correct that one, or give this one another name or date.',
      { name: twin.name },
    );
    return refuse('name-taken', 'name', message);
  }
  const saved: Directory = {
    ...directory,
    people: [...directory.people, ...input.newcomers],
    outsideEvents: before
      ? directory.outsideEvents.map((other) => (other === before ? event : other))
      : [...directory.outsideEvents, event],
  };
  const warnings = leagueWarnings(event, directory);
  const refusal =
    input.unconfirmed ??
    firstRefusal(outsideEventFaults(event, saved)) ??
    firstRefusal(warnings.filter(({ code }) => code === 'no-boards'));
  if (refusal) return refusal;
  const values = { name, places: event.places.length };
  const summary = before
    ? say('Corrected the event {name}, with {places, plural, one {# place} other {# places}}', values)
    : say('Added the event {name}, with {places, plural, one {# place} other {# places}}', values);
  return directoryChanged(SAVING, summary, saved, warnings);
}

/** The people that it added stay, since other events may have been linked to them. */
export function removeOutsideEvent(
  directory: Directory,
  { id, version }: { readonly id: string; readonly version: string },
): DirectoryOutcome {
  const removed = directory.outsideEvents.find((event) => event.id === id);
  if (!removed) return directoryUnchanged('remove-outside-event', directory);
  if (version !== outsideEventVersion(removed)) return staleEvent(removed);
  return directoryChanged('remove-outside-event', say('Removed the event {name}', { name: removed.name }), {
    ...directory,
    outsideEvents: directory.outsideEvents.filter((event) => event !== removed),
  });
}

type Joining = Pick<OutsideEvent, 'name' | 'boards' | 'leagues'>;

export function leagueWarnings(event: Joining, directory: Directory): Problem[] {
  if (event.leagues.length === 0)
    return [
      problem(
        'no-league',
        'leagues',
        say('This event is in no league, so it shows only on people’s own pages.'),
      ),
    ];
  return directory.leagues
    .filter(({ id }) => event.leagues.includes(id))
    .flatMap((league) => misfits(event, league));
}

/** Why the event cannot give what the league adds up. */
export function misfits({ name, boards }: Joining, league: League): Problem[] {
  const values = { event: name, league: league.name };
  if (league.by === 'score') {
    const message = say(
      '“{event}” gives nothing in {league}, which adds up totals and not places. To count it, change what an event gives in that league.',
      values,
    );
    return [problem('no-totals', 'leagues', message)];
  }
  if (league.by !== 'size' || boards.length > 0) return [];
  const message = say(
    '{league} weighs each event by its size. Type how many boards “{event}” had in each round.',
    values,
  );
  return [problem('no-boards', 'boards', message)];
}

/** The same when one list is sent twice, though its newcomers would get other ids. */
function listingOf({ boards, leagues, places }: OutsideEvent): string {
  return versionOf([boards, leagues, places.map(({ place, name }) => [place, name])]);
}

function staleEvent({ name }: OutsideEvent): Refusal {
  return staleRefusal(say('the event {name}', { name }));
}
