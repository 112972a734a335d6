import { type Power, powerName } from '../../diplomacy/variant.ts';
import type { PublicBoard } from '../../tournament/board.ts';
import { playerName, variantOf } from '../../tournament/lookup.ts';
import { ROTATION_RULE, rotationOf } from '../../tournament/rotation/rotation.ts';
import type { PublicTournament } from '../../tournament/tournament.ts';
import { say } from '../../words/message.ts';

interface RotatingPlayer {
  /** The country in which they started. */
  readonly seat: Power;
  readonly player: string | null;
  readonly name: string;
  readonly country: string;
  readonly next: string;
  readonly points: number;
}

interface ShownRotation {
  readonly rule: string;
  readonly dueYear: number | null;
  readonly missingYears: string;
  readonly players: readonly RotatingPlayer[];
}

/** Null unless the board's players move from country to country. */
export function shownRotation(tournament: PublicTournament, board: PublicBoard): ShownRotation | null {
  const rotation = rotationOf(tournament, board);
  const nameOf = (power: Power | null): string =>
    power === null ? '' : powerName(variantOf(tournament, board), power);
  return (
    rotation && {
      rule: ROTATION_RULE,
      dueYear: rotation.dueYear,
      missingYears: rotation.missingYears.join(', '),
      players: rotation.players.map(({ seat, player, country, next, outIn, points }) => ({
        seat,
        player,
        name: playerName(tournament, player),
        country: outIn ? say('Out in {outIn}', { outIn }) : nameOf(country),
        next: nameOf(next),
        points,
      })),
    }
  );
}
