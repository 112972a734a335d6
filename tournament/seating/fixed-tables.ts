// A player who must sit at one table. Their board goes to the table, so the seating is seldom any the worse for it.

import { foldName } from '../../diplomacy/names.ts';
import { type Problem, problem } from '../../diplomacy/problem.ts';
import type { Placing, SeatingRequest } from '../../seeding/request.ts';
import { say } from '../../words/message.ts';
import { boardPlayers } from '../board.ts';
import { boardCalled } from '../board-name.ts';
import { hasEnded } from '../lookup.ts';
import type { Player, PlayerId } from '../player.ts';
import type { Round } from '../round.ts';
import { isReleased } from '../round.ts';
import type { Pair, Tournament } from '../tournament.ts';

function isSameTable(one: string, other: string): boolean {
  return foldName(one) === foldName(other);
}

function fixedPlayers({ players }: Tournament, among: readonly PlayerId[]): Player[] {
  return players.filter(({ id, table }) => table !== '' && among.includes(id));
}

/** Each such board trades tables with whichever has the one that it needs. Once players know their tables, none moves. */
export function withFixedTables(tournament: Tournament, round: Round): Round {
  if (isReleased(round)) return round;
  const tables = round.boards.map(({ table }) => table);
  const settled = new Set<number>();
  for (const [index, board] of round.boards.entries()) {
    const wanted = fixedPlayers(tournament, boardPlayers(board))[0]?.table;
    const holder = tables.findIndex((table) => wanted !== undefined && isSameTable(table, wanted));
    if (wanted === undefined || settled.has(holder)) continue;
    if (holder >= 0) tables[holder] = tables[index] || freeTable(tables);
    tables[index] = wanted;
    settled.add(index);
  }
  const boards = round.boards.map((board, index) =>
    tables[index] === board.table ? board : { ...board, table: tables[index] ?? '' },
  );
  return boards.some((board, index) => board !== round.boards[index]) ? { ...round, boards } : round;
}

function freeTable(tables: readonly string[]): string {
  let number = 1;
  while (tables.includes(String(number))) number++;
  return String(number);
}

/** Those who need different tables cannot share a board. */
export function pairsAtOtherTables(tournament: Tournament, players: readonly PlayerId[]): Pair[] {
  const fixed = fixedPlayers(tournament, players);
  return fixed.flatMap((one, index) =>
    fixed
      .slice(index + 1)
      .flatMap((other): Pair[] => (isSameTable(one.table, other.table) ? [] : [[one.id, other.id]])),
  );
}

/** Those who need the same table must share one: the first full board on which their placings allow it. */
export function withSharedTables(
  tournament: Tournament,
  { players, double, boards }: Pick<SeatingRequest, 'players' | 'double' | 'boards'>,
  placings: readonly Placing[],
): readonly Placing[] {
  const fixed = fixedPlayers(tournament, players).filter(({ id }) => !double.includes(id));
  const placed = new Map(placings.map((placing) => [placing.player, placing]));
  const taken = new Set<number>();
  for (const table of new Set(fixed.map((player) => foldName(player.table)))) {
    const group = fixed.filter((player) => isSameTable(player.table, table)).map(({ id }) => id);
    const pinned = boards.findIndex((shape) =>
      Object.values(shape.pinned).some((player) => group.includes(player)),
    );
    const allows = (board: number, player: PlayerId): boolean => {
      const { first = 0, last = board } = placed.get(player) ?? {};
      return board >= first && board <= last;
    };
    const board =
      pinned >= 0
        ? pinned
        : boards.findIndex((_, index) => !taken.has(index) && group.every((player) => allows(index, player)));
    if (group.length < 2 || board < 0 || !group.every((player) => allows(board, player))) continue;
    taken.add(board);
    for (const player of group) placed.set(player, { player, first: board, last: board });
  }
  return [...placed.values()];
}

export function tableWarnings(tournament: Tournament, round: Round, only?: readonly PlayerId[]): Problem[] {
  return fixedPlayers(tournament, only ?? round.boards.flatMap(boardPlayers)).flatMap(
    ({ id, name, table }) => {
      const own = round.boards.filter(
        (board) => boardPlayers(board).includes(id) && !hasEnded(tournament, board),
      );
      const [board] = own;
      if (!board || own.some((each) => isSameTable(each.table, table))) return [];
      const message = say(
        '{name} needs the table “{table}”, and board {board} is not there. Swap a seat, or change that board’s table in its settings.',
        {
          name,
          table,
          board: boardCalled(board.name),
        },
      );
      return problem('wrong-table', '', message);
    },
  );
}

/** For a player whose table has just been fixed. */
export function seatedElsewhere(tournament: Tournament, { id }: Player): Problem[] {
  return tournament.rounds.flatMap((round) => tableWarnings(tournament, round, [id]));
}
