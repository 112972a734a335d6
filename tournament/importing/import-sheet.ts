import { accept, type Checked, type Problem, problem, refuse } from '../../diplomacy/problem.ts';
import type { BoardResult } from '../../diplomacy/result.ts';
import { eliminationYear, lastYear } from '../../diplomacy/result.ts';
import { powersOf } from '../../diplomacy/variant.ts';
import { allOf, say } from '../../words/message.ts';
import { type Board, newBoard, newSeat } from '../board.ts';
import { changed, type Outcome } from '../change.ts';
import { withRound } from '../editing.ts';
import { findBoardNamed, findRound, variantOf } from '../lookup.ts';
import type { Player, PlayerId } from '../player.ts';
import { settleResult, withResult } from '../results/settle.ts';
import { resultInWords } from '../results/summary.ts';
import { registerPlayers } from '../roster/register.ts';
import { isReleased, newRound, type Round, reopened } from '../round.ts';
import { nextBoardId } from '../seating/board-names.ts';
import type { Tournament } from '../tournament.ts';
import { versionOf } from '../version.ts';
import type { ListedBoard, ListedPlayer, Sheet } from './sheet.ts';

export interface SheetImport {
  readonly sheet: Sheet;
  /** For each of the sheet's players, who they are in the tournament, or null to register them. */
  readonly known: readonly (PlayerId | null)[];
}

/** One change, so it is stored whole or not at all, and one undo takes it back. */
export function importSheet(tournament: Tournament, { sheet, known }: SheetImport): Outcome {
  const fresh = sheet.players.filter((_, index) => !known[index]);
  const registered =
    fresh.length > 0
      ? registerPlayers(tournament, { players: fresh, presentFor: null, allowNamesakes: true })
      : null;
  if (registered && !registered.ok) return registered;
  let imported = registered?.value.tournament ?? tournament;
  const freshIds = imported.players.slice(tournament.players.length).map(({ id }) => id);
  const ids = sheet.players.map((_, index) => known[index] ?? freshIds.shift() ?? '');
  const details = new Map(ids.map((id, index) => [id, sheet.players[index]]));
  imported = {
    ...imported,
    players: imported.players.map((player) => filledIn(player, details.get(player.id))),
  };

  const warnings: Problem[] = [...(registered?.warnings ?? [])];
  for (const listed of sheet.boards) {
    const seated = withListedBoard(imported, listed, ids);
    if (!seated.ok) return seated;
    imported = seated.value;
    warnings.push(...seated.warnings);
  }
  const parts = [
    say('{count, plural, one {# new player} other {# new players}}', { count: fresh.length }),
    ...(sheet.boards.length > 0
      ? [say('{count, plural, one {# board} other {# boards}}', { count: sheet.boards.length })]
      : []),
  ];
  return changed(
    'import-sheet',
    say('Imported a sheet with {contents}', { contents: allOf(parts) }),
    imported,
    warnings,
  );
}

/** A sheet adds what is missing. Only preferences, which change from round to round, replace what is there. */
function filledIn(player: Player, listed: ListedPlayer | undefined): Player {
  if (!listed) return player;
  return {
    ...player,
    email: player.email || listed.email,
    club: player.club || listed.club,
    wdrId: player.wdrId || listed.wdrId,
    paid: player.paid || listed.paid,
    newcomer: player.newcomer || listed.newcomer,
    preferences: listed.preferences.length > 0 ? listed.preferences : player.preferences,
  };
}

function withListedBoard(
  before: Tournament,
  listed: ListedBoard,
  ids: readonly PlayerId[],
): Checked<Tournament> {
  const missing = Array.from({ length: Math.max(0, listed.round - before.rounds.length) }, (_, index) =>
    newRound(before.rounds.length + index + 1),
  );
  const tournament = { ...before, rounds: [...before.rounds, ...missing] };
  const stored = findRound(tournament, listed.round) ?? newRound(listed.round);
  if (!isReleased(stored) && stored.boards.length > 0) {
    return refuse(
      'round-in-draft',
      'file',
      say('Round {round} has a draft. Release or discard it, then import again.', { round: stored.number }),
    );
  }
  const fresh = boardFrom(tournament, listed, ids);
  const sameSeats = (board: Board): boolean =>
    fresh.seats.every(({ power, player }) =>
      board.seats.some((seat) => seat.power === power && seat.player === player),
    );
  const existing = stored.boards.find(sameSeats);
  const sameName = findBoardNamed(tournament, fresh.name);
  if (!existing && sameName) {
    return refuse(
      'board-differs',
      'file',
      say(
        'Board {board} is already here with other players. Check which round the sheet is for, or correct the seats here or in the sheet.',
        { board: fresh.name },
      ),
    );
  }
  const board = existing ?? fresh;
  const round: Round = existing
    ? stored
    : { ...stored, state: 'released', boards: [...reopened(stored).boards, fresh] };
  const seated = withRound(tournament, round);
  return lastYear(listed.result) === null ? accept(seated) : withListedResult(seated, round, board, listed);
}

function withListedResult(
  tournament: Tournament,
  round: Round,
  board: Board,
  listed: ListedBoard,
): Checked<Tournament> {
  if (addsNothing(listed.result, board.result)) return accept(tournament);
  const settled = settleResult(tournament, { round, board }, listed.result);
  if (!settled.ok) return settled;
  const replaced =
    lastYear(board.result) === null
      ? []
      : [
          say('The sheet’s result replaces the one that is stored: {result}.', {
            result: resultInWords(board.result, variantOf(tournament, board)),
          }),
        ];
  const warnings = [...replaced, ...settled.warnings.map(({ message }) => message)].map((message) =>
    problem('sheet-result', 'file', say('Board {board}: {warning}', { board: board.name, warning: message })),
  );
  return accept(withResult(tournament, { round, board }, settled.value), warnings);
}

/** Time is what a sheet's ending is taken for when it names none, so that alone changes no board. */
function addsNothing({ centres, eliminated, ending }: BoardResult, stored: BoardResult): boolean {
  const isNamed = ending?.type === 'draw' || ending?.type === 'concession';
  return (
    Object.entries(centres).every(
      ([year, counts]) => versionOf(counts) === versionOf(stored.centres[Number(year)]),
    ) &&
    Object.entries(eliminated).every(([power, year]) => eliminationYear(stored, power) === year) &&
    (!isNamed || versionOf(ending) === versionOf(stored.ending))
  );
}

function boardFrom(
  tournament: Tournament,
  { round, label, seats }: ListedBoard,
  ids: readonly PlayerId[],
): Board {
  const isNumber = /^\d+$/.test(label);
  const isTakenElsewhere = (findBoardNamed(tournament, label)?.round.number ?? round) !== round;
  const name = isNumber || label.length === 1 || isTakenElsewhere ? `${round}-${label}` : label;
  const taken = powersOf(variantOf(tournament)).map((power) =>
    newSeat(power, ids[seats[power] ?? -1] ?? null),
  );
  return {
    ...newBoard(nextBoardId(tournament), name, tournament.variant, taken),
    table: isNumber ? label : '',
  };
}
