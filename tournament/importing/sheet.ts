import type { BoardResult } from '../../diplomacy/result.ts';
import type { ByPower } from '../../diplomacy/variant.ts';
import type { Player } from '../player.ts';

export type ListedPlayer = Pick<
  Player,
  'name' | 'email' | 'club' | 'wdrId' | 'preferences' | 'paid' | 'newcomer'
>;

export interface ListedBoard {
  readonly round: number;
  /** What the sheet calls it, which need only be unique within its round. */
  readonly label: string;
  /** Places in the sheet's list of players. */
  readonly seats: ByPower<number | null>;
  readonly result: BoardResult;
}

/** What a director's spreadsheet says, before it is matched against a tournament. */
export interface Sheet {
  readonly players: readonly ListedPlayer[];
  readonly boards: readonly ListedBoard[];
}
