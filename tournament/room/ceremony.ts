import { changed, type Outcome } from '../change.ts';
import { unchanged } from '../editing.ts';
import type { StandingRow } from '../standings/standings.ts';
import type { Tournament } from '../tournament.ts';
import { firstRefusal, wholeNumberFaults } from '../validity/faults.ts';

const PODIUM = 3;

interface CeremonyAward {
  readonly name: string;
  readonly winners: readonly { readonly name: string }[];
  readonly detail: string;
}

type CeremonyStep =
  | { readonly type: 'place'; readonly rank: number; readonly rows: readonly StandingRow[] }
  | { readonly type: 'award'; readonly award: CeremonyAward };

/** Last place to first, with the awards before the top three. The unranked, and awards not won, are left out. */
export function ceremonySteps(
  rows: readonly StandingRow[],
  awards: readonly CeremonyAward[],
): CeremonyStep[] {
  const ranks = [...new Set(rows.flatMap(({ rank }) => rank ?? []))].sort((a, b) => b - a);
  const place = (rank: number): CeremonyStep => ({
    type: 'place',
    rank,
    rows: rows.filter((row) => row.rank === rank),
  });
  return [
    ...ranks.filter((rank) => rank > PODIUM).map(place),
    ...awards
      .filter(({ winners }) => winners.length > 0)
      .map((award): CeremonyStep => ({ type: 'award', award })),
    ...ranks.filter((rank) => rank <= PODIUM).map(place),
  ];
}

interface Reveal {
  /** The count that the director saw, so that a double tap reveals one. */
  readonly from: number;
  /** How many there are. */
  readonly steps: number;
  /** A later step to jump to, counted from 1. All before it are revealed with it. */
  readonly to?: number;
}

export function revealNext(tournament: Tournament, { from, steps, to = from + 1 }: Reveal): Outcome {
  if (from !== tournament.revealed || from >= steps) return unchanged('reveal-next', tournament);
  const refusal = firstRefusal(wholeNumberFaults(to, 'to', 'The step to jump to', from + 1, steps));
  if (refusal) return refusal;
  const which = to === from + 1 ? `step ${to}` : `steps ${from + 1} to ${to}`;
  return changed('reveal-next', `Revealed ${which} of the awards ceremony`, {
    ...tournament,
    revealed: to,
  });
}

export function revealBack(tournament: Tournament, { from }: { readonly from: number }): Outcome {
  if (from !== tournament.revealed || from === 0) return unchanged('reveal-back', tournament);
  const summary = `Hid step ${from} of the awards ceremony again`;
  return changed('reveal-back', summary, { ...tournament, revealed: from - 1 });
}

/** Makes every result and handicap public. */
export function finishCeremony(tournament: Tournament): Outcome {
  const { rules } = tournament;
  if (rules.secrecy === 'live' && rules.handicapsRevealed) return unchanged('finish-ceremony', tournament);
  return changed('finish-ceremony', 'Finished the awards ceremony, and made the results public', {
    ...tournament,
    rules: { ...rules, secrecy: 'live', handicapsRevealed: true },
  });
}
