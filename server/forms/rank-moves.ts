// A change of settings that moves anyone's rank is saved only once its sender has been shown whose.

import { refuse } from '../../diplomacy/problem.ts';
import type { Outcome } from '../../tournament/change.ts';
import { allBoards, playerName } from '../../tournament/lookup.ts';
import { hasCounts } from '../../tournament/seating/round-boards.ts';
import { rankMoves } from '../../tournament/standings/rank-moves.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { versionOf } from '../../tournament/version.ts';
import { type Message, say, type Words } from '../../words/message.ts';
import type { Form } from '../http/form.ts';

interface ShownMoves {
  /** The form sends it back, to say that these are the moves that were shown. */
  readonly version: string;
  readonly sentence: Message;
  readonly tables: readonly {
    readonly ranking: Words;
    readonly moves: readonly { readonly name: string; readonly from: string; readonly to: string }[];
  }[];
}

export interface WithMoves {
  /** Null unless a change has been typed in an event that has results. */
  readonly moved: ShownMoves | null;
}

export function shownMoves(before: Tournament, typed: Outcome | null): ShownMoves | null {
  const after = typed?.ok ? typed.value.tournament : before;
  if (after === before || !allBoards(before).some(({ board }) => hasCounts(board))) return null;
  const tables = rankMoves(before, after);
  const count = new Set(tables.flatMap(({ moves }) => moves.map(({ player }) => player))).size;
  return {
    version: versionOf(tables),
    sentence: say(
      '{count, plural, =0 {This change moves nobody’s rank.} one {This change moves the rank of # player.} other {This change moves the ranks of # players.}}',
      { count },
    ),
    tables: tables.map(({ ranking, moves }) => ({
      ranking: ranking ?? say('Standings'),
      moves: moves.map(({ player, from, to }) => ({ name: playerName(before, player), from, to })),
    })),
  };
}

export function onceMovesAreSeen(before: Tournament, typed: Outcome, form: Form): Outcome {
  const moved = shownMoves(before, typed);
  if (!moved || moved.tables.length === 0 || form.raw('moves') === moved.version) return typed;
  return refuse(
    'moves-unseen',
    '',
    say('Nothing is saved yet, since this change moves ranks. Check the list below, then save again.'),
  );
}
