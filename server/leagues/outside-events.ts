// The page on which an event that was run elsewhere is pasted, previewed, corrected and removed.
import { onDirectory, readDirectory } from '../../db/directory.ts';
import { DIRECTORY } from '../../db/facts/directory-facts.ts';
import { newToken } from '../../db/secrets.ts';
import type { Checked, Problem } from '../../diplomacy/problem.ts';
import type { ListedPlace } from '../../formats/places/place-list.ts';
import type {
  Directory,
  DirectoryOutcome,
  OutsideEvent,
  Person,
} from '../../tournament/leagues/directory.ts';
import { placeName, worthInWords } from '../../tournament/leagues/league-wording.ts';
import {
  leagueWarnings,
  outsideEventVersion,
  removeOutsideEvent,
  saveOutsideEvent,
} from '../../tournament/leagues/outside-events.ts';
import { worthOf } from '../../tournament/leagues/place-points.ts';
import { joined, type Message, say, sentences, type Words } from '../../words/message.ts';
import { action, type Done, done } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import type { Form } from '../http/form.ts';
import { found } from '../http/http-error.ts';
import { parseNumber } from '../http/numbers.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { byName } from '../presenters/choices.ts';
import type { Page } from '../rendering/page.ts';
import type { Choice } from '../rendering/tags.ts';
import { template } from '../rendering/template.ts';
import {
  chosenPlaces,
  NEW_PERSON,
  NOBODY,
  type ReviewedPlace,
  reviewPlaces,
  reviewVersion,
} from './place-review.ts';

interface EventFields extends Pick<OutsideEvent, 'name' | 'date' | 'leagues' | 'pasted'> {
  readonly boards: string;
}

interface PlaceChoice extends Pick<ReviewedPlace, 'field' | 'suggested'> {
  readonly label: Message;
  readonly hint: Message;
  readonly choices: readonly Choice[];
}

export interface OutsideEventData extends EventFields {
  /** Empty for a new event. */
  readonly id: string;
  readonly version: string;
  readonly storedVersion: string;
  readonly isPreview: boolean;
  readonly leagueChoices: readonly Choice[];
  /** Why the list cannot be read. */
  readonly fault: Words | null;
  readonly review: {
    readonly version: string;
    readonly warnings: readonly Message[];
    readonly worths: readonly Message[];
    readonly places: readonly PlaceChoice[];
  } | null;
}

const OUTSIDE_EVENT = template<OutsideEventData>('leagues/outside-event');

/** A form notes what its fields showed only if it has a version. */
const NO_VERSION = 'none';

export const OUTSIDE_EVENT_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/series/elsewhere',
  access: 'director',
  page,
  actions: {
    store,
    remove: action({ id: field.raw, version: field.raw }, (visit, values) =>
      write(visit, (directory) => removeOutsideEvent(directory, values)),
    ),
  },
});

async function write(
  visit: DirectorVisit,
  decide: (directory: Directory) => DirectoryOutcome,
): Promise<Checked<Done>> {
  const receipt = await visit.services.store.directory.write(
    DIRECTORY,
    visit.nextAuthor(),
    onDirectory(decide),
  );
  return done(receipt, () => '/director/series');
}

/** The reader brings a CSV parser with it, which a server at rest can do without. */
async function readPlaces(text: string): Promise<Checked<ListedPlace[]>> {
  return (await import('../../formats/places/place-list.ts')).readPlaceList(text);
}

function typedFields(form: Form): EventFields {
  return {
    name: form.raw('name'),
    date: form.raw('date').trim(),
    boards: form.raw('boards'),
    leagues: form.all('leagues'),
    pasted: form.raw('pasted').replaceAll('\r\n', '\n'),
  };
}

/** They are whole numbers, so a comma can only separate them. */
function boardCounts(typed: string): number[] {
  return typed
    .split(/[\s,;/+]+/)
    .filter(Boolean)
    .map(parseNumber);
}

async function store(visit: DirectorVisit): Promise<Checked<Done>> {
  const { form, services } = visit;
  const typed = typedFields(form);
  const listed = await readPlaces(typed.pasted);
  if (!listed.ok) return listed;
  const tournaments = await services.store.tournaments.readAll();
  const id = form.raw('id');
  return write(visit, (directory) => {
    const stored = directory.outsideEvents.find((event) => event.id === id);
    const { places, ...chosen } = chosenPlaces(
      reviewPlaces(listed.value, directory, tournaments, stored),
      directory,
      form,
    );
    return saveOutsideEvent(directory, {
      ...chosen,
      event: { ...typed, id: id || newToken().slice(0, 12), boards: boardCounts(typed.boards), places },
      version: id ? form.raw('version') : null,
    });
  });
}

async function page({ services, query, form }: DirectorVisit): Promise<Page> {
  const directory = await readDirectory(services.store);
  const stored = directory.outsideEvents.find(({ id }) => id === query.raw('event'));
  const [wasSent, isPreview] = [form.has('pasted'), form.has('_preview')];
  if (query.has('event') && !form.has('_action')) found(stored, 'page');
  const onlyLeague = directory.leagues.length === 1 ? directory.leagues.map(({ id }) => id) : [];
  const typed = wasSent ? typedFields(form) : { ...typedFields(form), leagues: onlyLeague };
  const fields = stored ? { ...stored, boards: stored.boards.join(' ') } : typed;
  const shown = wasSent ? typed : fields;
  // After a refusal, a list that was left alone gives way to what is stored now.
  const isLeftAlone = !isPreview && form.shown('pasted')?.[0] === typed.pasted;
  const listed = wasSent || stored ? await readPlaces(isLeftAlone ? fields.pasted : shown.pasted) : null;
  const tournaments = await services.store.tournaments.readAll();
  const storedVersion = stored ? outsideEventVersion(stored) : NO_VERSION;
  return {
    title: stored?.name ?? say('An event run elsewhere'),
    body: OUTSIDE_EVENT({
      ...fields,
      id: stored?.id ?? '',
      version: isPreview ? form.raw('version') : storedVersion,
      storedVersion,
      isPreview,
      leagueChoices: directory.leagues.map(({ id, name }) => ({ value: id, label: name })),
      fault: isPreview && listed && !listed.ok ? listed.problem.message : null,
      review: listed?.ok
        ? reviewOf(
            reviewPlaces(listed.value, directory, tournaments, stored),
            listed.warnings,
            shown,
            directory,
          )
        : null,
    }),
  };
}

function reviewOf(
  places: readonly ReviewedPlace[],
  warnings: readonly Problem[],
  fields: EventFields,
  directory: Directory,
): OutsideEventData['review'] {
  const boards = boardCounts(fields.boards);
  const canWeigh = boards.length > 0 && boards.every((count) => Number.isInteger(count) && count > 0);
  const everyone = byName(directory.people);
  return {
    version: reviewVersion(places),
    warnings: [...warnings, ...leagueWarnings({ ...fields, boards }, directory)].map(
      ({ message }) => message,
    ),
    worths: directory.leagues
      .filter(({ id, by }) => canWeigh && by === 'size' && fields.leagues.includes(id))
      .map((league) => joined(' · ', [league.name, worthInWords(league, worthOf(league, boards))])),
    places: places.map(({ place, name, rest, field, suggested, candidates, why }) => ({
      field,
      suggested,
      label: joined(' · ', [
        placeName({ place, equals: places.filter((other) => other.place === place).length }),
        name,
      ]),
      hint: sentences(why, rest !== '' && say('Not used: {text}', { text: rest })),
      choices: [
        ...(suggested ? [] : [{ value: '', label: say('Choose…') }]),
        ...candidates.map(personChoice),
        { value: NEW_PERSON, label: say('Someone new') },
        { value: NOBODY, label: say('Do not link') },
        ...everyone.filter((person) => !candidates.includes(person)).map(personChoice),
      ],
    })),
  };
}

function personChoice({ id, name, wdrId }: Person): Choice {
  return { value: id, label: wdrId ? `${name} (${wdrId})` : name };
}
