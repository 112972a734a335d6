import type { StandingRow, Standings } from '../standings/standings.ts';
import type { PublicTournament } from '../tournament.ts';

/** A tournament as the reader may see it: a `View` will do. */
export interface LeagueEvent {
  readonly tournament: PublicTournament;
  /** Null while they are hidden. */
  readonly standings: Standings | null;
}

export interface EventName {
  readonly slug: string;
  readonly name: string;
}

export function eventName({ tournament: { slug, name } }: LeagueEvent): EventName {
  return { slug, name };
}

/** Those who registered and never played did not take part. */
export function participants({ standings }: LeagueEvent): StandingRow[] {
  return standings?.rows.filter(({ games }) => games.length > 0) ?? [];
}
