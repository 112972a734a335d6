// A start is the venue's wall-clock time, so it is read and written as UTC and no clock change can move it.
const START = new Intl.DateTimeFormat('en-GB', {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  hour: '2-digit',
  minute: '2-digit',
  timeZone: 'UTC',
});

/** "Sat 6 Mar, 09:30", or nothing for a round with no start. */
export function formatStart(startsAt: string): string {
  const instant = Date.parse(`${startsAt}Z`);
  return Number.isNaN(instant) ? '' : START.format(instant);
}
