import { accept, type Checked, refuse } from '../diplomacy/problem.ts';
import type { ByPower, Power } from '../diplomacy/variant.ts';
import { say } from '../words/message.ts';
import { adjudicate, type Turn } from './adjudicate.ts';
import { formatOrder } from './order.ts';
import { comparePhases, formatPhase, nextPhase, type Phase, parsePhase } from './phase.ts';
import { type Lists, listCentres, listUnits, positionFromLists, unknownPowerIn } from './position-lists.ts';
import { readOrders } from './reader/read.ts';
import { ordersIn } from './reader/split.ts';
import type { Reading, Verdict } from './reading.ts';
import type { PhaseReport } from './report.ts';

interface Step {
  readonly phase: string;
  readonly orders?: Lists | undefined;
}

export interface PlayRequest {
  readonly units: Lists;
  readonly centres?: Lists | undefined;
  readonly steps: readonly Step[];
}

interface ReadOrder {
  readonly text: string;
  readonly verdict: Verdict;
  readonly order: string | null;
}

interface PlayedStep {
  readonly units: Lists;
  readonly dislodged: Lists;
  readonly centres: Lists;
  readonly read: ByPower<readonly ReadOrder[]>;
}

const LONGEST_GAP_IN_YEARS = 200;

/** Plays from the first step's phase. A phase that is not listed passes with no orders. */
export function playSteps({ units, centres = {}, steps }: PlayRequest): Checked<{ steps: PlayedStep[] }> {
  const start = positionFromLists({ units, centres });
  if (!start.ok) return start;
  const played: PlayedStep[] = [];
  let last: PhaseReport | null = null;
  for (const [index, { phase: code, orders = {} }] of steps.entries()) {
    const phase = phaseOfStep(code, last?.phase, `steps.${index}.phase`);
    if (!phase.ok) return phase;
    const refusal = unknownPowerIn(orders, `steps.${index}.orders`);
    if (refusal) return refusal;
    const turn: Turn = last ? passUntil(phase.value, last) : { phase: phase.value, position: start.value };
    last = adjudicate(turn, readAll(orders, turn));
    played.push(playedStep(last));
  }
  return accept({ steps: played });
}

function phaseOfStep(code: string, previous: Phase | undefined, field: string): Checked<Phase> {
  const phase = parsePhase(code);
  if (!phase)
    return refuse(
      'bad-phase',
      field,
      say('“{code}” is not a phase. Write it like S1901M, F1901R or W1901A.', { code }),
    );
  if (!previous) return accept(phase);
  if (comparePhases(phase, previous) <= 0) {
    return refuse(
      'phase-order',
      field,
      say('{code} cannot follow {phase}. List each phase once, in order.', {
        code,
        phase: formatPhase(previous),
      }),
    );
  }
  if (phase.year - previous.year <= LONGEST_GAP_IN_YEARS) return accept(phase);
  return refuse(
    'phase-gap',
    field,
    say('{code} is more than {years} years after the step before it. Check the year.', {
      code,
      years: LONGEST_GAP_IN_YEARS,
    }),
  );
}

function passUntil(phase: Phase, last: PhaseReport): Turn {
  let turn = { phase: nextPhase(last.phase), position: last.after };
  while (comparePhases(turn.phase, phase) < 0) {
    turn = { phase: nextPhase(turn.phase), position: adjudicate(turn, {}).after };
  }
  return turn;
}

function readAll(orders: Lists, { phase, position }: Turn): ByPower<readonly Reading[]> {
  const readings: Record<Power, readonly Reading[]> = {};
  for (const [power, texts] of Object.entries(orders)) {
    readings[power] = readOrders(texts.flatMap(ordersIn), { position, phase: phase.kind, power });
  }
  return readings;
}

function playedStep({ after, dislodgements, readings }: PhaseReport): PlayedStep {
  const read: Record<Power, ReadOrder[]> = {};
  for (const [power, list] of Object.entries(readings)) {
    read[power] = list.map(({ text, verdict, order }) => ({
      text,
      verdict,
      order: order && formatOrder(order),
    }));
  }
  const dislodged = listUnits(dislodgements.map(({ unit }) => unit));
  return { units: listUnits(after.units), dislodged, centres: listCentres(after.centres), read };
}
