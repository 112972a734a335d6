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
  USUAL_LEAGUE_RULES,
} from '../../tournament/leagues/directory.ts';
import { leagueTable } from '../../tournament/leagues/league-table.ts';
import { ruleInWords } from '../../tournament/leagues/league-wording.ts';
import { leagueVersion, removeLeague, saveLeague } from '../../tournament/leagues/leagues.ts';
import { mergePeople } from '../../tournament/leagues/merge-people.ts';
import {
  allowPeopleTogether,
  editPerson,
  personVersion,
  removePerson,
} from '../../tournament/leagues/people.ts';
import { byDate } from '../../tournament/leagues/placings.ts';
import { STARTING_POINTS } from '../../tournament/leagues/starting-points.ts';
import { DIRECTOR } from '../../tournament/views/audience.ts';
import { viewOf } from '../../tournament/views/view.ts';
import { allOf, asSentence, joined, type Message, moment, say, sentences } from '../../words/message.ts';
import { type Action, action, done } from '../http/actions.ts';
import { EDITED, field, type Schema, type ValuesOf } from '../http/fields.ts';
import { parseNumber } from '../http/numbers.ts';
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
  /** Its stored rule, in words. */
  readonly rule: Message | null;
  /** Set if a starting point has filled in the form. */
  readonly caveat: Message | null;
  readonly isOpen: boolean;
  /** It uses none of the settings that are folded away. */
  readonly isPlain: boolean;
}

export interface LeaguesData extends History {
  readonly leagues: readonly LeagueFields[];
  readonly events: readonly Choice[];
  readonly measures: readonly Choice[];
  readonly startingPoints: readonly { readonly id: string; readonly name: Message }[];
  readonly outsideEvents: readonly {
    readonly id: string;
    readonly name: string;
    readonly details: Message;
  }[];
  readonly people: readonly Person[];
  /** Everyone but the person who is being edited. */
  readonly others: readonly Choice[];
  readonly edited: (Person & { readonly version: string }) | null;
  readonly apart: readonly { readonly first: string; readonly second: string; readonly names: Message }[];
}

const LEAGUES = template<LeaguesData>('leagues/leagues');

const CHANGES_SHOWN = 30;

const NEW_LEAGUE: League = { ...USUAL_LEAGUE_RULES, id: '', name: '', tournaments: [] };

const LEAGUE_FORM = {
  ...EDITED,
  name: field.text,
  tournaments: field.all,
  by: field.choice(LEAGUE_MEASURES),
  best: field.optional(field.number),
  placePoints: field.numbers,
  leastEvents: field.ifSent(field.optional(field.number)),
  perBoard: field.ifSent(field.number),
  largestRounds: field.ifSent(field.optional(field.number)),
  mostWorth: field.ifSent(field.optional(field.number)),
  nextPercent: field.ifSent(field.text.transform((typed) => parseNumber(typed.replace(/\s*%$/, '')))),
  leastPoints: field.ifSent(field.optional(field.number).transform((points) => points ?? 0)),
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
    merge: async (visit) => {
      const tournaments = await publicTournaments(visit.services);
      return directoryCommand({ keep: field.raw, drop: field.raw }, (directory, values) =>
        mergePeople(directory, values, tournaments),
      )(visit);
    },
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
  const started = STARTING_POINTS.find(({ id }) => id === query.raw('start'));
  const fieldsOf = (stored: League, index: number): LeagueFields => {
    const { split } = leagueTable(stored, directory, events);
    const start = stored.id === query.raw('league') ? started : undefined;
    const league = { ...stored, ...start?.rules };
    return {
      ...league,
      split: split.length > 0 ? allOf(split) : null,
      version: stored.id ? leagueVersion(stored) : null,
      placePoints: league.placePoints.join(' '),
      rule: stored.by === 'size' && !start ? ruleInWords(stored) : null,
      caveat: start ? sentences(asSentence(start.name), start.caveat) : null,
      isOpen: started ? start !== undefined : index === 0,
      isPlain: league.by === 'score' && league.leastEvents === null,
    };
  };
  const edited = findPerson(directory, query.raw('person'));
  const nameOf = (id: string): string => findPerson(directory, id)?.name ?? '';
  return {
    title: say('Leagues and people'),
    body: LEAGUES({
      leagues: [...directory.leagues, NEW_LEAGUE].map(fieldsOf),
      events: tournamentLines(await publicTournaments(services))
        .reverse()
        .map(({ slug, name }) => ({ value: slug, label: name })),
      measures: labelled({
        score: say('The player’s total'),
        place: say('Points for the player’s rank'),
        size: say('Points by size'),
      }),
      startingPoints: STARTING_POINTS,
      outsideEvents: byDate(directory.outsideEvents).map(({ id, name, date, leagues }) => ({
        id,
        name,
        details: joined(' · ', [
          date && moment(Date.parse(date), 'date', 'UTC'),
          leagues.length > 0
            ? allOf(
                directory.leagues
                  .filter((league) => leagues.includes(league.id))
                  .map((league) => league.name),
              )
            : say('In no league'),
        ]),
      })),
      others: byName(directory.people.filter((person) => person !== edited)).map(({ id, name }) => ({
        value: id,
        label: name,
      })),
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
