import type { Problem } from '../../diplomacy/problem.ts';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { asSeated } from '../../diplomacy/variant.ts';
import { describeFilling, type Filling, fillingsOf, NO_REMEDIES } from '../../seeding/fillings.ts';
import type { Headcount } from '../../seeding/headcount.ts';
import { allOf, type Message, say, sentences, type Words } from '../../words/message.ts';
import { needRound } from '../editing.ts';
import { playerName, variantOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import type { Attendance, Round } from '../round.ts';
import { isOwedSeat } from '../sign-up/forecast.ts';
import type { Tournament } from '../tournament.ts';
import { firstRepeated } from '../validity/faults.ts';
import { askedIn, withoutAsked } from './asked.ts';
import { obstaclesTo } from './obstacles.ts';
import { cutBoardCount, rollOf } from './roll.ts';
import { countRoll } from './roll-count.ts';
import type { Favour, Volunteers } from './volunteers.ts';
import { volunteersFor } from './volunteers.ts';

/** A new answer that a way asks of someone. */
interface Suggestion {
  readonly favour: Favour;
  readonly player: PlayerId;
  readonly attendance: Attendance;
}

export interface Way {
  /** Such as `as-it-stands`, `sit-out` or `standbys-and-two-boards`. */
  readonly id: string;
  /** "3 boards: 2 players sit out." */
  readonly sentence: Message;
  /** "Sitting out: Ada Okoro and Bo Berg." Empty if it asks nothing of anyone. */
  readonly who: Words;
  readonly people: readonly Suggestion[];
  readonly filling: Filling;
}

export interface Sevens {
  /** Of those outside the cut. */
  readonly count: Headcount;
  /** While there is one, there are no ways. */
  readonly obstacle: Problem | null;
  /** Best first. Empty while too few people are present. */
  readonly ways: readonly Way[];
  readonly volunteers: Volunteers;
}

export const ONLY_THE_CUT = 'only-the-cut';

const FAVOURS = [
  {
    key: 'standbys',
    attendance: 'playing',
    sentence: (names: Message) => say('Coming in: {names}.', { names }),
  },
  {
    key: 'oneBoard',
    attendance: 'playing',
    sentence: (names: Message) => say('One board only: {names}.', { names }),
  },
  {
    key: 'sitOut',
    attendance: 'sitting-out',
    sentence: (names: Message) => say('Sitting out: {names}.', { names }),
  },
  {
    key: 'twoBoards',
    attendance: 'two-boards',
    sentence: (names: Message) => say('On two boards: {names}.', { names }),
  },
] as const;

/** Kept boards and their players are left out, except for the other seat of one who plays two boards. */
export function waysToMakeBoards(tournament: Tournament, roundNumber: number): Checked<Sevens> {
  const found = needRound(tournament, roundNumber);
  if (!found.ok) return found;
  const round = withoutAsked(tournament, found.value);
  const others = rollOf(tournament, round).filter(({ inCut }) => !inCut);
  const count = countRoll(others, asSeated(variantOf(tournament)).sides.length);
  const [obstacle = null] = obstaclesTo(tournament, round);
  const volunteers = volunteersFor(tournament, round, round.way?.isNamed ? askedIn(found.value) : []);
  if (obstacle) return accept({ count, obstacle, volunteers, ways: [] });
  const ways = fillingsOf(count).map((filling) => wayOf(tournament, round, filling, volunteers));
  const breaks = ({ people }: Way): number =>
    Number(people.some(({ favour, player }) => favour === 'sitOut' && isOwedSeat(tournament, round, player)));
  ways.sort((a, b) => breaks(a) - breaks(b));
  return accept({ count, obstacle, volunteers, ways: besideCut(ways, cutBoardCount(tournament, round)) });
}

/** The cut is seated even if the others are too few for a board. */
function besideCut(ways: readonly Way[], boards: number): readonly Way[] {
  if (boards === 0) return ways;
  const forCut = say('{boards, plural, one {# board} other {# boards}} for the cut.', { boards });
  if (ways.length === 0) {
    const sentence = sentences(forCut, say('Nobody else is seated.'));
    return [
      {
        id: ONLY_THE_CUT,
        sentence,
        who: '',
        people: [],
        filling: { ...NO_REMEDIES, id: ONLY_THE_CUT, boards },
      },
    ];
  }
  return ways.map((way) => ({
    ...way,
    sentence: sentences(forCut, say('The others make {way}', { way: way.sentence })),
    filling: { ...way.filling, boards: way.filling.boards + boards },
  }));
}

function wayOf(tournament: Tournament, round: Round, filling: Filling, volunteers: Volunteers): Way {
  const favours = FAVOURS.filter(({ key }) => filling[key] > 0).map((favour) => ({
    ...favour,
    players: volunteers[favour.key].slice(0, filling[favour.key]),
  }));
  const namedFor = (favour: Favour, player: PlayerId): Words => {
    const name = playerName(tournament, player);
    if (favour === 'sitOut' && isOwedSeat(tournament, round, player))
      return say('{name} (was guaranteed a seat)', { name });
    return hasOffered(round, favour, player) ? say('{name} (offered)', { name }) : name;
  };
  const who = favours.map(({ key, sentence, players }) =>
    sentence(allOf(players.map((player) => namedFor(key, player)))),
  );
  return {
    id: filling.id,
    sentence: describeFilling(filling, asSeated(variantOf(tournament))),
    who: who.length === 0 ? '' : sentences(...who),
    people: favours.flatMap(({ key, attendance, players }) =>
      players.map((player) => ({ favour: key, player, attendance })),
    ),
    filling,
  };
}

export function hasOffered({ offers }: Round, favour: Favour, player: PlayerId): boolean {
  if (favour === 'sitOut') return offers['sit-out'].includes(player);
  return favour === 'twoBoards' && offers['two-boards'].includes(player);
}

/** The way with other people in it, one for each that it suggests. */
export function withChosen(
  tournament: Tournament,
  { volunteers }: Sevens,
  way: Way,
  chosen: readonly PlayerId[],
): Checked<Way> {
  const people = way.people.map((suggestion, index) => ({ ...suggestion, player: chosen[index] ?? '' }));
  if (
    chosen.length !== people.length ||
    people.some(({ favour, player }) => !volunteers[favour].includes(player))
  )
    return refuse(
      'roll-changed',
      'who',
      say('The roll call has changed since you chose those names. Choose them again.'),
    );
  const twice = firstRepeated(chosen);
  if (twice === undefined) return accept({ ...way, people });
  return refuse(
    'named-twice',
    'who',
    say('{name} is chosen twice. Choose different players.', { name: playerName(tournament, twice) }),
  );
}
