import { isSlug } from '../../diplomacy/names.ts';
import { problem } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import type { Tournament } from '../tournament.ts';
import { type Faults, LIMITS, languageFaults, nameFaults, textFaults } from './faults.ts';

export function* detailFaults({ slug, name, venue, language }: Tournament): Faults {
  yield* nameFaults(name, 'name', say('The tournament’s name'));
  yield* textFaults(venue, 'venue', say('The venue'));
  yield* languageFaults(language);
  if (slug.length > LIMITS.slugLength || !isSlug(slug)) {
    yield problem(
      'slug',
      'slug',
      say(
        'The slug is part of every address. Use at most {most} lower-case letters and digits, with single hyphens between, as in “lakeside-open”.',
        { most: LIMITS.slugLength },
      ),
    );
  }
}
