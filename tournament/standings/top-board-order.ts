import type { Power } from '../../diplomacy/variant.ts';
import { type PowerPosition, positionOf } from '../../scoring/position.ts';
import { comparePoints } from '../../scoring/score.ts';
import type { PublicBoard, PublicSeat } from '../board.ts';
import { seatHolders, seatOf, type TopBoard } from '../board.ts';
import { findPlayer, variantOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import type { SelectionMethodId, TopBoardTies } from '../rules.ts';
import type { PublicTournament } from '../tournament.ts';
import { creditedPlayer } from './credit.ts';
import { resultsByPlayer } from './results.ts';
import { tallyOf } from './tally.ts';

export type Separation =
  'win' | 'centres' | 'later-elimination' | 'later-pick' | 'higher-seed' | 'higher-total';

export interface TopBoardPlace {
  /** From 1. It is shared only by equals whose picks or seeds were not recorded. */
  readonly place: number;
  readonly player: PlayerId;
  readonly power: Power;
  readonly centres: number;
  /** What put this player ahead of the next. Null for the last, and where nothing did. */
  readonly aheadBy: Separation | null;
}

interface Finalist {
  readonly player: PlayerId;
  readonly seat: PublicSeat;
  readonly power: PowerPosition;
}

interface Criterion {
  readonly id: Separation;
  /** Higher is better. */
  readonly measure: (finalist: Finalist) => number;
}

const ON_THE_BOARD: readonly Criterion[] = [
  { id: 'win', measure: ({ power }) => Number(power.won) },
  { id: 'centres', measure: ({ power }) => power.centres },
  { id: 'later-elimination', measure: ({ power }) => power.played },
];

const TIES_BY_METHOD: Readonly<Record<SelectionMethodId, TopBoardTies>> = {
  french: 'later-picker',
  'seed-order': 'higher-seed',
  'seed-order-later-pick': 'later-picker',
  preferences: 'higher-seed',
  random: 'higher-seed',
  auction: 'later-picker',
};

export function tiesOf({ ties, method }: Pick<TopBoard, 'ties' | 'method'>): TopBoardTies {
  return ties ?? TIES_BY_METHOD[method];
}

function betweenEquals(tournament: PublicTournament, top: TopBoard): Criterion[] {
  const ties = tiesOf(top);
  if (ties === 'higher-seed') return [higherSeed(top)];
  return ties === 'higher-total' ? [higherTotal(tournament), laterPick(top)] : [laterPick(top)];
}

function higherTotal(tournament: PublicTournament): Criterion {
  const results = resultsByPlayer(tournament);
  const totalOf = (id: PlayerId): number => {
    const player = findPlayer(tournament, id);
    return player ? tallyOf(tournament, player, results.get(id) ?? []).total : 0;
  };
  return { id: 'higher-total', measure: ({ player }) => totalOf(player) };
}

function laterPick({ pickOrder }: TopBoard): Criterion {
  return { id: 'later-pick', measure: ({ seat }) => placeIn(pickOrder, seat) ?? -1 };
}

function higherSeed({ seeds }: TopBoard): Criterion {
  return { id: 'higher-seed', measure: ({ seat }) => -(placeIn(seeds, seat) ?? seeds.length) };
}

/** A replacement inherits the pick and the seed of whoever held the seat before. */
function placeIn(order: readonly PlayerId[], seat: PublicSeat): number | undefined {
  return seatHolders(seat)
    .map((player) => order.indexOf(player))
    .find((place) => place >= 0);
}

/**
 * The finishing order, or for a board in play the order if it ended now. Empty until it has counts.
 * A seat that counts for nobody is left out; an unranked player is not.
 */
export function topBoardOrder(tournament: PublicTournament, board: PublicBoard): TopBoardPlace[] {
  const { top } = board;
  const criteria = top ? [...ON_THE_BOARD, ...betweenEquals(tournament, top)] : ON_THE_BOARD;
  const separating = (a: Finalist, b: Finalist): Criterion | undefined =>
    criteria.find(({ measure }) => comparePoints(measure(a), measure(b)) !== 0);
  const finalists = finalistsOn(tournament, board).toSorted((a, b) => {
    const criterion = separating(a, b);
    return criterion ? criterion.measure(b) - criterion.measure(a) : 0;
  });
  return finalists.map((finalist, index) => {
    const next = finalists[index + 1];
    return {
      place: finalists.findIndex((other) => !separating(other, finalist)) + 1,
      player: finalist.player,
      power: finalist.power.id,
      centres: finalist.power.centres,
      aheadBy: (next && separating(finalist, next)?.id) ?? null,
    };
  });
}

function finalistsOn(tournament: PublicTournament, board: PublicBoard): Finalist[] {
  const position = positionOf(board.result, variantOf(tournament, board));
  return (position?.powers ?? []).flatMap((power) => {
    const seat = seatOf(board, power.id);
    const player = seat && creditedPlayer(seat);
    return seat && player ? [{ player, seat, power }] : [];
  });
}
