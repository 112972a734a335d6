import { allOf, decimal, ordinal, say } from '../../words/message.ts';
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
  'later-elimination': say('the later elimination'),
  'later-pick': say('the later pick'),
  'higher-seed': say('the higher seed'),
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
    sentences.push(say('Level on {total}: {clauses}.', { total: row.total, clauses: clauses.join('; ') }));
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
    return rival && reason
      ? [say('{side} {player} by {reason}', { side, player: playerName(tournament, rival.player), reason })]
      : [];
  };
  const clauses = [
    say('{place} on the top board with {centres, plural, one {# centre} other {# centres}}', {
      place: ordinal(own.place),
      centres: own.centres,
    }),
    ...clause('behind', order[index - 1], order[index - 1]?.aheadBy),
    ...clause(say('ahead of'), order[index + 1], own.aheadBy),
  ];
  return say('{clauses}. The top board decides this place, whatever the totals.', {
    clauses: clauses.join(', '),
  });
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
  const written = tieBreak.written ?? ((figure: number) => decimal(figure));
  const clause = (side: string, rivals: TieGroup | undefined): string[] => {
    if (!rivals) return [];
    const [mine, theirs] = decidingFigures(own, rivals.figures).map((figure) => written(figure));
    return [
      say('{side} {names} on {tieBreak} ({mine} against {theirs})', {
        side,
        names: names(tournament, rivals.players),
        tieBreak: tieBreak.name.toLowerCase(),
        mine,
        theirs,
      }),
    ];
  };
  return [...clause('behind', groups[index - 1]), ...clause(say('ahead of'), groups[index + 1])];
}

function decidingFigures(a: readonly number[], b: readonly number[]): number[] {
  const pairs = (a.length < b.length ? b : a).map((_, index) => [a[index] ?? 0, b[index] ?? 0]);
  return pairs.find((pair) => compareFigures(pair.slice(0, 1), pair.slice(1)) !== 0) ?? [0, 0];
}

function standingTie(tournament: PublicTournament, { rows }: Standings, row: StandingRow): string {
  const equals = rows.filter(({ rank, player }) => rank === row.rank && player.id !== row.player.id);
  const tried = tieBreaksFor(tournament).map(({ name }) => name.toLowerCase());
  const cause =
    tried.length === 0 ? say('and there is no tie-break') : say('and on {tried}', { tried: allOf(tried) });
  const others = names(
    tournament,
    equals.map(({ player }) => player),
  );
  return say('Level with {others} on {total} {cause}, so the tie stands.', {
    others,
    total: row.total,
    cause,
  });
}

function names(tournament: PublicTournament, players: readonly PublicPlayer[]): string {
  const all = players.map(({ id }) => playerName(tournament, id));
  if (all.length <= MOST_NAMES) return allOf(all);
  return allOf([...all.slice(0, MOST_NAMES - 1), say('{all} others', { all: all.length - MOST_NAMES + 1 })]);
}
