import { formatCount, formatList, formatNumber, formatOrdinal } from '../../diplomacy/names.ts';
import { findTopBoard, playerName } from '../lookup.ts';
import type { PublicPlayer } from '../player.ts';
import type { PublicTournament } from '../tournament.ts';
import type { Parting, TieGroup } from './ranking.ts';
import type { StandingRow, Standings } from './standings.ts';
import { tieBreaksFor } from './tie-break-order.ts';
import { compareFigures } from './tie-breaks.ts';
import { type Separation, type TopBoardPlace, topBoardOrder } from './top-board-order.ts';

const MOST_NAMES = 4;

const BETWEEN_EQUALS: Readonly<Partial<Record<Separation, string>>> = {
  'later-elimination': 'the later elimination',
  'later-pick': 'the later pick',
  'higher-seed': 'the higher seed',
};

/** What settled a row's rank, or that its tie stands. Null where the total alone did. */
export function describeTie(
  tournament: PublicTournament,
  standings: Standings,
  row: StandingRow,
): string | null {
  const sentences = row.settledBy?.type === 'top-board' ? [onTheTopBoard(tournament, row)] : [];
  if (row.partings.length > 0) {
    const clauses = row.partings.flatMap((parting) => partingClauses(tournament, parting, row.player));
    sentences.push(`Level on ${formatNumber(row.total)}: ${clauses.join('; ')}.`);
  }
  if (row.shared) sentences.push(standingTie(tournament, standings, row));
  return sentences.join(' ') || null;
}

function onTheTopBoard(tournament: PublicTournament, { player }: StandingRow): string {
  const board = findTopBoard(tournament)?.board;
  const order = board ? topBoardOrder(tournament, board) : [];
  const index = order.findIndex((place) => place.player === player.id);
  const own = order[index];
  if (!own) return '';
  const clause = (
    side: string,
    rival: TopBoardPlace | undefined,
    by: Separation | null | undefined,
  ): string[] => {
    const reason = by && BETWEEN_EQUALS[by];
    return rival && reason ? [`${side} ${playerName(tournament, rival.player)} by ${reason}`] : [];
  };
  const clauses = [
    `${formatOrdinal(own.place)} on the top board with ${formatCount(own.centres, 'centre')}`,
    ...clause('behind', order[index - 1], order[index - 1]?.aheadBy),
    ...clause('ahead of', order[index + 1], own.aheadBy),
  ];
  return `${clauses.join(', ')}. The top board decides this place, whatever the totals.`;
}

/** The nearest on either side are named. */
function partingClauses(
  tournament: PublicTournament,
  { tieBreak, groups }: Parting,
  player: PublicPlayer,
): string[] {
  const index = groups.findIndex(({ players }) => players.includes(player));
  const own = groups[index]?.figures;
  if (!own) return [];
  const written = tieBreak.written ?? ((figure: number) => formatNumber(figure));
  const clause = (side: string, rivals: TieGroup | undefined): string[] => {
    if (!rivals) return [];
    const [mine, theirs] = decidingFigures(own, rivals.figures).map((figure) => written(figure));
    return [
      `${side} ${names(tournament, rivals.players)} on ${tieBreak.name.toLowerCase()} (${mine} against ${theirs})`,
    ];
  };
  return [...clause('behind', groups[index - 1]), ...clause('ahead of', groups[index + 1])];
}

function decidingFigures(a: readonly number[], b: readonly number[]): number[] {
  const pairs = (a.length < b.length ? b : a).map((_, index) => [a[index] ?? 0, b[index] ?? 0]);
  return pairs.find((pair) => compareFigures(pair.slice(0, 1), pair.slice(1)) !== 0) ?? [0, 0];
}

function standingTie(tournament: PublicTournament, { rows }: Standings, row: StandingRow): string {
  const equals = rows.filter(({ rank, player }) => rank === row.rank && player.id !== row.player.id);
  const tried = tieBreaksFor(tournament).map(({ name }) => name.toLowerCase());
  const cause = tried.length === 0 ? 'and there is no tie-break' : `and on ${formatList(tried)}`;
  const others = names(
    tournament,
    equals.map(({ player }) => player),
  );
  return `Level with ${others} on ${formatNumber(row.total)} ${cause}, so the tie stands.`;
}

function names(tournament: PublicTournament, players: readonly PublicPlayer[]): string {
  const all = players.map(({ id }) => playerName(tournament, id));
  if (all.length <= MOST_NAMES) return formatList(all);
  return formatList([...all.slice(0, MOST_NAMES - 1), `${all.length - MOST_NAMES + 1} others`]);
}
