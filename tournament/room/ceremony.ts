import { say, type Words } from '../../words/message.ts';
import { changed, type Outcome } from '../change.ts';
import { unchanged } from '../editing.ts';
import type { StandingRow } from '../standings/standings.ts';
import type { Tournament } from '../tournament.ts';

const PODIUM = 3;

interface CeremonyAward {
  readonly id: string;
  readonly name: Words;
  readonly winners: readonly { readonly id: string; readonly name: string }[];
  readonly detail: Words;
}

export type CeremonyStep =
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

/**
 * What must have been revealed for the step to show. These name people and not positions in the list, so no change
 * to the list shows anyone early. On the podium they name the place too, so nobody is promoted onto it unannounced.
 */
export function keysOf(step: CeremonyStep): string[] {
  if (step.type === 'award') return step.award.winners.map(({ id }) => `award ${step.award.id} ${id}`);
  return step.rows.map(({ player }) =>
    step.rank > PODIUM ? `place ${player.id}` : `podium ${step.rank} ${player.id}`,
  );
}

/** Makes every result and handicap public. */
export function finishCeremony(tournament: Tournament): Outcome {
  const { rules } = tournament;
  if (rules.secrecy === 'live' && rules.handicapsRevealed) return unchanged('finish-ceremony', tournament);
  return changed('finish-ceremony', say('Finished the awards ceremony, and made the results public'), {
    ...tournament,
    rules: { ...rules, secrecy: 'live', handicapsRevealed: true },
  });
}
