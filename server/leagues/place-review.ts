// A pasted list of places beside the people that it may name: what the preview shows, and what storing does.
import { newToken } from '../../db/secrets.ts';
import { foldName } from '../../diplomacy/names.ts';
import { type Refusal, refuse } from '../../diplomacy/problem.ts';
import type { ListedPlace } from '../../formats/places/place-list.ts';
import {
  type Directory,
  findPerson,
  type OutsideEvent,
  type OutsidePlace,
  type Person,
} from '../../tournament/leagues/directory.ts';
import { matchNames, type NameMatch } from '../../tournament/leagues/name-matches.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { versionOf } from '../../tournament/version.ts';
import { say } from '../../words/message.ts';
import type { Form } from '../http/form.ts';

export const NEW_PERSON = 'new';
export const NOBODY = 'nobody';

export interface ReviewedPlace extends ListedPlace, Omit<NameMatch, 'likely'> {
  /** Made from the name, so that a choice follows its line when the list is corrected. */
  readonly field: string;
  /** A person's id, `NEW_PERSON` or `NOBODY`. Empty where the director must choose. */
  readonly suggested: string;
}

export function reviewPlaces(
  listed: readonly ListedPlace[],
  directory: Directory,
  tournaments: readonly Tournament[],
  stored: OutsideEvent | undefined,
): ReviewedPlace[] {
  const matches = matchNames(
    listed.map(({ name }) => name),
    directory,
    tournaments.flatMap(({ players }) => players),
  );
  const storedFields = fieldsOf(stored?.places ?? []);
  const fields = fieldsOf(listed);
  return listed.flatMap((place, index) => {
    const [field, match] = [fields[index], matches[index]];
    if (!field || !match) return [];
    const { likely, ...shown } = match;
    const before = stored?.places[storedFields.indexOf(field)];
    if (before)
      return {
        ...place,
        ...shown,
        field,
        suggested: before.person ?? NOBODY,
        why: say('As it is stored now.'),
      };
    return { ...place, ...shown, field, suggested: likely === 'new' ? NEW_PERSON : (likely?.id ?? '') };
  });
}

/** A form carries this, so that nothing is stored but what was previewed. */
export function reviewVersion(places: readonly ReviewedPlace[]): string {
  return versionOf(places.map(({ place, name, suggested }) => [place, name, suggested]));
}

interface ChosenPlaces {
  readonly places: readonly OutsidePlace[];
  readonly newcomers: readonly Person[];
  readonly unconfirmed: Refusal | null;
}

export function chosenPlaces(
  reviewed: readonly ReviewedPlace[],
  directory: Directory,
  form: Form,
): ChosenPlaces {
  const newcomers: Person[] = [];
  let unconfirmed: Refusal | null =
    form.raw('reviewed') === reviewVersion(reviewed)
      ? null
      : refuse(
          'not-previewed',
          '',
          say(
            'The list or the people have changed since the preview, so nothing was stored. Check the places, then store them.',
          ),
        );
  const places = reviewed.map(({ place, name, field }) => {
    const chosen = form.raw(field);
    if (chosen === NEW_PERSON) newcomers.push({ id: newToken().slice(0, 12), name, wdrId: '' });
    const person = (chosen === NEW_PERSON ? newcomers.at(-1) : findPerson(directory, chosen))?.id ?? null;
    if (!person && chosen !== NOBODY)
      unconfirmed ??= refuse('unmatched', field, say('Choose who {name} is.', { name }));
    return { place, name, person };
  });
  return { places, newcomers, unconfirmed };
}

function fieldsOf(places: readonly { readonly name: string }[]): string[] {
  const seen = new Map<string, number>();
  return places.map(({ name }) => {
    const key = versionOf(foldName(name));
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return `person.${key}.${seen.get(key)}`;
  });
}
