import { describe, expect, it } from 'vitest';
import { careerOf } from '../../../tournament/leagues/career.ts';
import { checkDirectory } from '../../../tournament/leagues/check.ts';
import { addClubBoard } from '../../../tournament/leagues/club-night-board.ts';
import {
  type Directory,
  type DirectoryOutcome,
  EMPTY_DIRECTORY,
  type League,
  USUAL_LEAGUE_RULES,
} from '../../../tournament/leagues/directory.ts';
import { leagueTable } from '../../../tournament/leagues/league-table.ts';
import { removeLeague, saveLeague } from '../../../tournament/leagues/leagues.ts';
import { linkPlayers, pairsToCarry } from '../../../tournament/leagues/links.ts';
import {
  addPeople,
  allowPeopleTogether,
  editPerson,
  keepPeopleApart,
  personVersion,
  removePerson,
} from '../../../tournament/leagues/people.ts';
import { suggestLinks } from '../../../tournament/leagues/suggestions.ts';
import { recordYear } from '../../../tournament/results/record.ts';
import { startFrom } from '../../../tournament/setup/start-from.ts';
import { standingsOf } from '../../../tournament/standings/standings.ts';
import { checkTournament } from '../../../tournament/validity.ts';
import { aBoard, accepted, apply, aTournament, counts, refusalOf } from '../../builders.ts';
import { english } from '../../english.ts';

function directoryOf(outcome: DirectoryOutcome): Directory {
  if (!outcome.ok) throw new Error(english(outcome.problem.message));
  expect(checkDirectory(outcome.value.directory).ok).toBe(true);
  return outcome.value.directory;
}

const ADA = { id: 'ada', name: 'Ada', wdrId: '7' };
const directory: Directory = { ...EMPTY_DIRECTORY, people: [ADA, { id: 'bo', name: 'Bo', wdrId: '' }] };
const settings: Omit<League, 'id'> = {
  ...USUAL_LEAGUE_RULES,
  name: 'City League',
  tournaments: ['one', 'two', 'secret', 'gone'],
  by: 'score',
  best: null,
  placePoints: [10, 6, 2],
};

/** Ada, Bo and a stranger from another laptop’s file, as Austria, England and France. */
function event(slug: string, ...centres: number[]) {
  const tournament = aTournament({
    slug,
    players: [
      { name: 'Ada A.', person: 'ada', email: 'ada@example.org' },
      { person: 'bo' },
      { name: 'Cy', person: 'foreign' },
      'Absent',
    ],
    apart: [
      ['p1', 'p2'],
      ['p1', 'p4'],
    ],
    rules: { scoring: 'avaloncon-1992' },
    rounds: [
      {
        boards: [
          aBoard({
            players: ['p1', 'p2', 'p3'],
            centres: { 1907: counts(...centres, 1, 1) },
            ending: { type: 'time' },
          }),
        ],
      },
    ],
  });
  return { tournament, standings: standingsOf(tournament) };
}

const first = event('one', 15, 10, 5);
const events = [event('two', 9, 9, 12), first, { ...event('secret', 16, 8, 6), standings: null }];

describe('league commands', () => {
  it('save, keep and remove a league', () => {
    const saved = directoryOf(saveLeague(directory, settings));
    expect(saved.leagues).toEqual([{ id: 'city-league', ...settings }]);
    expect(directoryOf(saveLeague(saved, settings))).toBe(saved);
    expect(refusalOf(saveLeague(saved, { ...settings, best: 2 }))).toBe('name-taken at name');
    expect(refusalOf(saveLeague(directory, { ...settings, best: 0 }))).toBe('out-of-range at best');
    expect(refusalOf(saveLeague(directory, { ...settings, by: 'place', placePoints: [] }))).toBe(
      'blank at placePoints',
    );
    expect(directoryOf(removeLeague(saved, { id: 'city-league' })).leagues).toEqual([]);
  });

  it('add and edit people', () => {
    expect(directoryOf(addPeople(EMPTY_DIRECTORY, { people: directory.people }))).toEqual(directory);
    expect(refusalOf(addPeople(directory, { people: [{ ...ADA, name: 'Eve' }] }))).toBe(
      'id-taken at people.0.id',
    );
    const edit = { ...ADA, name: ' Ada  Okoro ', version: personVersion(ADA) };
    expect(directoryOf(editPerson(directory, edit)).people[0]?.name).toBe('Ada Okoro');
    expect(refusalOf(editPerson(directory, { ...edit, version: 'old' }))).toBe('stale at version');
  });

  it('carry pairs from one event to the next', () => {
    const pairs = pairsToCarry(first.tournament);
    const kept = directoryOf(
      keepPeopleApart(directory, { pairs: [...pairs, ['bo', 'ada'], ['ada', 'foreign']] }),
    );
    expect(kept.apart).toEqual([['ada', 'bo']]);
    const links = new Map(Object.entries({ p3: 'ada', p5: 'bo' }));
    expect(accepted(linkPlayers(aTournament(), { links, apart: kept.apart })).tournament.apart).toEqual([
      ['p3', 'p5'],
    ]);
    expect(directoryOf(allowPeopleTogether(kept, { pairs })).apart).toEqual([]);
    expect(refusalOf(linkPlayers(first.tournament, { links: new Map([['p4', 'ada']]) }))).toBe(
      'linked-twice at links.p4',
    );
  });
});

it.each([
  [[{ name: 'Someone', wdrId: '7' }], ['ada same-wdr-id']],
  [[{ name: 'Someone', email: 'ADA@example.org' }], ['ada same-email']],
  [[{ name: 'BÖ', person: 'foreign' }], ['bo same-name']],
  [[{ name: 'Ada', wdrId: '8' }], [null]],
  [
    [{ name: 'Bo' }, { name: 'Bo' }],
    [null, null],
  ],
  [[{ name: 'Bo', person: 'bo' }, { name: 'Bo' }], [null]],
])('for %j suggests %j', (players, expected) => {
  const suggestions = suggestLinks(aTournament({ players }), directory, [first.tournament]);
  expect(suggestions.map(({ likely }) => likely && `${likely.person.id} ${likely.reason}`)).toEqual(expected);
});

it.each<[Partial<League>, string]>([
  [{}, '1 Ada 24, 2 Bo 19, 3 Cy 12, 4 Cy 5'],
  [{ best: 1 }, '1 Ada 15, 2 Cy 12, 3 Bo 10, 4 Cy 5'],
  [{ by: 'place' }, '1 Ada 14, 2 Bo 10, 2 Cy 10, 4 Cy 2'],
])('makes the table of a league with %j', (part, expected) => {
  const table = leagueTable({ id: 'league', ...settings, ...part }, directory, events);
  expect(table.rows.map(({ rank, name, total }) => `${rank} ${name} ${total}`).join(', ')).toBe(expected);
  expect(table.rows[0]?.results.map((result) => result?.counted)).toEqual([true, !part.best]);
  expect(table).toMatchObject({
    events: [{ slug: 'one' }, { slug: 'two' }],
    hidden: [{ slug: 'secret' }],
    missing: ['gone'],
    split: ['Cy'],
  });
});

it('follows a career by event, by power and head to head', () => {
  expect(careerOf('ada', events, directory)).toMatchObject({
    events: [
      { slug: 'two', rank: 2, shared: true, field: 3 },
      { slug: 'one', rank: 1 },
    ],
    hidden: [{ slug: 'secret' }],
    byPower: [{ side: { id: 'austria' }, games: 2, meanCentres: 12, tops: 1 }],
    headToHead: [
      { person: 'bo', games: 2, ahead: 1, level: 1, behind: 0 },
      { person: null, behind: 1 },
      { person: null, ahead: 1 },
    ],
  });
});

it.each([true, false])('starts from last year’s event, with players: %s', (withPlayers) => {
  const { tournament } = accepted(startFrom(first.tournament, { name: 'One', takenSlugs: [], withPlayers }));
  expect(tournament).toMatchObject({
    slug: 'one-2',
    rules: first.tournament.rules,
    rounds: [{ state: 'planned', boards: [] }],
  });
  expect(pairsToCarry(tournament)).toEqual(withPlayers ? [['ada', 'bo']] : []);
  expect(checkTournament(tournament).ok).toBe(true);
});

it('a new tournament hides its standings if the last one’s ceremony revealed them', () => {
  const { tournament } = accepted(
    startFrom(aTournament({ revealed: 7 }), { name: 'Two', takenSlugs: [], withPlayers: false }),
  );
  expect([tournament.rules.secrecy, tournament.revealed]).toEqual(['hidden', 0]);
});

it('removing a person takes their pairs with them', () => {
  const paired = directoryOf(keepPeopleApart(directory, { pairs: [['ada', 'bo']] }));
  expect(directoryOf(removePerson(paired, { id: 'bo' }))).toMatchObject({ people: [ADA], apart: [] });
});

describe('a club’s weekly board', () => {
  const names = { austria: 'ada', england: 'Bo', france: ' ' };
  const week = accepted(addClubBoard(aTournament({ players: ['Ada'], rounds: 0 }), { names })).tournament;

  it('registers, seats and releases at once, and only once', () => {
    expect(week.players.map(({ name }) => name)).toEqual(['Ada', 'Bo']);
    expect(week.rounds).toMatchObject([{ state: 'released', boards: [{ name: '1-1' }] }]);
    expect(accepted(addClubBoard(week, { names })).tournament).toBe(week);
    expect(checkTournament(week).ok).toBe(true);
  });

  it.each(['Ed Vos', 'Ed'])('asks whether %s is somebody who is already known', (name) => {
    const { warnings } = accepted(
      addClubBoard(aTournament({ players: ['Ed Voss'] }), { names: { italy: name } }),
    );
    expect(warnings).toContainEqual(
      expect.objectContaining({ message: expect.stringContaining('If this is Ed Voss') }),
    );
  });

  it('joins a round in play though later ones are planned', () => {
    const first = accepted(addClubBoard(aTournament({ players: ['Ada'], rounds: 3 }), { names })).tournament;
    expect(accepted(addClubBoard(first, { names: { italy: 'Cy' } })).summary).toContain(
      'board 1-2 to round 1',
    );
  });

  it('joins a round in play, and opens another after one that has finished', () => {
    expect(accepted(addClubBoard(week, { names: { italy: 'Cy' } })).summary).toBe(
      'Added board 1-2 to round 1, and registered Cy',
    );
    const over = apply(week, (current) =>
      recordYear(current, { board: 'b1', year: 1908, counts: counts(18, 16) }),
    );
    expect(accepted(addClubBoard(over, { names, randomSeed: 3 })).summary).toBe('Added board 2-1 to round 2');
  });

  it.each([
    [{ italy: 'Cy', turkey: 'cy' }, 'seated-twice at names.turkey'],
    [{ spain: 'Cy' }, 'unknown-power at names.spain'],
    [{ italy: '' }, 'no-players at names'],
  ])('refuses %j', (given, refusal) => {
    expect(refusalOf(addClubBoard(week, { names: given }))).toBe(refusal);
  });
});
