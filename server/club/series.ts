import { onClub, readClub, readClubLog } from '../../db/club.ts';
import { CLUB } from '../../db/facts/club-facts.ts';
import { undoIn } from '../../db/undo.ts';
import { formatList } from '../../diplomacy/wording.ts';
import {
  type Club,
  type ClubOutcome,
  findPerson,
  SERIES_MEASURES,
  type Series,
  USUAL_PLACE_POINTS,
} from '../../tournament/club/club.ts';
import {
  allowPeopleTogether,
  editPerson,
  personVersion,
  removePerson,
} from '../../tournament/club/people.ts';
import { removeSeries, saveSeries, seriesVersion } from '../../tournament/club/series.ts';
import { seriesTable } from '../../tournament/club/series-table.ts';
import { DIRECTOR } from '../../tournament/views/audience.ts';
import { viewOf } from '../../tournament/views/view.ts';
import type { Form } from '../http/form.ts';
import type { Route } from '../http/route.ts';
import { type Action, done, screen } from '../http/screen.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { byName, labelled } from '../presenters/choices.ts';
import { historyLines } from '../presenters/history.ts';
import { tournamentLines } from '../presenters/tournaments.ts';
import type { Page } from '../rendering/page.ts';

const CHANGES_SHOWN = 30;

export const SERIES_ROUTES: readonly Route[] = screen({
  path: '/director/series',
  access: 'director',
  page,
  actions: {
    save: clubCommand(save),
    remove: clubCommand((club, form) => removeSeries(club, { id: form.raw('id') })),
    person: clubCommand((club, form) =>
      editPerson(club, {
        id: form.raw('id'),
        version: form.raw('version'),
        name: form.text('name'),
        wdrId: form.text('wdrId'),
      }),
    ),
    'remove-person': clubCommand((club, form) => removePerson(club, { id: form.raw('id') })),
    together: clubCommand((club, form) =>
      allowPeopleTogether(club, { pairs: [[form.raw('first'), form.raw('second')]] }),
    ),
    undo: async (visit) =>
      done(
        await undoIn(visit.services.store.club, CLUB, visit.nextAuthor(), visit.form.number('revision') || 0),
      ),
  },
});

function save(club: Club, form: Form): ClubOutcome {
  const placePoints = form.numbers('placePoints');
  if (!placePoints.ok) return placePoints;
  return saveSeries(club, {
    ...form.edited(),
    name: form.text('name'),
    tournaments: form.all('tournaments'),
    by: form.choice('by', SERIES_MEASURES),
    best: form.optionalNumber('best'),
    placePoints: placePoints.value,
  });
}

function clubCommand(decide: (club: Club, form: Form) => ClubOutcome): Action {
  return async (visit) =>
    done(
      await visit.services.store.club.write(
        CLUB,
        visit.nextAuthor(),
        onClub((club) => decide(club, visit.form)),
      ),
    );
}

async function page({ services, query }: DirectorVisit): Promise<Page> {
  const club = await readClub(services.store);
  const events = (await services.store.tournaments.readAll()).map((tournament) =>
    viewOf(tournament, DIRECTOR),
  );
  const fieldsOf = (series: Series): object => ({
    ...series,
    split: formatList(seriesTable(series, club, events).split),
    version: seriesVersion(series),
    placePoints: series.placePoints.join(' '),
  });
  const edited = findPerson(club, query.raw('person'));
  const nameOf = (id: string): string => findPerson(club, id)?.name ?? '';
  return {
    template: 'club/series-list',
    title: 'Leagues and people',
    data: {
      series: [...club.series.map(fieldsOf), { by: 'score', placePoints: USUAL_PLACE_POINTS.join(' ') }],
      events: (await tournamentLines(services))
        .reverse()
        .map(({ slug, name }) => ({ value: slug, label: name })),
      measures: labelled({ score: 'Their score', place: 'Points for their place' }),
      people: byName(club.people),
      edited: edited && { ...edited, version: personVersion(edited) },
      apart: club.apart.map(([first, second]) => ({
        first,
        second,
        names: `${nameOf(first)} and ${nameOf(second)}`,
      })),
      entries: historyLines(await readClubLog(services.store, CHANGES_SHOWN)),
    },
  };
}
