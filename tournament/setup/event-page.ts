import { say } from '../../words/message.ts';
import type { Outcome } from '../change.ts';
import { changed } from '../change.ts';
import { staleRefusal, unchanged } from '../editing.ts';
import type { PublicTournament, Tournament } from '../tournament.ts';
import { eventPageFaults } from '../validity/event-page.ts';
import { firstRefusal, tidyText } from '../validity/faults.ts';
import { versionOf } from '../version.ts';

type EventPage = Pick<Tournament, 'about' | 'contact' | 'timeZone'>;

export function eventPageVersion({ about, contact, timeZone }: EventPage): string {
  return versionOf({ about, contact, timeZone });
}

/** Start times are the venue's own, so a new zone leaves them as they read. */
export function editEventPage(
  tournament: Tournament,
  input: EventPage & { readonly version: string },
): Outcome {
  const edited = {
    ...tournament,
    about: input.about.replace(/\r\n?/g, '\n').trimEnd(),
    contact: tidyText(input.contact),
    timeZone: input.timeZone,
  };
  if (eventPageVersion(edited) === eventPageVersion(tournament))
    return unchanged('edit-event-page', tournament);
  if (input.version !== eventPageVersion(tournament)) return staleRefusal(say('the event’s page'));
  return (
    firstRefusal(eventPageFaults(edited)) ??
    changed('edit-event-page', say('Changed the event’s page'), edited)
  );
}

/** Whether it would say more than the front page does. */
export function hasEventPage({ about, contact, signUp, fees }: PublicTournament): boolean {
  return about !== '' || contact !== '' || signUp.offered || fees.amounts.length > 0;
}
