import type { GameRecord } from '../adjudicator/game/record.ts';
import type { BoardId } from './board.ts';
import type { Clock } from './clock/clock.ts';
import type { Screen } from './room/screens.ts';
import type { Tournament } from './tournament.ts';

/** The latest word from an address's owner on whether they want this event's mail. */
export interface MailStop {
  /** A digest, so that the list holds no address. */
  readonly address: string;
  readonly stopped: boolean;
  readonly at: number;
}

/** Everything that one event holds, as it travels in a tournament file. */
export interface Archive {
  readonly tournament: Tournament;
  readonly games: Readonly<Record<BoardId, GameRecord>>;
  readonly clocks: readonly Clock[];
  readonly screens: readonly Screen[];
  /** A PNG or JPEG, in base64. */
  readonly logo: string | null;
  readonly mailStops: readonly MailStop[];
}

export function bareArchive(tournament: Tournament): Archive {
  return { tournament, games: {}, clocks: [], screens: [], logo: null, mailStops: [] };
}
