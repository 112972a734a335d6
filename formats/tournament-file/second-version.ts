// `topboard/2` adds the rules of championships. A file that uses none of them is still written as `topboard/1`.
import { isDeepStrictEqual } from 'node:util';
import { isObject } from '../../diplomacy/json-shape.ts';

type Json = Readonly<Record<string, unknown>>;

/** Each new field by its place, where a step leads through every item of a list, and its value when not in use. */
const NEW_FIELDS: Readonly<Record<string, unknown>> = {
  'rules.total.weightsFrom': [],
  'rules.bestCountrySkipsLosses': false,
  'rules.topBoard.ties': null,
  'rules.topBoard.qualifyBy': null,
  'rules.topBoard.lastYear': null,
  'rules.cut': null,
  'rules.rankings': [],
  'rules.roundLimit': null,
  'rules.votes.concedesToLeader': false,
  'rules.votes.openAfter': null,
  'rules.teamPowers': false,
  'rules.phoneCheckIn': true,
  'rules.signUpGuaranteesSeat': false,
  'rounds.alwaysCounts': false,
  'rounds.boards.lastYear': null,
  'rounds.boards.top.ties': null,
  'rounds.boards.votes.ballots': null,
};

/** The new choices of older fields. */
const NEW_CHOICES: Readonly<Record<string, readonly unknown[]>> = {
  'rules.tieBreaks': ['dropped-results'],
  'screens.show': ['race', 'rankings'],
  'screens.rotation': ['race', 'rankings'],
};

export function asFirstVersion(file: Json): Json | null {
  let isInUse = false;
  function stripped(object: Json, path: string): Json {
    const fields = Object.entries(object).flatMap(([name, value]) => {
      const place = path + name;
      const inner = (item: unknown): unknown => {
        isInUse ||= NEW_CHOICES[place]?.includes(item) === true;
        return isObject(item) ? stripped(item, `${place}.`) : item;
      };
      if (!Object.hasOwn(NEW_FIELDS, place))
        return [[name, Array.isArray(value) ? value.map(inner) : inner(value)]];
      isInUse ||= !isDeepStrictEqual(value, NEW_FIELDS[place]);
      return [];
    });
    return Object.fromEntries(fields);
  }
  const older = stripped(file, '');
  return isInUse ? null : older;
}
