import type { Power } from '../diplomacy/variant.ts';
import { addPair, experienceOf, holdersOf, opponentsOn, type Tally, timesIn } from './history.ts';
import type { PlayedBoard, SeatingRequest } from './request.ts';

/** Worst first: any number of one kind is better than one more of the kind before it. */
export const FLAW_KINDS = [
  'twice-on-board',
  'same-power-twice',
  'not-apart',
  'team-power',
  'repeated-power',
  'repeat-meeting',
] as const;
export type FlawKind = (typeof FLAW_KINDS)[number];

export interface Flaw {
  readonly kind: FlawKind;
  /** Places in the list of boards, from 0. There are two for `same-power-twice` and `team-power`, otherwise one. */
  readonly boards: readonly number[];
  readonly players: readonly string[];
  readonly power: Power | null;
  /** For a meeting, how often the pair has met before, in this round too. Otherwise 1. */
  readonly cost: number;
}

export type FlawTotals = Readonly<Record<FlawKind, number>>;

/** What is wrong with any seating, worst first. */
export function flawsOf(
  request: Pick<SeatingRequest, 'history' | 'apart' | 'teams'>,
  boards: readonly PlayedBoard[],
): Flaw[] {
  const { opponents, powers } = experienceOf(request.history);
  const apart: Tally = new Map();
  for (const [first, second] of request.apart) addPair(apart, first, second);
  const flaws = [
    ...powerFlaws(boards, powers),
    ...pairFlaws(boards, opponents, apart),
    ...teamFlaws(boards, request.teams ?? []),
  ];
  return FLAW_KINDS.flatMap((kind) => flaws.filter((flaw) => flaw.kind === kind));
}

function* powerFlaws(boards: readonly PlayedBoard[], played: Tally): Generator<Flaw> {
  const firstBoards = new Map<string, number>();
  for (const [index, board] of boards.entries()) {
    for (const { player, power } of holdersOf(board)) {
      const key = JSON.stringify([player, power]);
      const first = firstBoards.get(key);
      const about = { players: [player], power, cost: 1 };
      if (first === undefined) firstBoards.set(key, index);
      else yield { kind: 'same-power-twice', boards: [first, index], ...about };
      if (timesIn(played, player, power) > 0) yield { kind: 'repeated-power', boards: [index], ...about };
    }
  }
}

function* teamFlaws(boards: readonly PlayedBoard[], teams: readonly (readonly string[])[]): Generator<Flaw> {
  const seats = boards.flatMap((board, index) => holdersOf(board).map((holder) => ({ ...holder, index })));
  for (const team of teams) {
    const held = seats.filter(({ player }) => team.includes(player));
    for (const [place, { player, power, index }] of held.entries()) {
      for (const mate of held.slice(place + 1)) {
        if (mate.power === power && mate.index !== index && mate.player !== player)
          yield {
            kind: 'team-power',
            boards: [index, mate.index],
            players: [player, mate.player],
            power,
            cost: 1,
          };
      }
    }
  }
}

/** Adds each meeting to `met` as it goes, since two-board players can meet twice within the round. */
function* pairFlaws(boards: readonly PlayedBoard[], met: Tally, apart: Tally): Generator<Flaw> {
  for (const [index, board] of boards.entries()) {
    for (const [first, second] of opponentsOn(board)) {
      const about = { boards: [index], players: [first, second], power: null, cost: 1 };
      if (first === second) {
        yield { ...about, kind: 'twice-on-board', players: [first] };
        continue;
      }
      const earlier = timesIn(met, first, second);
      if (timesIn(apart, first, second) > 0) yield { ...about, kind: 'not-apart' };
      if (earlier > 0) yield { ...about, kind: 'repeat-meeting', cost: earlier };
      addPair(met, first, second);
    }
  }
}

export function totalFlaws(flaws: readonly Flaw[]): FlawTotals {
  const totals = {
    'twice-on-board': 0,
    'same-power-twice': 0,
    'not-apart': 0,
    'team-power': 0,
    'repeated-power': 0,
    'repeat-meeting': 0,
  };
  for (const { kind, cost } of flaws) totals[kind] += cost;
  return totals;
}
