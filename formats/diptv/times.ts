// DipTV gives a start in UTC, and ours is the time on the venue's wall. The venue's zone is taken to be this computer's.

const MINUTE_MS = 60_000;

/** Empty for what is no time. */
export function wallClockOf(instant: string): string {
  const date = new Date(instant);
  if (!/^\d{4}-/.test(instant) || Number.isNaN(date.getTime())) return '';
  return new Date(date.getTime() - date.getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16);
}

export function instantOf(startsAt: string): string | null {
  return startsAt === '' ? null : new Date(startsAt).toISOString().replace('.000Z', 'Z');
}
