import { type Message, say } from '../../words/message.ts';
import type { LeagueRules } from './directory.ts';

/** A real circuit's rules, as far as they are known. */
interface StartingPoint {
  readonly id: string;
  readonly name: Message;
  /** What it leaves unsaid. */
  readonly caveat: Message;
  readonly rules: Partial<LeagueRules>;
}

export const STARTING_POINTS: readonly StartingPoint[] = [
  {
    id: 'grand-prix-2010',
    name: say('North American Grand Prix, as at 2010'),
    caveat: say(
      'This fills in an event’s worth, the points for each place and the events needed to win. Ties, rounding and how many events count may differ from that circuit’s rules. Check the form, then save it.',
    ),
    rules: {
      by: 'size',
      perBoard: 10,
      largestRounds: 3,
      mostWorth: 300,
      nextPercent: 90,
      leastPoints: 5,
      leastEvents: 2,
    },
  },
];
