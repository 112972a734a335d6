import { compareNames } from '../../diplomacy/wording.ts';
import { comparePoints } from '../../scoring/score.ts';
import { findPlayer, findTopBoard, hasEnded } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import { isReleased } from '../round.ts';
import type { TieBreakId } from '../rules.ts';
import type { Tournament } from '../tournament.ts';
import type { Tally } from './tally.ts';
import { type TieBreak, tieBreaksOf } from './tie-breaks.ts';
import { topBoardOrder } from './top-board-order.ts';

export type Settlement =
  | { readonly type: 'top-board'; readonly place: number }
  | { readonly type: 'tie-break'; readonly id: TieBreakId; readonly name: string };

export interface Ranking {
  /** Equals share one (1, 2, 2, 4). Null for an unranked player, who leaves no gap. */
  readonly rank: number | null;
  readonly shared: boolean;
  /** What settled the rank, when it was not simply the total. */
  readonly settledBy: Settlement | null;
}

type Compare = (a: Tally, b: Tally) => number;

const UNRANKED: Ranking = { rank: null, shared: false, settledBy: null };

/** Best first: the places that the top board decides, then by total and the tie-breaks. */
export function ranked(tournament: Tournament, tallies: readonly Tally[]): (Tally & Ranking)[] {
  const tieBreaks = tieBreaksOf(tournament.rules.tieBreaks);
  const decided = decidedPlaces(tournament);
  const placeOf = ({ player }: Tally): number => decided.get(player.id) ?? Number.MAX_SAFE_INTEGER;
  const beforeTieBreaks: Compare = (a, b) => placeOf(a) - placeOf(b) || comparePoints(a.total, b.total);
  const compare: Compare = (a, b) =>
    beforeTieBreaks(a, b) || tieBreaks.reduce((order, tieBreak) => order || tieBreak.compare(a, b), 0);

  const listed = tallies.toSorted((a, b) => compare(a, b) || compareNames(a.player.name, b.player.name));
  const contenders = listed.filter(({ player }) => !player.unranked);
  const rankings = new Map<Tally, Ranking>();
  for (const level of runsOfEquals(contenders, beforeTieBreaks)) {
    for (const { equals, tieBreak } of separated(level, tieBreaks, null)) {
      const rank = rankings.size + 1;
      for (const tally of equals) {
        const settledBy = settlement(decided.get(tally.player.id), tieBreak);
        rankings.set(tally, { rank, shared: equals.length > 1, settledBy });
      }
    }
  }
  return listed.map((tally) => ({ ...(rankings.get(tally) ?? UNRANKED), ...tally }));
}

/** The places on an ended top board that carry a rank with them. An unranked finalist uses up none. */
function decidedPlaces(tournament: Tournament): Map<PlayerId, number> {
  const { round, board } = findTopBoard(tournament) ?? {};
  if (!round || !board?.top || !isReleased(round) || !hasEnded(tournament, board)) return new Map();
  const { decides } = board.top;
  const order = topBoardOrder(tournament, board).filter(
    ({ player }) => !findPlayer(tournament, player)?.unranked,
  );
  const deciding = order.filter(({ place }) => order.filter((other) => other.place < place).length < decides);
  return new Map(deciding.map(({ player, place }) => [player, place]));
}

interface Equals {
  readonly equals: readonly Tally[];
  /** The last one that parted these players from any other. */
  readonly tieBreak: TieBreak | null;
}

function separated(level: readonly Tally[], tieBreaks: readonly TieBreak[], last: TieBreak | null): Equals[] {
  const [tieBreak, ...later] = tieBreaks;
  if (!tieBreak || level.length === 1) return [{ equals: level, tieBreak: last }];
  const runs = runsOfEquals(level, tieBreak.compare);
  return runs.flatMap((run) => separated(run, later, runs.length > 1 ? tieBreak : last));
}

function runsOfEquals(sorted: readonly Tally[], compare: Compare): Tally[][] {
  const runs: Tally[][] = [];
  for (const tally of sorted) {
    const run = runs.at(-1);
    if (run?.[0] && compare(run[0], tally) === 0) run.push(tally);
    else runs.push([tally]);
  }
  return runs;
}

function settlement(place: number | undefined, tieBreak: TieBreak | null): Settlement | null {
  if (place !== undefined) return { type: 'top-board', place };
  return tieBreak && { type: 'tie-break', id: tieBreak.id, name: tieBreak.name };
}
