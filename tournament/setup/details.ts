import { say } from '../../words/message.ts';
import { changed, type Outcome } from '../change.ts';
import { staleRefusal, unchanged } from '../editing.ts';
import type { Tournament } from '../tournament.ts';
import { detailFaults } from '../validity/details.ts';
import { firstRefusal, tidyText } from '../validity/faults.ts';
import { versionOf } from '../version.ts';
import { describeDifferences, quoted, type Wording } from './differences.ts';

interface DetailsEdit {
  readonly version: string;
  readonly name: string;
  readonly venue: string;
}

export function detailsVersion({ name, venue }: Tournament): string {
  return versionOf({ name, venue });
}

/** The slug stays as it is, since it is in every printed address. */
export function editDetails(tournament: Tournament, input: DetailsEdit): Outcome {
  const edited = { ...tournament, name: tidyText(input.name), venue: tidyText(input.venue) };
  if (detailsVersion(edited) === detailsVersion(tournament)) return unchanged('edit-details', tournament);
  if (input.version !== detailsVersion(tournament))
    return staleRefusal(say('the tournament’s name or venue'));
  const refusal = firstRefusal(detailFaults(edited));
  if (refusal) return refusal;
  return changed(
    'edit-details',
    say('Changed {differences}', { differences: describeDifferences(inWords(tournament), inWords(edited)) }),
    edited,
  );
}

function inWords({ name, venue }: Tournament): Wording {
  return { 'the tournament’s name': quoted(name), 'the venue': quoted(venue) };
}
