import type { Problem } from '../../diplomacy/problem.ts';
import { describeResult, endingOf } from '../../diplomacy/result.ts';
import type { Message } from '../../words/message.ts';
import { allBoards, findBoard, hasEnded, type PlacedBoard, variantOf } from '../lookup.ts';
import type { Player } from '../player.ts';
import { isWaiting } from '../sign-up/waiting-list.ts';
import type { Report, Tournament } from '../tournament.ts';
import { versionOf } from '../version.ts';
import { type Conflict, conflictOf } from './conflict.ts';
import { takenBack } from './dropped.ts';
import { reportVersion, resultBefore, settleReport } from './report.ts';

export interface InboxReport extends PlacedBoard {
  readonly report: Report;
  readonly version: string;
  readonly warnings: readonly Problem[];
  readonly conflict: Conflict | null;
  /** How the board would end once this is accepted: "Time called after 1907". Null if play continues. */
  readonly ends: Message | null;
}

interface Inbox {
  /** Oldest first. */
  readonly reports: readonly InboxReport[];
  readonly calls: readonly PlacedBoard[];
  /** Boards that had ended when their recorder went back over these years. */
  readonly takenBack: readonly (PlacedBoard & { readonly years: readonly number[] })[];
  /** Time was called, and nothing that would end the board has come in. */
  readonly owing: readonly PlacedBoard[];
  readonly pendingPlayers: readonly Player[];
  /** Those as whom someone has signed up again. */
  readonly claimed: readonly Player[];
  /** How many things the director can act on: all but the boards that have yet to send their counts. */
  readonly size: number;
}

export function inboxOf(tournament: Tournament): Inbox {
  const boards = allBoards(tournament);
  const reports = tournament.reports.flatMap((report) => inboxReport(tournament, report));
  const calls = boards.filter(({ board }) => board.callsDirector);
  const owing = boards
    .filter(({ board }) => board.timeCalled && !hasEnded(tournament, board))
    .filter(({ board }) => !reports.some((waiting) => waiting.board === board && waiting.ends));
  const wentBack = boards
    .map((placed) => ({
      ...placed,
      years: takenBack(tournament, placed.board)
        .map(({ year }) => year)
        .sort(),
    }))
    .filter(({ years }) => years.length > 0);
  const pendingPlayers = tournament.players.filter(
    (player) => player.status === 'pending' && !isWaiting(player),
  );
  const claimed = tournament.players.filter((player) => player.claimed);
  return {
    reports,
    calls,
    takenBack: wentBack,
    owing,
    pendingPlayers,
    claimed,
    size: reports.length + calls.length + wentBack.length + pendingPlayers.length + claimed.length,
  };
}

function inboxReport(tournament: Tournament, report: Report): InboxReport[] {
  const placed = findBoard(tournament, report.board);
  if (!placed) return [];
  const variant = variantOf(tournament, placed.board);
  const settled = settleReport(tournament, placed, report, resultBefore(tournament, placed, report));
  const conflict = conflictOf(tournament, placed, report);
  return [
    {
      ...placed,
      report,
      version: reportVersion(report),
      warnings: settled.ok
        ? settled.warnings.filter(({ message }) => versionOf(message) !== versionOf(conflict?.message))
        : [],
      conflict,
      ends: settled.ok && endingOf(settled.value, variant) ? describeResult(settled.value, variant) : null,
    },
  ];
}
