import { compareNames } from '../../diplomacy/names.ts';
import { comparePoints } from '../../scoring/score.ts';
import type { Message } from '../../words/message.ts';
import { findPlayer, findTopBoard, hasEnded } from '../lookup.ts';
import type { PlayerId, PublicPlayer } from '../player.ts';
import { isReleased } from '../round.ts';
import type { PublicTournament } from '../tournament.ts';
import { runsOfEquals } from './equals.ts';
import type { Tally } from './tally.ts';
import { tieBreaksFor } from './tie-break-order.ts';
import { compareFigures, type TieBreak } from './tie-breaks.ts';
import { topBoardOrder } from './top-board-order.ts';

type Settlement =
  | { readonly type: 'top-board'; readonly place: number }
  | { readonly type: 'tie-break'; readonly id: string; readonly name: Message };

/** Players with the same figures under a tie-break. */
export interface TieGroup {
  readonly players: readonly PublicPlayer[];
  readonly figures: readonly number[];
}

/** A tie-break that parted players who were level until then. */
export interface Parting {
  /** Without its functions, since the standings are sent to the thread that prints them. */
  readonly tieBreak: Pick<TieBreak, 'id' | 'name' | 'inSentence'>;
  /** Best first. */
  readonly groups: readonly TieGroup[];
}

export interface Ranking {
  /** Equals share one (1, 2, 2, 4). Null for an unranked player, who leaves no gap. */
  readonly rank: number | null;
  readonly shared: boolean;
  /** What settled the rank, when it was not simply the total. */
  readonly settledBy: Settlement | null;
  /** Every tie-break that parted this player from another, in order. `describeTie` puts them in words. */
  readonly partings: readonly Parting[];
}

type Compare = (a: Tally, b: Tally) => number;

const UNRANKED: Ranking = { rank: null, shared: false, settledBy: null, partings: [] };

/** Best first: the places that the top board decides, then by total and the tie-breaks. */
export function ranked(tournament: PublicTournament, tallies: readonly Tally[]): (Tally & Ranking)[] {
  const tieBreaks = tieBreaksFor(tournament);
  const decided = decidedPlaces(tournament);
  const placeOf = ({ player }: Tally): number => decided.get(player.id) ?? Number.MAX_SAFE_INTEGER;
  const beforeTieBreaks: Compare = (a, b) => placeOf(a) - placeOf(b) || comparePoints(a.total, b.total);
  const inOrder = tallies.toSorted((a, b) => beforeTieBreaks(a, b) || byName(a, b));
  const rows: (Tally & Ranking)[] = [];
  let rank = 1;
  for (const level of runsOfEquals(inOrder, beforeTieBreaks)) {
    const contenders = level.filter(({ player }) => !player.unranked);
    const listed = separated(contenders, tieBreaks, []).flatMap(({ equals, partings }) => {
      const ranking = { rank, shared: equals.length > 1, partings };
      rank += equals.length;
      return equals.map((tally): Tally & Ranking => {
        const settledBy = settlement(decided.get(tally.player.id), partings);
        return { settledBy, ...ranking, ...tally };
      });
    });
    const unranked = level.filter(({ player }) => player.unranked);
    rows.push(...withUnranked(listed, unranked, tieBreaks));
  }
  return rows;
}

const byName: Compare = (a, b) => compareNames(a.player.name, b.player.name);

/** They are listed where their own figures put them, and take no part in anyone's head to head. */
function withUnranked(
  rows: readonly (Tally & Ranking)[],
  unranked: readonly Tally[],
  tieBreaks: readonly TieBreak[],
): (Tally & Ranking)[] {
  const compare: Compare = (a, b) =>
    tieBreaks.reduce((order, { figures }) => order || compareFigures(figures(a, []), figures(b, [])), 0) ||
    byName(a, b);
  const listed = [...rows];
  for (const tally of unranked) {
    const index = listed.findIndex((row) => compare(tally, row) < 0);
    listed.splice(index < 0 ? listed.length : index, 0, { ...UNRANKED, ...tally });
  }
  return listed;
}

/** The places on an ended top board that carry a rank with them. An unranked finalist uses up none. */
function decidedPlaces(tournament: PublicTournament): Map<PlayerId, number> {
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
  readonly partings: readonly Parting[];
}

/** A tie-break that parts some is tried again on those left level, as their head to head is then a smaller league. */
function separated(
  level: readonly Tally[],
  tieBreaks: readonly TieBreak[],
  partings: readonly Parting[],
): Equals[] {
  const [tieBreak, ...later] = tieBreaks;
  if (!tieBreak || level.length < 2) return [{ equals: level, partings }];
  const measured = level.map((tally) => ({ tally, figures: tieBreak.figures(tally, level) }));
  const byFigures = (a: Pick<TieGroup, 'figures'>, b: Pick<TieGroup, 'figures'>): number =>
    compareFigures(a.figures, b.figures);
  const runs = runsOfEquals(measured.toSorted(byFigures), byFigures);
  if (runs.length === 1) return separated(level, later, partings);
  const groups = runs.map((run) => ({
    players: run.map(({ tally }) => tally.player),
    figures: run[0]?.figures ?? [],
  }));
  const { id, name, inSentence } = tieBreak;
  const parted = [...partings, { tieBreak: { id, name, inSentence }, groups }];
  return runs.flatMap((run) =>
    separated(
      run.map(({ tally }) => tally),
      tieBreaks,
      parted,
    ),
  );
}

function settlement(place: number | undefined, partings: readonly Parting[]): Settlement | null {
  if (place !== undefined) return { type: 'top-board', place };
  const last = partings.at(-1)?.tieBreak;
  return last ? { type: 'tie-break', id: last.id, name: last.name } : null;
}
