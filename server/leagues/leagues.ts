import { onDirectory, readDirectory, readDirectoryLog } from '../../db/directory.ts';
import { DIRECTORY } from '../../db/facts/directory-facts.ts';
import { undoIn } from '../../db/undo.ts';
import {
  type Directory,
  type DirectoryOutcome,
  findPerson,
  LEAGUE_MEASURES,
  type League,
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
import { allOf, say } from '../../words/message.ts';
import { type Action, done } from '../http/actions.ts';
import type { Form } from '../http/form.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { byName, labelled } from '../presenters/choices.ts';
import { historyLines } from '../presenters/history.ts';
import { tournamentLines } from '../presenters/tournaments.ts';
import type { Page } from '../rendering/page.ts';

const CHANGES_SHOWN = 30;

export const LEAGUE_EDITING_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/series',
  access: 'director',
  page,
  actions: {
    save: directoryCommand(save),
    remove: directoryCommand((directory, form) => removeLeague(directory, { id: form.raw('id') })),
    person: directoryCommand((directory, form) =>
      editPerson(directory, {
        id: form.raw('id'),
        version: form.raw('version'),
        name: form.text('name'),
        wdrId: form.text('wdrId'),
      }),
    ),
    'remove-person': directoryCommand((directory, form) => removePerson(directory, { id: form.raw('id') })),
    together: directoryCommand((directory, form) =>
      allowPeopleTogether(directory, { pairs: [[form.raw('first'), form.raw('second')]] }),
    ),
    undo: async (visit) =>
      done(
        await undoIn(
          visit.services.store.directory,
          DIRECTORY,
          visit.nextAuthor(),
          visit.form.number('revision') || 0,
        ),
      ),
  },
});

function save(directory: Directory, form: Form): DirectoryOutcome {
  const placePoints = form.numbers('placePoints');
  if (!placePoints.ok) return placePoints;
  return saveLeague(directory, {
    ...form.edited(),
    name: form.text('name'),
    tournaments: form.all('tournaments'),
    by: form.choice('by', LEAGUE_MEASURES),
    best: form.optionalNumber('best'),
    placePoints: placePoints.value,
  });
}

function directoryCommand(decide: (directory: Directory, form: Form) => DirectoryOutcome): Action {
  return async (visit) =>
    done(
      await visit.services.store.directory.write(
        DIRECTORY,
        visit.nextAuthor(),
        onDirectory((directory) => decide(directory, visit.form)),
      ),
    );
}

async function page({ services, query }: DirectorVisit): Promise<Page> {
  const directory = await readDirectory(services.store);
  const events = (await services.store.tournaments.readAll()).map((tournament) =>
    viewOf(tournament, DIRECTOR),
  );
  const fieldsOf = (league: League): object => ({
    ...league,
    split: allOf(leagueTable(league, directory, events).split),
    version: leagueVersion(league),
    placePoints: league.placePoints.join(' '),
  });
  const edited = findPerson(directory, query.raw('person'));
  const nameOf = (id: string): string => findPerson(directory, id)?.name ?? '';
  return {
    template: 'leagues/leagues',
    title: say('Leagues and people'),
    data: {
      leagues: [
        ...directory.leagues.map(fieldsOf),
        { by: 'score', placePoints: USUAL_PLACE_POINTS.join(' ') },
      ],
      events: (await tournamentLines(services))
        .reverse()
        .map(({ slug, name }) => ({ value: slug, label: name })),
      measures: labelled({ score: say('Their score'), place: say('Points for their place') }),
      people: byName(directory.people),
      edited: edited && { ...edited, version: personVersion(edited) },
      apart: directory.apart.map(([first, second]) => ({
        first,
        second,
        names: say('{name} and {name2}', { name: nameOf(first), name2: nameOf(second) }),
      })),
      entries: historyLines(await readDirectoryLog(services.store, CHANGES_SHOWN)),
    },
  };
}
