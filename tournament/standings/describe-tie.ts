import { allOf, decimal, type Message, ordinal, say, sentences, type Values } from '../../words/message.ts';
import { fewNamesOf, findTopBoard, playerName } from '../lookup.ts';
import type { PublicPlayer } from '../player.ts';
import type { PublicTournament } from '../tournament.ts';
import type { Parting, TieGroup } from './ranking.ts';
import type { PlayerTable, StandingRow } from './standings.ts';
import { tieBreaksFor } from './tie-break-order.ts';
import { compareFigures, TIE_BREAKS } from './tie-breaks.ts';
import { type Separation, topBoardOrder } from './top-board-order.ts';

const BETWEEN_EQUALS: Readonly<Partial<Record<Separation, Message>>> = {
  'later-elimination': say('the later elimination'),
  'later-pick': say('the later pick'),
  'higher-seed': say('the higher seed'),
  'higher-total': say('the higher total'),
};

/** What settled a row's rank, or that its tie stands. Null where the total alone did. */
export function describeTie(
  tournament: PublicTournament,
  standings: PlayerTable,
  row: StandingRow,
): Message | null {
  const said = [
    ...(row.settledBy?.type === 'top-board' ? onTheTopBoard(tournament, row) : []),
    ...(row.partings.length > 0 ? [say('Tied on {total}.', { total: row.total })] : []),
    ...row.partings.flatMap((parting) => partingSentences(tournament, parting, row.player)),
    ...(row.shared ? [standingTie(tournament, standings, row)] : []),
  ];
  return said.length > 0 ? sentences(...said) : null;
}

function onTheTopBoard(tournament: PublicTournament, { player }: StandingRow): Message[] {
  const board = findTopBoard(tournament)?.board;
  const order = board ? topBoardOrder(tournament, board) : [];
  const index = order.findIndex((place) => place.player === player.id);
  const [above, own, below] = [order[index - 1], order[index], order[index + 1]];
  if (!own) return [];
  const lostBy = above?.aheadBy && BETWEEN_EQUALS[above.aheadBy];
  const wonBy = own.aheadBy && BETWEEN_EQUALS[own.aheadBy];
  return [
    say('{place} on the top board with {centres, plural, one {# centre} other {# centres}}.', {
      place: ordinal(own.place),
      centres: own.centres,
    }),
    ...(above && lostBy
      ? [
          say('Behind {player} by {reason}.', {
            player: playerName(tournament, above.player),
            reason: lostBy,
          }),
        ]
      : []),
    ...(below && wonBy
      ? [
          say('Ahead of {player} by {reason}.', {
            player: playerName(tournament, below.player),
            reason: wonBy,
          }),
        ]
      : []),
    say('The top board decides this place, whatever the totals.'),
  ];
}

/** The nearest on either side are named. */
function partingSentences(
  tournament: PublicTournament,
  { tieBreak, groups }: Parting,
  player: PublicPlayer,
): Message[] {
  const index = groups.findIndex(({ players }) => players.includes(player));
  const [above, own, below] = [groups[index - 1], groups[index], groups[index + 1]];
  if (!own) return [];
  const written = TIE_BREAKS.find(({ id }) => id === tieBreak.id)?.written ?? decimal;
  const against = (rivals: TieGroup): Values => {
    const [mine = 0, theirs = 0] = decidingFigures(own.figures, rivals.figures);
    return {
      names: names(tournament, rivals.players),
      tieBreak: tieBreak.inSentence,
      mine: written(mine),
      theirs: written(theirs),
    };
  };
  return [
    ...(above ? [say('Behind {names} on {tieBreak} ({mine} against {theirs}).', against(above))] : []),
    ...(below ? [say('Ahead of {names} on {tieBreak} ({mine} against {theirs}).', against(below))] : []),
  ];
}

function decidingFigures(a: readonly number[], b: readonly number[]): number[] {
  const pairs = (a.length < b.length ? b : a).map((_, index) => [a[index] ?? 0, b[index] ?? 0]);
  return pairs.find((pair) => compareFigures(pair.slice(0, 1), pair.slice(1)) !== 0) ?? [0, 0];
}

function standingTie(tournament: PublicTournament, { rows }: PlayerTable, row: StandingRow): Message {
  const equals = rows.filter(({ rank, player }) => rank === row.rank && player.id !== row.player.id);
  const others = names(
    tournament,
    equals.map(({ player }) => player),
  );
  const tried = tieBreaksFor(tournament).map(({ inSentence }) => inSentence);
  const { total } = row;
  return tried.length === 0
    ? say('Tied with {others} on {total}. There is no tie-break, so they share the rank.', { others, total })
    : say('Tied with {others} on {total} and on {tieBreaks}, so they share the rank.', {
        others,
        total,
        tieBreaks: allOf(tried),
      });
}

function names(tournament: PublicTournament, players: readonly PublicPlayer[]): Message {
  return fewNamesOf(
    tournament,
    players.map(({ id }) => id),
  );
}
