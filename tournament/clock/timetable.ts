import {
  type Clock,
  type ClockEnd,
  type ClockPlan,
  type ClockPosition,
  MINUTE,
  PERIODS,
  SEASONS,
  type Stage,
} from './clock.ts';

interface Progress {
  readonly position: ClockPosition;
  readonly over: boolean;
}

/** In milliseconds; 0 for a period that the plan leaves out. */
export function lengthOf(plan: ClockPlan, stage: Stage): number {
  return Math.round(minutesOf(plan, stage) * MINUTE);
}

function minutesOf(plan: ClockPlan, { year, season, period }: Stage): number {
  switch (period) {
    case 'negotiation':
      if (season === 'fall') return plan.fallMinutes;
      return plan.springMinutes + (year === plan.firstYear ? plan.firstSpringExtraMinutes : 0);
    case 'writing':
      return plan.writingMinutes;
    case 'adjudication':
      return plan.adjudicationMinutes;
    case 'break': {
      const isDue = plan.breakAfter === 'every-year' || plan.breakAfter.includes(year);
      return season === 'fall' && isDue ? plan.breakMinutes : 0;
    }
  }
}

function stagesOf(year: number): Stage[] {
  return SEASONS.flatMap((season) => PERIODS.map((period) => ({ year, season, period })));
}

/** Null after the deadline of the last fall. */
export function stageAfter({ plan, end }: Clock, stage: Stage): Stage | null {
  const stages = stagesOf(stage.year);
  const index = stages.findIndex(({ season, period }) => season === stage.season && period === stage.period);
  const next = stages.slice(index + 1).find((later) => lengthOf(plan, later) > 0);
  const isPastDeadline =
    !next || (next.season === 'fall' && (next.period === 'adjudication' || next.period === 'break'));
  if (isPastDeadline && stage.year >= lastYearOf(end)) return null;
  return next ?? { year: stage.year + 1, season: 'spring', period: 'negotiation' };
}

/** Where the clock stands at `now`. One that is over stays where it stopped. */
export function progressAt(clock: Clock, now: number): Progress {
  const stop = stopInstant(clock.end);
  const isRunning = clock.position.state === 'running';
  const elapsed = isRunning ? Math.max(0, Math.min(now, stop) - clock.since) : 0;
  const { position, over } = advance(clock, elapsed);
  return { position, over: over || now >= stop };
}

function advance(clock: Clock, elapsed: number): Progress {
  const { plan } = clock;
  let { position } = clock;
  let rest = elapsed;
  while (rest >= position.msLeft) {
    rest -= position.msLeft;
    const next = stageAfter(clock, position);
    if (!next) return { position: { ...position, msLeft: 0 }, over: true };
    const msLeft = lengthOf(plan, next);
    if (next.period === 'negotiation' && !plan.runsOn) {
      return { position: { ...next, msLeft, state: 'waiting' }, over: false };
    }
    const years = next.year > position.year ? yearsToPassOver(clock, next.year, rest) : 0;
    if (years > 0) rest -= years * yearLength(plan, next.year);
    position = { ...next, year: next.year + years, msLeft, state: position.state };
  }
  return { position: { ...position, msLeft: position.msLeft - rest }, over: false };
}

/** After the last chosen break all years are alike, so a long sleep costs one division. */
function yearsToPassOver({ plan, end }: Clock, year: number, elapsed: number): number {
  const breaks = plan.breakAfter === 'every-year' ? [] : plan.breakAfter;
  if (year <= Math.max(plan.firstYear, ...breaks)) return 0;
  return Math.min(Math.floor(elapsed / yearLength(plan, year)), lastYearOf(end) - year);
}

function yearLength(plan: ClockPlan, year: number): number {
  return stagesOf(year).reduce((total, stage) => total + lengthOf(plan, stage), 0);
}

function lastYearOf(end: ClockEnd): number {
  return end.type === 'last-year' ? end.year : Number.POSITIVE_INFINITY;
}

/** A browser that has not been told the secret end knows only that it comes by the close of the window. */
function stopInstant(end: ClockEnd): number {
  if (end.type === 'secret') return end.at ?? end.until;
  return end.type === 'instant' ? end.at : Number.POSITIVE_INFINITY;
}
