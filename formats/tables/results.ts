import {
  eliminationYear,
  lastCounts,
  lastYear,
  recordedYears,
  undatedEliminations,
  winners,
} from '../../diplomacy/result.ts';
import { type Power, powerName, powersOf } from '../../diplomacy/variant.ts';
import { type Replacement, type Seat, seatsInOrder } from '../../tournament/board.ts';
import { boardStatus } from '../../tournament/board-call.ts';
import { allBoards, findPlayer, type PlacedBoard, variantOf } from '../../tournament/lookup.ts';
import type { PlayerId } from '../../tournament/player.ts';
import { isReleased, type Round } from '../../tournament/round.ts';
import { scoreSeats } from '../../tournament/standings/board-scores.ts';
import { describeCredit } from '../../tournament/standings/describe-credit.ts';
import { gamesOn } from '../../tournament/standings/games.ts';
import { sitOuts } from '../../tournament/standings/results.ts';
import { standingsOf } from '../../tournament/standings/standings.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import type { Words } from '../../words/message.ts';
import {
  asText,
  type Cell,
  type Column,
  optional,
  type Rows,
  rounded,
  tabulate,
  tellingApart,
  yes,
} from './cells.ts';

// The boards as a sheet that imports to the same standings: a row for each player of each seat, and for each sit-out.

interface SeatRow extends PlacedBoard {
  readonly seat: Seat;
  readonly power: Power;
  readonly player: PlayerId | null;
  /** Null for whoever started. */
  readonly replacement: Replacement | null;
  readonly points: number | undefined;
  readonly credit: Words;
}

interface SitOutRow {
  readonly round: Round;
  readonly player: PlayerId;
}

type Row = SeatRow | SitOutRow;

export function resultsTable(tournament: Tournament): Rows {
  const rows = tournament.rounds.filter(isReleased).flatMap((round): Row[] => {
    const seats = round.boards.flatMap((board) => seatRows(tournament, { round, board }));
    return [...seats, ...sitOuts(round).map((player) => ({ round, player }))];
  });
  const hasHistory = allBoards(tournament).some(({ board }) => recordedYears(board.result).length > 1);
  const years = new Set(
    hasHistory ? allBoards(tournament).flatMap(({ board }) => recordedYears(board.result)) : [],
  );
  const idOf = tellingApart(tournament);
  const { variant } = tournament;
  return tabulate<Row>(rows, [
    { heading: 'Round', cell: ({ round }) => round.number },
    { heading: 'Board', cell: (row) => ('board' in row ? asText(row.board.name) : 'Sitting out') },
    seated('Power', ({ board, power }) =>
      power ? powerName(variantOf(tournament, board), power) : 'To be picked',
    ),
    { heading: 'Player', cell: ({ player }) => findPlayer(tournament, player)?.name ?? 'Civil disorder' },
    seated('Centres', ({ board, power }) => lastCounts(board.result)?.[power]),
    seated('Year', ({ board }) => lastYear(board.result)),
    seated('Eliminated', (row) => yearOut(tournament, row)),
    seated('Result', (row) => outcomeOf(tournament, row)),
    {
      heading: 'Score',
      cell: (row) => ('board' in row ? rounded(row.points) : sitOutPoints(tournament, row)),
    },
    seated('Ending', ({ board }) => boardStatus(tournament, board)),
    rare('Replaced', ({ credit }) => credit),
    optional('Player Id', ({ player }) => idOf(player)),
    rare('From year', ({ replacement }) => replacement?.year),
    rare('Credit', ({ replacement }) => replacement?.credit),
    rare('Override', ({ seat }) => seat.override?.score),
    rare('Override reason', ({ seat }) => seat.override?.reason),
    rare('Board variant', ({ board }) => (board.variant === variant ? null : board.variant)),
    rare(
      'Paired with',
      ({ board, seat }) =>
        variantOf(tournament, board).pairing?.countries.find(({ id }) => id === seat.pairedWith)?.name,
    ),
    rare('Board scoring', ({ round, board }) => board.scoring ?? round.scoring),
    rare('Board multiplier', ({ round, board }) =>
      round.multiplier * board.multiplier === 1 ? null : round.multiplier * board.multiplier,
    ),
    rare('Side game', ({ board }) => yes(!board.counts)),
    rare('Top board decides', ({ board }) => board.top?.decides),
    rare('Top board selection', ({ board }) => board.top?.method),
    rare('Top board seed', ({ board, player }) => placeIn(board.top?.seeds, player)),
    rare('Top board pick', ({ board, player }) => placeIn(board.top?.pickOrder, player)),
    ...[...years]
      .sort((a, b) => a - b)
      .map((year) => rare(String(year), ({ board, power }) => board.result.centres[year]?.[power])),
  ]);
}

function seated(heading: string, cell: (row: SeatRow) => Cell): Column<Row> {
  return { heading, cell: (row) => ('board' in row ? cell(row) : null) };
}

function rare(heading: string, cell: (row: SeatRow) => Cell): Column<Row> {
  return { ...seated(heading, cell), isOptional: true };
}

/** Each row's score is that player's own share, so the column adds up. */
function seatRows(tournament: Tournament, { round, board }: PlacedBoard): SeatRow[] {
  const scores = scoreSeats(tournament, round, board);
  const games = gamesOn(tournament, round, board);
  return seatsInOrder(board, powersOf(variantOf(tournament, board))).flatMap((seat) => {
    const power = seat.power ?? '';
    const holders = [seat.player, ...seat.replacements.map(({ player }) => player)];
    const shareOf = (player: PlayerId | null, turn: number): number | undefined => {
      if (!scores || holders.length === 1) return scores?.[power]?.points;
      const game = games.find((each) => each.power === power && each.player === player);
      return game && holders.indexOf(player) === turn ? game.points : 0;
    };
    const credit = describeCredit(tournament, seat, games);
    return holders.map((player, turn) => ({
      round,
      board,
      seat,
      power,
      player,
      credit,
      replacement: seat.replacements[turn - 1] ?? null,
      points: shareOf(player, turn),
    }));
  });
}

/** Not where a count only shows that it was out by then, which would come back as certain. */
function yearOut(tournament: Tournament, { board, power }: SeatRow): number | null {
  const isUndated = undatedEliminations(board.result, variantOf(tournament, board)).includes(power);
  return isUndated ? null : eliminationYear(board.result, power);
}

function outcomeOf(tournament: Tournament, { board, power }: SeatRow): string {
  const { ending } = board.result;
  if (winners(board.result, variantOf(tournament, board)).includes(power)) return 'win';
  return ending?.type === 'draw' && ending.powers.includes(power) ? 'draw' : '';
}

function sitOutPoints(tournament: Tournament, { round, player }: SitOutRow): number {
  const row = standingsOf(tournament).rows.find((each) => each.player.id === player);
  return row?.results.find((result) => result.round === round.number && result.sitOut)?.points ?? 0;
}

function placeIn(players: readonly PlayerId[] | undefined, player: PlayerId | null): number | null {
  return (players?.indexOf(player ?? '') ?? -1) + 1 || null;
}
