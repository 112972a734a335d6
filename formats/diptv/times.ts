import { instantAt, wallClockAt } from '../zoned-time.ts';

// DipTV gives a start in UTC, and ours is the time on the venue's wall.

/** Empty for what is no time. DipTV names no zone, so the venue's is taken to be this computer's. */
export function wallClockOf(instant: string): string {
  const time = Date.parse(instant);
  return !/^\d{4}-/.test(instant) || Number.isNaN(time) ? '' : wallClockAt(time, null);
}

export function instantOf(startsAt: string, zone: string | null): string | null {
  return startsAt === '' ? null : new Date(instantAt(startsAt, zone)).toISOString().replace('.000Z', 'Z');
}
