import { problem } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import type { Bulletin, Tournament } from '../tournament.ts';
import type { Faults } from './faults.ts';
import { firstRepeated, LIMITS, nameFaults, segmentFaults, textFaults } from './faults.ts';

const LONGEST_PAGE = 20_000;
const MOST_BULLETINS = 50;

export function* eventPageFaults({ about, contact, timeZone }: Tournament): Faults {
  yield* textFaults(about.replace(/[\t\r\n]/g, ' '), 'about', say('The event’s own text'), LONGEST_PAGE);
  yield* textFaults(contact, 'contact', say('The contact'), LIMITS.reasonLength);
  if (timeZone !== null && !isTimeZone(timeZone))
    yield problem(
      'unknown-time-zone',
      'timeZone',
      say('“{timeZone}” is not a time zone. Use a name like Europe/Paris or America/Chicago.', { timeZone }),
    );
}

// Every change is checked, and a format is slow to make.
const knownZones = new Set<string>();

function isTimeZone(name: string): boolean {
  // Newer runtimes also take "+01:00", which older ones could not open.
  if (!/^[A-Za-z]/.test(name)) return false;
  try {
    if (!knownZones.has(name)) Intl.DateTimeFormat('en', { timeZone: name });
    knownZones.add(name);
    return true;
  } catch {
    return false;
  }
}

export function* bulletinFaults(bulletins: readonly Bulletin[]): Faults {
  for (const { id, text } of bulletins) {
    yield* segmentFaults(id, 'id', say('The id'));
    yield* nameFaults(text, 'text', say('The announcement'), LIMITS.reasonLength);
  }
  if (bulletins.length > MOST_BULLETINS)
    yield problem(
      'too-many',
      'text',
      say('There are already {most} announcements and notices. Take some down first.', {
        most: MOST_BULLETINS,
      }),
    );
  const id = firstRepeated(bulletins.map((bulletin) => bulletin.id));
  if (id)
    yield problem('id-taken', 'id', say('Two announcements have the id “{id}”. Give each its own.', { id }));
}
