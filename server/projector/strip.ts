import type { PublicTournament } from '../../tournament/tournament.ts';
import { LIMITS } from '../../tournament/validity/faults.ts';

// The director's announcements, at the foot of every slide.

export interface Strip {
  readonly text: string;
  readonly isLong: boolean;
}

/** What two lines of the larger type hold. */
const SHORT = 150;
const BETWEEN = ' · ';

/** The newest, and as many earlier ones as fit. Phones show them all. */
export function stripOf({ bulletins }: PublicTournament): Strip | null {
  let text = '';
  for (const bulletin of bulletins.toReversed()) {
    const longer = text === '' ? bulletin.text : text + BETWEEN + bulletin.text;
    if (longer.length > LIMITS.reasonLength && text !== '') break;
    text = longer;
  }
  return text === '' ? null : { text, isLong: text.length > SHORT };
}
