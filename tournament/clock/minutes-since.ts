import { type Message, say } from '../../words/message.ts';
import { MINUTE } from './clock.ts';

/** "12 min" */
export function minutesSince(instant: number, now: number): Message {
  return say('{minutes} min', { minutes: Math.max(0, Math.floor((now - instant) / MINUTE)) });
}
