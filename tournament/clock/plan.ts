import { accept, type Checked, problem } from '../../diplomacy/problem.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import { type Message, say } from '../../words/message.ts';
import { type Faults, firstRefusal, LIMITS, numberFaults, wholeNumberFaults } from '../validity/faults.ts';
import type { ClockPlan } from './clock.ts';

interface ClockPreset {
  readonly id: string;
  readonly name: Message;
  readonly plan: ClockPlan;
}

const LEAST_MINUTES = 0.05;
export const MOST_MINUTES = 1440;
const LATEST_FIRST_YEAR = 9999;

export const USUAL_PLAN: ClockPlan = {
  firstYear: STANDARD.firstYear,
  springMinutes: 15,
  fallMinutes: 13,
  writingMinutes: 2,
  firstSpringExtraMinutes: 5,
  adjudicationMinutes: 0,
  breakMinutes: 0,
  breakAfter: 'every-year',
  runsOn: true,
};

export const CLOCK_PRESETS: readonly ClockPreset[] = [
  { id: '15-13', name: say('Spring 15, fall 13, and 2 to write'), plan: USUAL_PLAN },
  {
    id: '17-15',
    name: say('Spring 17, fall 15, and 2 to write'),
    plan: { ...USUAL_PLAN, springMinutes: 17, fallMinutes: 15 },
  },
  {
    id: '18-16',
    name: say('Spring 18, fall 16, and 1 to write'),
    plan: { ...USUAL_PLAN, springMinutes: 18, fallMinutes: 16, writingMinutes: 1 },
  },
  {
    id: 'dixiecon',
    name: say('DixieCon: 15 and 5 to write, started each season'),
    plan: { ...USUAL_PLAN, fallMinutes: 15, writingMinutes: 5, firstSpringExtraMinutes: 0, runsOn: false },
  },
];

export function checkClockPlan(plan: ClockPlan): Checked<ClockPlan> {
  return firstRefusal(planFaults(plan)) ?? accept(plan);
}

export function clockYearFaults(year: number, field: string, label: Message, plan: ClockPlan): Faults {
  return wholeNumberFaults(year, field, label, plan.firstYear, plan.firstYear + LIMITS.years);
}

function* planFaults(plan: ClockPlan): Faults {
  const minutes = (field: keyof ClockPlan & `${string}Minutes`, label: Message, least = 0): Faults =>
    numberFaults(plan[field], field, label, least, MOST_MINUTES);
  yield* wholeNumberFaults(plan.firstYear, 'firstYear', say('The first year'), 0, LATEST_FIRST_YEAR);
  yield* minutes('springMinutes', say('The number of minutes for spring'), LEAST_MINUTES);
  yield* minutes('fallMinutes', say('The number of minutes for fall'), LEAST_MINUTES);
  yield* minutes('writingMinutes', say('The number of minutes for writing orders'));
  yield* minutes('firstSpringExtraMinutes', say('The number of extra minutes for the first spring'));
  yield* minutes('adjudicationMinutes', say('The number of minutes for adjudication'));
  yield* minutes('breakMinutes', say('The number of minutes for a break'));
  if (plan.breakAfter === 'every-year') return;
  if (plan.breakAfter.length > LIMITS.years) {
    yield problem(
      'too-many',
      'breakAfter',
      say('There are more than {most} breaks. Remove some.', { most: LIMITS.years }),
    );
  }
  for (const year of plan.breakAfter)
    yield* clockYearFaults(year, 'breakAfter', say('The year of a break'), plan);
  if (plan.breakAfter.length > 0 && plan.breakMinutes === 0) {
    yield problem('no-break-length', 'breakMinutes', say('The breaks have no length. Give their minutes.'));
  }
}
