import type { BoardResult } from '../../diplomacy/result.ts';
import type { Power, Variant } from '../../diplomacy/variant.ts';
import type { Override, Replacement, TopBoard } from '../board.ts';
import type { ListedDetails } from '../roster/register.ts';

/** Opens a tag that is the World Diplomacy Database's. Unlike a program's own ids, those hold from sheet to sheet. */
export const HOMONYM_MARK = '#';

export interface ListedPlayer {
  readonly name: string;
  /** Empty if the sheet does not give it, like `tag` and `team`. */
  readonly email: string;
  /** The number by which the sheet tells apart two people with one name. */
  readonly tag: string;
  readonly details: ListedDetails;
  /** To the director's own questions, by the heading of each. */
  readonly answers?: Readonly<Record<string, string>>;
  /** The sheet gives only an amount, which may be a deposit. */
  readonly isPaidAssumed?: boolean | undefined;
  readonly team: string;
  /** The sum of their bonuses and penalties. */
  readonly adjustment: number | null;
}

/** A place in the sheet's list of players. */
export type Listed = number;

export interface ListedSeat {
  readonly power: Power | null;
  readonly player: Listed | null;
  readonly replacements: readonly (Omit<Replacement, 'player'> & { readonly player: Listed })[];
  readonly pairedWith: string | null;
  readonly override: Override | null;
  /** Compared with ours, and stored only if the director asks. */
  readonly score: number | null;
}

export interface ListedTop extends Pick<TopBoard, 'decides' | 'method'> {
  readonly seeds: readonly Listed[];
  readonly pickOrder: readonly Listed[];
}

export interface ListedBoard {
  readonly round: number;
  /** What the sheet calls it, which need only be unique within its round. */
  readonly label: string;
  readonly variant: Variant;
  /** Only those that the sheet has rows for. */
  readonly seats: readonly ListedSeat[];
  readonly result: BoardResult;
  readonly isYearAssumed: boolean;
  /** What it is scored by, whether that is its own setting or its round's. Null if the sheet does not say. */
  readonly scoring: string | null;
  readonly multiplier: number | null;
  readonly counts: boolean | null;
  readonly top: ListedTop | null;
}

/** What a director's spreadsheet says, before it is matched against a tournament. */
export interface Sheet {
  readonly players: readonly ListedPlayer[];
  readonly boards: readonly ListedBoard[];
  readonly sitOuts: readonly { readonly round: number; readonly player: Listed }[];
}

export function listedHolders({ player, replacements }: ListedSeat): Listed[] {
  return [...(player === null ? [] : [player]), ...replacements.map((later) => later.player)];
}

/** Of two spellings of one name, the first, unless the second has accents or capitals that it lacks. */
export function fullerSpelling(first: string, second: string): string {
  const care = (name: string): number =>
    name.normalize('NFD').replace(/[ -~’]/g, '').length +
    (name !== name.toLowerCase() && name !== name.toUpperCase() ? 0.5 : 0);
  return care(second) > care(first) ? second : first;
}

/** What two rows say of one person. The later prevails, and a blank says nothing. */
export function withLaterRow(earlier: ListedPlayer, later: ListedPlayer): ListedPlayer {
  return {
    name: fullerSpelling(earlier.name, later.name),
    email: earlier.email || later.email,
    tag: earlier.tag || later.tag,
    details: { ...earlier.details, ...later.details },
    answers: { ...earlier.answers, ...later.answers },
    isPaidAssumed: 'paid' in later.details ? later.isPaidAssumed : earlier.isPaidAssumed,
    team: later.team || earlier.team,
    adjustment: later.adjustment ?? earlier.adjustment,
  };
}
