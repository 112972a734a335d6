// A start is the venue's wall-clock time, so it is read and written as UTC and no clock change can move it.
import { moment, type Words } from '../../words/message.ts';

/** "Sat 6 Mar, 09:30", or nothing for a round with no start. */
export function formatStart(startsAt: string): Words {
  const instant = Date.parse(`${startsAt}Z`);
  return Number.isNaN(instant) ? '' : moment(instant, 'day-and-time', 'UTC');
}
