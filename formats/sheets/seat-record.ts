import type { Power, Variant } from '../../diplomacy/variant.ts';
import { variantOf, variantsOf } from '../../tournament/lookup.ts';
import type { PublicTournament } from '../../tournament/tournament.ts';
import type { SheetRecord } from './records.ts';

/** A row that stands for one seat. */
export interface SeatRecord extends SheetRecord {
  readonly power: Power;
}

/** What is taken for granted where a sheet does not say. */
export interface Assumptions {
  readonly variant: Variant;
  /** Those that a column may name instead. */
  readonly variants: readonly Variant[];
  /** For final counts that come with no year. Null for the variant's usual one. */
  readonly finalYear: number | null;
  /** For boards that come with no round. */
  readonly round: number;
  /** False when the sheet holds games that are still being played. */
  readonly ended: boolean;
  /** What a sign-up sheet may speak of. */
  readonly signUp: {
    readonly rounds: number;
    readonly questions: readonly string[];
    readonly fees: readonly string[];
  };
}

const USUAL_COUNTS = 7;

export function usualAssumptions(tournament: PublicTournament): Assumptions {
  const { lastYear: finalYear } = tournament.rules;
  return {
    variant: variantOf(tournament),
    variants: variantsOf(tournament),
    finalYear,
    round: 1,
    ended: true,
    signUp: {
      rounds: tournament.rounds.length,
      questions: tournament.signUp.questions.map(({ text }) => text),
      fees: tournament.fees.amounts.map(({ name }) => name),
    },
  };
}

export function assumedYear({ finalYear, variant }: Assumptions): number {
  return finalYear ?? variant.firstCountYear + (USUAL_COUNTS - 1) * variant.yearsBetweenCounts;
}
