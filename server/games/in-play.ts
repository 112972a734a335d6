import { replay } from '../../adjudicator/game/replay.ts';
import { nextPhase } from '../../adjudicator/phase.ts';
import { readGames } from '../../db/games.ts';
import type { Store } from '../../db/store.ts';
import type { GameInPlay } from '../../print/document.ts';
import type { BoardId } from '../../tournament/board.ts';

/** Where each recorded game stands, for paper. No order is in it. */
export async function gamesInPlay(store: Store, slug: string): Promise<Map<BoardId, GameInPlay>> {
  const games = [...(await readGames(store, slug))].map(([board, record]): [BoardId, GameInPlay] => {
    const { phase, position, label } = replay(record).current;
    let movement = phase;
    while (movement.kind !== 'movement') movement = nextPhase(movement);
    return [board, { position, label, nextMovement: movement, isMovement: movement === phase }];
  });
  return new Map(games);
}
