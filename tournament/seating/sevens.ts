import type { Problem } from '../../diplomacy/problem.ts';
import { accept, type Checked } from '../../diplomacy/problem.ts';
import { asSeated } from '../../diplomacy/variant.ts';
import { describeFilling, type Filling, fillingsOf, NO_REMEDIES } from '../../seeding/fillings.ts';
import type { Headcount } from '../../seeding/headcount.ts';
import { type Message, say, sentences, type Words } from '../../words/message.ts';
import { needRound } from '../editing.ts';
import { namesOf, variantOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import type { Attendance, Round } from '../round.ts';
import type { Tournament } from '../tournament.ts';
import { withoutAsked } from './asked.ts';
import { obstaclesTo } from './obstacles.ts';
import { cutBoardCount, rollOf } from './roll.ts';
import { countRoll } from './roll-count.ts';
import { suggestVolunteers } from './volunteers.ts';

/** A new answer that a way asks of someone. */
interface Suggestion {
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
}

export const ONLY_THE_CUT = 'only-the-cut';

const REQUESTS = [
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
  if (obstacle) return accept({ count, obstacle, ways: [] });
  const ways = fillingsOf(count).map((filling) => wayOf(tournament, round, filling));
  return accept({ count, obstacle, ways: besideCut(ways, cutBoardCount(tournament, round)) });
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

function wayOf(tournament: Tournament, round: Round, filling: Filling): Way {
  const volunteers = suggestVolunteers(tournament, round, filling);
  const requests = REQUESTS.filter(({ key }) => filling[key] > 0);
  return {
    id: filling.id,
    sentence: describeFilling(filling, asSeated(variantOf(tournament))),
    who:
      requests.length === 0
        ? ''
        : sentences(...requests.map(({ key, sentence }) => sentence(namesOf(tournament, volunteers[key])))),
    people: requests.flatMap(({ key, attendance }) =>
      volunteers[key].map((player) => ({ player, attendance })),
    ),
    filling,
  };
}
