import { onDirectory, readDirectory, readDirectoryLog } from '../../db/directory.ts';
import { DIRECTORY } from '../../db/facts/directory-facts.ts';
import { undoIn } from '../../db/undo.ts';
import {
  type Directory,
  type DirectoryOutcome,
  findPerson,
  LEAGUE_MEASURES,
  type League,
  type Person,
  USUAL_PLACE_POINTS,
} from '../../tournament/leagues/directory.ts';
import { leagueTable } from '../../tournament/leagues/league-table.ts';
import { leagueVersion, removeLeague, saveLeague } from '../../tournament/leagues/leagues.ts';
import {
  allowPeopleTogether,
  editPerson,
  personVersion,
  removePerson,
} from '../../tournament/leagues/people.ts';
import { DIRECTOR } from '../../tournament/views/audience.ts';
import { viewOf } from '../../tournament/views/view.ts';
import { allOf, type Message, say } from '../../words/message.ts';
import { type Action, action, done } from '../http/actions.ts';
import { EDITED, field, type Schema, type ValuesOf } from '../http/fields.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { byName, labelled } from '../presenters/choices.ts';
import { type History, historyLines } from '../presenters/history.ts';
import { publicTournaments, tournamentLines } from '../presenters/tournaments.ts';
import type { Page } from '../rendering/page.ts';
import type { Choice } from '../rendering/tags.ts';
import { template } from '../rendering/template.ts';

/** An empty id stands for a new league. */
interface LeagueFields extends Omit<League, 'placePoints'> {
  readonly version: string | null;
  readonly placePoints: string;
  /** Names that are counted as more than one person. */
  readonly split: Message | null;
}

export interface LeaguesData extends History {
  readonly leagues: readonly LeagueFields[];
  readonly events: readonly Choice[];
  readonly measures: readonly Choice[];
  readonly people: readonly Person[];
  readonly edited: (Person & { readonly version: string }) | null;
  readonly apart: readonly { readonly first: string; readonly second: string; readonly names: Message }[];
}

const LEAGUES = template<LeaguesData>('leagues/leagues');

const CHANGES_SHOWN = 30;

const NEW_LEAGUE: LeagueFields = {
  id: '',
  version: null,
  name: '',
  tournaments: [],
  by: 'score',
  best: null,
  placePoints: USUAL_PLACE_POINTS.join(' '),
  split: null,
};

const LEAGUE_FORM = {
  ...EDITED,
  name: field.text,
  tournaments: field.all,
  by: field.choice(LEAGUE_MEASURES),
  best: field.optional(field.number),
  placePoints: field.numbers,
};

export const LEAGUE_EDITING_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/series',
  access: 'director',
  page,
  actions: {
    save: directoryCommand(LEAGUE_FORM, saveLeague),
    remove: directoryCommand({ id: field.raw }, removeLeague),
    person: directoryCommand(
      { id: field.raw, version: field.raw, name: field.text, wdrId: field.text },
      editPerson,
    ),
    'remove-person': directoryCommand({ id: field.raw }, removePerson),
    together: directoryCommand({ first: field.raw, second: field.raw }, (directory, { first, second }) =>
      allowPeopleTogether(directory, { pairs: [[first, second]] }),
    ),
    undo: action({ revision: field.number }, async (visit, { revision }) =>
      done(await undoIn(visit.services.store.directory, DIRECTORY, visit.nextAuthor(), revision)),
    ),
  },
});

function directoryCommand<S extends Schema>(
  schema: S,
  decide: (directory: Directory, values: ValuesOf<S>) => DirectoryOutcome,
): Action {
  return action(schema, async (visit, values) =>
    done(
      await visit.services.store.directory.write(
        DIRECTORY,
        visit.nextAuthor(),
        onDirectory((directory) => decide(directory, values)),
      ),
    ),
  );
}

async function page({ services, query }: DirectorVisit): Promise<Page> {
  const directory = await readDirectory(services.store);
  const events = (await services.store.tournaments.readAll()).map((tournament) =>
    viewOf(tournament, DIRECTOR),
  );
  const fieldsOf = (league: League): LeagueFields => {
    const { split } = leagueTable(league, directory, events);
    return {
      ...league,
      split: split.length > 0 ? allOf(split) : null,
      version: leagueVersion(league),
      placePoints: league.placePoints.join(' '),
    };
  };
  const edited = findPerson(directory, query.raw('person'));
  const nameOf = (id: string): string => findPerson(directory, id)?.name ?? '';
  return {
    title: say('Leagues and people'),
    body: LEAGUES({
      leagues: [...directory.leagues.map(fieldsOf), NEW_LEAGUE],
      events: tournamentLines(await publicTournaments(services))
        .reverse()
        .map(({ slug, name }) => ({ value: slug, label: name })),
      measures: labelled({ score: say('The player’s total'), place: say('Points for the player’s rank') }),
      people: byName(directory.people),
      edited: edited ? { ...edited, version: personVersion(edited) } : null,
      apart: directory.apart.map(([first, second]) => ({
        first,
        second,
        names: allOf([nameOf(first), nameOf(second)]),
      })),
      entries: historyLines(await readDirectoryLog(services.store, CHANGES_SHOWN)),
    }),
  };
}
