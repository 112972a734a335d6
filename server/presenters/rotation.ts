import { type Power, powerName } from '../../diplomacy/variant.ts';
import type { PublicBoard } from '../../tournament/board.ts';
import { nameOrNobody, variantOf } from '../../tournament/lookup.ts';
import { ROTATION_RULE, rotationOf } from '../../tournament/rotation/rotation.ts';
import type { PublicTournament } from '../../tournament/tournament.ts';
import { allOf, type Message, say, type Words } from '../../words/message.ts';

export interface RotatingPlayer {
  /** The country in which they started. */
  readonly seat: Power;
  readonly player: string | null;
  readonly name: Words;
  readonly country: Words;
  readonly next: Words;
  readonly points: number;
}

export interface ShownRotation {
  readonly rule: Words;
  readonly dueYear: number | null;
  readonly missingYears: Message | null;
  readonly players: readonly RotatingPlayer[];
}

/** Null unless the board's players move from country to country. */
export function shownRotation(tournament: PublicTournament, board: PublicBoard): ShownRotation | null {
  const rotation = rotationOf(tournament, board);
  const nameOf = (power: Power | null): Words =>
    power === null ? '' : powerName(variantOf(tournament, board), power);
  return (
    rotation && {
      rule: ROTATION_RULE,
      dueYear: rotation.dueYear,
      missingYears: rotation.missingYears.length > 0 ? allOf(rotation.missingYears) : null,
      players: rotation.players.map(({ seat, player, country, next, outIn, points }) => ({
        seat,
        player,
        name: nameOrNobody(tournament, player),
        country: outIn ? say('Out in {year}', { year: outIn }) : nameOf(country),
        next: nameOf(next),
        points,
      })),
    }
  );
}
