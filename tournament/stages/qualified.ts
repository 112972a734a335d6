// Whom a further ranking sends on to the cut or the top board.

import { type Message, say } from '../../words/message.ts';
import { boardPlayers } from '../board.ts';
import { findTopBoard } from '../lookup.ts';
import { isEligible, type PlayerId } from '../player.ts';
import type { StandingRow } from '../standings/standings.ts';
import type { PublicTournament } from '../tournament.ts';
import { nextStage, STAGE_NAMES, type Stage } from './stage.ts';

export interface Qualified {
  readonly players: readonly PlayerId[];
  readonly remark: Message;
}

/** The finalists, or else those who hold the next stage's seats now. A tie across the last seat gives it to nobody. */
export function qualifiedBy(
  tournament: PublicTournament,
  ranking: string,
  rows: readonly StandingRow[],
  decliners: (kind: Stage['kind']) => ReadonlySet<PlayerId> = () => new Set(),
): Qualified | null {
  const top = findTopBoard(tournament);
  if (top && tournament.rules.topBoard?.qualifyBy === ranking)
    return { players: boardPlayers(top.board), remark: say('on the top board') };
  const stage = nextStage(tournament);
  if (stage?.qualifyBy !== ranking || rows.every(({ games }) => games.length === 0)) return null;
  const declined = decliners(stage.kind);
  const willing = rows.filter(({ player }) => isEligible(player) && !declined.has(player.id));
  const inside = willing.slice(0, stage.seats).filter(({ rank }) => rank !== willing[stage.seats]?.rank);
  return {
    players: inside.map(({ player }) => player.id),
    remark: say('qualifies for {stage} so far', { stage: STAGE_NAMES[stage.kind] }),
  };
}
