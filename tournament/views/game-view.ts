import type { GameRecord } from '../../adjudicator/game/record.ts';
import { upToYear, withoutOpenOrders } from '../../adjudicator/game/record.ts';
import { replay } from '../../adjudicator/game/replay.ts';
import type { PublicBoard } from '../board.ts';
import { hasEnded } from '../lookup.ts';
import type { View } from './view.ts';

/** A recorded game as spectators may see it. Open orders are for the recorder alone, who does not ask here. */
export function visibleGame(
  { tournament, concealed, isDirector }: View,
  board: PublicBoard,
  record: GameRecord,
): GameRecord {
  if (concealed.has(board.id)) return [];
  const { gameDelay } = tournament.rules;
  if (isDirector || gameDelay === 0 || hasEnded(tournament, board)) return withoutOpenOrders(record);
  return gameDelay === null ? [] : upToYear(record, replay(record).current.phase.year - gameDelay);
}
