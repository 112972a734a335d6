import { type ByPower, byPower } from '../../diplomacy/variant.ts';
import { variantOf } from '../lookup.ts';
import type { PublicTournament } from '../tournament.ts';
import { type CountryGame, competingRuns, gamesAs } from './best-countries.ts';
import type { Standings } from './standings.ts';

interface CountryRow extends CountryGame {
  /** Null for a game that does not compete: an unranked player's, or one that the rules pass over. */
  readonly rank: number | null;
  readonly shared: boolean;
  /** This game has the award. */
  readonly best: boolean;
}

/** Every game of every power, best first. */
export function bestCountryTables(tournament: PublicTournament, standings: Standings): ByPower<CountryRow[]> {
  return byPower(variantOf(tournament), (power) => {
    const entries = gamesAs(tournament, standings.rows, power);
    const ranks = new Map<CountryGame, Pick<CountryRow, 'rank' | 'shared'>>();
    for (const equals of competingRuns(tournament.rules, entries)) {
      const ranking = { rank: ranks.size + 1, shared: equals.length > 1 };
      for (const entry of equals) ranks.set(entry, ranking);
    }
    return entries.map((entry) => ({
      ...entry,
      ...(ranks.get(entry) ?? { rank: null, shared: false }),
      best: standings.bestCountries[power]?.some(({ game }) => game === entry.game) ?? false,
    }));
  });
}
