import { type Accepted, accept } from '../../diplomacy/problem.ts';
import type { Board } from '../board.ts';
import { withBoard } from '../editing.ts';
import { findBoard, variantOf } from '../lookup.ts';
import { settleResult, withResult } from '../results/settle.ts';
import type { Tournament } from '../tournament.ts';
import { versionOf } from '../version.ts';

/** Stores a board whose swaps or seats have changed. Where players rotate, that can end or reopen it. */
export function withResettledBoard(tournament: Tournament, board: Board): Accepted<Tournament> {
  const stored = withBoard(tournament, board);
  const placed = findBoard(stored, board.id);
  if (!placed || !variantOf(tournament, board).rotation) return accept(stored);
  const settled = settleResult(stored, placed, board.result);
  if (!settled.ok || versionOf(settled.value) === versionOf(board.result)) return accept(stored);
  return accept(withResult(stored, placed, settled.value), settled.warnings);
}
