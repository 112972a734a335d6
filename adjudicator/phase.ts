import { type Message, say } from '../words/message.ts';

type Season = 'spring' | 'fall' | 'winter';

export type PhaseKind = 'movement' | 'retreats' | 'adjustments';

export interface Phase {
  readonly year: number;
  readonly season: Season;
  readonly kind: PhaseKind;
}

const YEAR = [
  { code: 'SM', season: 'spring', kind: 'movement' },
  { code: 'SR', season: 'spring', kind: 'retreats' },
  { code: 'FM', season: 'fall', kind: 'movement' },
  { code: 'FR', season: 'fall', kind: 'retreats' },
  { code: 'WA', season: 'winter', kind: 'adjustments' },
] as const;

export const FIRST_PHASE: Phase = { year: 1901, season: 'spring', kind: 'movement' };

/** Reads "S1901M", in either case. */
export function parsePhase(text: string): Phase | null {
  const [, first, year, last] = /^([SFW])(\d{4})([MRA])$/.exec(text.toUpperCase()) ?? [];
  const step = YEAR.find(({ code }) => code === `${first}${last}`);
  if (!step || Number(year) < FIRST_PHASE.year) return null;
  return { year: Number(year), season: step.season, kind: step.kind };
}

export function formatPhase({ year, season, kind }: Phase): string {
  return `${season.charAt(0)}${year}${kind.charAt(0)}`.toUpperCase();
}

/** "Spring 1901", "Fall 1901 retreats", "Winter 1901" */
export function phaseLabel({ year, season, kind }: Phase): Message {
  if (season === 'winter') return say('Winter {year}', { year });
  if (kind === 'retreats')
    return season === 'spring'
      ? say('Spring {year} retreats', { year })
      : say('Fall {year} retreats', { year });
  return season === 'spring' ? say('Spring {year}', { year }) : say('Fall {year}', { year });
}

/** Negative if `a` comes first. */
export function comparePhases(a: Phase, b: Phase): number {
  return a.year - b.year || placeInYear(a) - placeInYear(b);
}

export function nextPhase(phase: Phase): Phase {
  const step = YEAR[placeInYear(phase) + 1];
  if (!step) return { ...FIRST_PHASE, year: phase.year + 1 };
  return { year: phase.year, season: step.season, kind: step.kind };
}

function placeInYear(phase: Phase): number {
  return YEAR.findIndex(({ season, kind }) => season === phase.season && kind === phase.kind);
}
