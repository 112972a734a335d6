import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { careerOf } from '../../../tournament/leagues/career.ts';
import { checkDirectory } from '../../../tournament/leagues/check.ts';
import {
  type Directory,
  type DirectoryOutcome,
  EMPTY_DIRECTORY,
  type League,
  type OutsideEvent,
  USUAL_LEAGUE_RULES,
} from '../../../tournament/leagues/directory.ts';
import { leagueTable } from '../../../tournament/leagues/league-table.ts';
import { placeWorking, ruleInWords, worthInWords } from '../../../tournament/leagues/league-wording.ts';
import { removeLeague, saveLeague } from '../../../tournament/leagues/leagues.ts';
import { mergePeople } from '../../../tournament/leagues/merge-people.ts';
import { matchNames } from '../../../tournament/leagues/name-matches.ts';
import { keepPeopleApart, removePerson } from '../../../tournament/leagues/people.ts';
import { worthOf } from '../../../tournament/leagues/place-points.ts';
import { STARTING_POINTS } from '../../../tournament/leagues/starting-points.ts';
import { PUBLIC } from '../../../tournament/views/audience.ts';
import { viewOf } from '../../../tournament/views/view.ts';
import { aBoard, aTournament, counts, refusalOf } from '../../builders.ts';
import { english } from '../../english.ts';

const PRIX: League = {
  ...USUAL_LEAGUE_RULES,
  ...STARTING_POINTS[0]?.rules,
  id: 'prix',
  name: 'Prix',
  tournaments: ['test-open'],
};
const PEOPLE = ['Ada', 'Bo', 'Cy', 'Di'].map((name) => ({ id: name, name, wdrId: '' }));

/** "1 Ada, 2 Bo" */
function outside(id: string, boards: number[], list: string): OutsideEvent {
  const places = list.split(', ').map((line) => {
    const [place, name = ''] = line.split(' ');
    return { place: Number(place), name, person: name };
  });
  return { id, name: id, date: '', boards, leagues: ['prix'], places, pasted: list };
}

function directoryWith(...outsideEvents: OutsideEvent[]): Directory {
  return { ...EMPTY_DIRECTORY, people: PEOPLE, leagues: [PRIX], outsideEvents };
}

function after(outcome: DirectoryOutcome): Directory {
  if (!outcome.ok) throw new Error(english(outcome.problem.message));
  expect(checkDirectory(outcome.value.directory).ok).toBe(true);
  return outcome.value.directory;
}

function table(rules: Partial<League>, directory: Directory, events = []) {
  const { rows } = leagueTable({ ...PRIX, ...rules }, directory, events);
  return rows.map(({ rank, name, total }) => `${rank} ${name} ${Number(total.toFixed(2))}`).join(', ');
}

it.each([
  [[4, 6, 2, 5], 'Worth 150 points: its boards (6 + 5 + 4) × 10.'],
  [[3], 'Worth 30 points: its boards (3) × 10.'],
  [[10, 10, 10], 'Worth 300 points: its boards (10 + 10 + 10) × 10.'],
  [[12, 11, 11], 'Worth 300 points, the most allowed. Its boards (12 + 11 + 11) × 10 would give 340.'],
  [[], 'No boards are known, so it is worth nothing yet.'],
])('weighs an event with %j boards', (boards, expected) => {
  expect(english(worthInWords(PRIX, worthOf(PRIX, boards)))).toBe(expected);
});

it.each([
  [1, 1, 'the event’s worth'],
  [3, 1, '90% of the 90 for 2nd'],
  [2, 2, 'places 2 to 3 shared: (90 + 81) ÷ 2'],
  [29, 2, 'places 29 to 30 shared: (5.23 + 5) ÷ 2'],
  [30, 1, 'raised from 4.71 to the least allowed'],
])('explains place %i, held by %i', (place, equals, expected) => {
  expect(english(placeWorking(PRIX, 100, { place, equals }))).toBe(expected);
});

it('says every number of the Grand Prix in its rule', () => {
  expect(english(ruleInWords(PRIX))).toMatch(
    /10 points for each board in its 3 largest rounds.*300 points.*90%.*less than 5 points.*2 events to win/,
  );
});

const big = outside('big', [10, 10], '1 Ada, 2 Bo, 2 Cy, 40 Di');
const small = outside('small', [1], '1 Di');

it.each<[Partial<League>, OutsideEvent[], string]>([
  [{}, [big], '1 Ada 200, 2 Bo 171, 2 Cy 171, 4 Di 5'],
  [{}, [big, small], '1 Di 15, 2 Ada 200, 3 Bo 171, 3 Cy 171'],
  [{ best: 1 }, [big, small], '1 Di 10, 2 Ada 200, 3 Bo 171, 3 Cy 171'],
  [{ leastEvents: null }, [big, small], '1 Ada 200, 2 Bo 171, 2 Cy 171, 4 Di 15'],
  [{}, [big, outside('tied', [1], '1 Bo, 1 Cy')], '1 Bo 180.5, 1 Cy 180.5, 3 Ada 200, 4 Di 5'],
  [{ by: 'place', leastEvents: null }, [big], '1 Ada 25, 2 Bo 16.5, 2 Cy 16.5, 4 Di 0'],
  [{ by: 'score' }, [big], ''],
  [{}, [{ ...big, leagues: [] }], ''],
])('makes the table with %j, case %#', (rules, events, expected) => {
  expect(table(rules, directoryWith(...events))).toBe(expected);
});

it('gives what a plain walk down the places gives, and a tie neither makes nor loses points', () => {
  const rules = fc.record({
    perBoard: fc.integer({ min: 1, max: 20 }),
    largestRounds: fc.option(fc.integer({ min: 1, max: 4 })),
    mostWorth: fc.option(fc.integer({ min: 20, max: 400 })),
    nextPercent: fc.integer({ min: 1, max: 100 }),
    leastPoints: fc.integer({ min: 0, max: 20 }),
  });
  const some = (max: number) => fc.array(fc.integer({ min: 1, max }), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(rules, some(15), some(4), (rule, boards, groups) => {
      const counted = [...boards];
      while (counted.length > (rule.largestRounds ?? 99))
        counted.splice(counted.indexOf(Math.min(...counted)), 1);
      let next = Math.min(
        counted.reduce((sum, count) => sum + count * rule.perBoard, 0),
        rule.mostWorth ?? 1e9,
      );
      const [places, expected] = [[], []];
      for (const size of groups) {
        const place = places.length + 1;
        let pot = 0;
        for (let one = 0; one < size; one++) {
          pot += Math.max(next, rule.leastPoints);
          next *= rule.nextPercent / 100;
          places.push({ place, name: `P${places.length}`, person: null });
        }
        expected.push(...Array(size).fill(expect.closeTo(pot / size, 5)));
      }
      const { rows } = leagueTable({ ...PRIX, ...rule }, directoryWith({ ...big, boards, places }), []);
      expect(rows.map(({ total }) => total)).toEqual(expected);
    }),
  );
});

describe('an event run here', () => {
  const board = (centres: number[], rest = {}) =>
    aBoard({
      players: ['p1', 'p2', 'p3'],
      centres: { 1907: counts(...centres, 1, 1) },
      ending: { type: 'time' },
      ...rest,
    });
  const event = (secrecy: string, later: number[]) =>
    viewOf(
      aTournament({
        players: [
          { name: 'Ada', person: 'Ada' },
          { name: 'Bo', unranked: true },
          { name: 'Cy', person: 'Cy' },
          'Absent',
        ],
        rules: { scoring: 'avaloncon-1992', secrecy },
        rounds: [
          { boards: [board([10, 15, 5]), board([1, 14, 15], { counts: false })] },
          { state: 'released', boards: [board(later, { ending: null })] },
        ],
      }),
      PUBLIC,
    );

  it.each([
    ['live', '1 Cy 20, 2 Ada 18'],
    ['frozen', '1 Ada 10, 2 Cy 9'],
    ['hidden', ''],
  ])('counts no side game, unranked or absent player, when %s', (secrecy, expected) => {
    expect(table({}, directoryWith(), [event(secrecy, [5, 10, 15])])).toBe(expected);
  });

  it.each(['frozen', 'hidden'])('gives the same table whatever is concealed, when %s', (secrecy) => {
    const [one, other] = [
      [5, 10, 15],
      [16, 13, 1],
    ].map((later) => leagueTable(PRIX, directoryWith(big), [event(secrecy, later)]));
    expect(one).toEqual(other);
  });

  it('follows a merge without being altered', () => {
    const here = event('frozen', [5, 10, 15]);
    const merged = after(mergePeople(directoryWith(small), { keep: 'Di', drop: 'Ada' }, [here.tournament]));
    expect(table({}, merged, [here])).toBe('1 Di 20, 2 Cy 9');
    expect(careerOf('Di', [here], merged)).toMatchObject({
      events: [{ rank: 1 }],
      elsewhere: [{ name: 'small', place: 1 }],
    });
    expect(after(keepPeopleApart(merged, { pairs: [['Ada', 'Cy']] })).apart).toEqual([['Di', 'Cy']]);
    expect(after(removePerson(merged, { id: 'Ada' }))).toBe(merged);
    expect(table({}, after(mergePeople(merged, { keep: 'Bo', drop: 'Di' }, [])), [here])).toBe(
      '1 Bo 20, 2 Cy 9',
    );
    expect(refusalOf(mergePeople(merged, { keep: 'Cy', drop: 'Di' }, [here.tournament]))).toBe(
      'both-in-event at keep',
    );
  });
});

it('keeps an outside event when its league or one of its people is removed', () => {
  expect(table({}, after(removePerson(directoryWith(small), { id: 'Di' })))).toBe('1 Di 10');
  expect(after(removeLeague(directoryWith(small), { id: 'prix' })).outsideEvents).toEqual([
    { ...small, leagues: [] },
  ]);
});

it.each([
  { perBoard: 0 },
  { largestRounds: 1.5 },
  { mostWorth: 0 },
  { nextPercent: 0.9 },
  { nextPercent: 110 },
  { leastPoints: 301 },
  { leastEvents: 0 },
])('refuses %j', (rule) => {
  expect(refusalOf(saveLeague(EMPTY_DIRECTORY, { ...PRIX, id: undefined, ...rule }))).toBe(
    `out-of-range at ${Object.keys(rule)}`,
  );
});

it.each([
  [
    ['ADA OKORÓ', 'Zed'],
    ['a', 'new'],
  ],
  [['Okoro, Ada'], ['a']],
  [['Adaeze O.'], ['a']],
  [['Ada Okora'], [null]],
  [['Bo Lind'], [null]],
  [
    ['Zed', 'Zed'],
    [null, null],
  ],
  [
    ['Ada Okoro', 'Adaeze O.'],
    [null, null],
  ],
])('matches %j to %j', (names, expected) => {
  const people = Object.entries({ a: 'Ada Okoro', b: 'Bo Lind', c: 'Bo Lind' }).map(([id, name]) => ({
    id,
    name,
    wdrId: '',
  }));
  const matches = matchNames(names, { ...EMPTY_DIRECTORY, people }, [{ name: 'Adaeze O.', person: 'a' }]);
  expect(matches.map(({ likely }) => likely?.id ?? likely)).toEqual(expected);
});
