import { say } from '../../words/message.ts';
import { changed, type Outcome } from '../change.ts';
import { staleRefusal, unchanged } from '../editing.ts';
import type { Tournament } from '../tournament.ts';
import { detailFaults } from '../validity/details.ts';
import { firstRefusal, tidyText } from '../validity/faults.ts';
import { versionOf } from '../version.ts';
import { describeDifferences, languagePart, textPart, type Wording } from './differences.ts';

interface DetailsEdit {
  readonly version: string;
  readonly name: string;
  readonly venue: string;
  readonly language: string | null;
}

export function detailsVersion({ name, venue, language }: Tournament): string {
  return versionOf({ name, venue, language });
}

/** The slug stays as it is, since it is in every printed address. */
export function editDetails(tournament: Tournament, input: DetailsEdit): Outcome {
  const edited = {
    ...tournament,
    name: tidyText(input.name),
    venue: tidyText(input.venue),
    language: input.language,
  };
  if (detailsVersion(edited) === detailsVersion(tournament)) return unchanged('edit-details', tournament);
  if (input.version !== detailsVersion(tournament))
    return staleRefusal(say('the tournament’s name, venue or language'));
  const refusal = firstRefusal(detailFaults(edited));
  if (refusal) return refusal;
  return changed(
    'edit-details',
    say('Changed {differences}', { differences: describeDifferences(inWords(tournament), inWords(edited)) }),
    edited,
  );
}

function inWords({ name, venue, language }: Tournament): Wording {
  return {
    name: textPart(say('the tournament’s name'), name),
    venue: textPart(say('the venue'), venue),
    language: languagePart(language),
  };
}
