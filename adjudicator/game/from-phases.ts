import { formatUnit } from '../../diplomacy/map/unit.ts';
import { accept, type Checked, type Problem, problem, refuse } from '../../diplomacy/problem.ts';
import { allOf, say, sentences } from '../../words/message.ts';
import { hasWork, skipIdle, type Turn } from '../adjudicate.ts';
import { comparePhases, formatPhase, type Phase, parsePhase, phaseLabel } from '../phase.ts';
import { nameOfPower, POWERS, type Position } from '../position.ts';
import { type Lists, listPosition, type PositionLists, positionFromLists } from '../position-lists.ts';
import { adjudicatePhase, type Edit, setPosition, writeOrders } from './edits.ts';
import type { GameRecord } from './record.ts';
import { replay } from './replay.ts';

/** A phase of a game adjudicated elsewhere, with the position before it. A star may mark a dislodged unit. */
export interface SourcePhase extends PositionLists {
  readonly phase: string;
  readonly orders: Lists;
}

const MOST_PHASES = 600;

/**
 * The source's positions always win: where ours differs, or phases are missing, its position is set
 * by hand, with a warning. A last phase with no orders is left as the one to be played.
 */
export function recordFromPhases(phases: readonly SourcePhase[]): Checked<GameRecord> {
  if (phases.length > MOST_PHASES)
    return refuse(
      'too-many-phases',
      '',
      say('The game has more than {most} phases. Check the file.', { most: MOST_PHASES }),
    );
  const warnings: Problem[] = [];
  let record: GameRecord = [];
  let previous: Phase | null = null;
  for (const [index, source] of phases.entries()) {
    const phase = parsePhase(source.phase);
    if (!phase || (previous && comparePhases(phase, previous) <= 0)) {
      const message = phase
        ? say('The phase “{code}” is out of order. Check the file.', { code: source.phase })
        : say('“{code}” is not a phase such as S1901M. Check the file.', { code: source.phase });
      return refuse('bad-phase', `${index}.phase`, message);
    }
    const next = withPhase(record, phase, source, index === phases.length - 1);
    if (!next.ok)
      return refuse(
        next.problem.code,
        `${index}.${next.problem.field}`,
        say('{phase}: {problem}', { phase: phaseLabel(phase), problem: next.problem.message }),
      );
    record = next.value;
    warnings.push(...next.warnings);
    previous = phase;
  }
  return accept(record, warnings);
}

function withPhase(
  record: GameRecord,
  phase: Phase,
  source: SourcePhase,
  isLast: boolean,
): Checked<GameRecord> {
  const given = positionFromLists({
    units: withStars(source.units, phase, replay(record).current),
    centres: source.centres,
  });
  if (!given.ok) return given;
  const aligned = alignedWith(record, { phase, position: given.value });
  if (!aligned.ok) return aligned;
  const { current, winner } = replay(aligned.value);
  const hasOrders = Object.values(source.orders).some((orders) => orders.length > 0);
  if (current.code !== formatPhase(phase) || (!hasOrders && (isLast || winner))) return aligned;
  if (winner) {
    const message = say('The orders for {phase} were left out, because {power} had already won.', {
      phase: current.label,
      power: nameOfPower(winner),
    });
    return accept(aligned.value, [...aligned.warnings, problem('after-solo', '', message)]);
  }
  const played = play(aligned.value, current.code, source.orders);
  return played.ok ? accept(played.value.record, aligned.warnings) : played;
}

function play(start: GameRecord, phase: string, orders: Lists): Checked<Edit> {
  let record = start;
  for (const [power, texts] of Object.entries(orders)) {
    const written = writeOrders(record, { phase, power, text: texts.join('\n') });
    if (!written.ok) return written;
    record = written.value.record;
  }
  return adjudicatePhase(record, { phase });
}

/** Some sources list a dislodged unit like any other. */
function withStars(units: Lists, phase: Phase, { position }: Turn): Lists {
  if (phase.kind !== 'retreats') return units;
  const isDislodged = (power: string, text: string): boolean =>
    position.dislodged.some(
      ({ unit }) => unit.power === power && formatUnit(unit).toLowerCase() === text.toLowerCase(),
    );
  return Object.fromEntries(
    Object.entries(units).map(([power, texts]) => [
      power,
      texts.map((text) => (isDislodged(power, text) ? `*${text}` : text)),
    ]),
  );
}

function alignedWith(record: GameRecord, source: Turn): Checked<GameRecord> {
  const { current } = replay(record);
  // With no dislodged unit known, a retreat phase cannot be set up; the next phase shows what came of it.
  if (source.phase.kind === 'retreats' && !hasWork(source)) return accept(record);
  const wanted = skipIdle(source);
  const caughtUp = passUnlisted(record, wanted.phase);
  const ours = replay(caughtUp).current;
  const isInStep = comparePhases(ours.phase, wanted.phase) === 0;
  const differing = POWERS.filter(
    (power) => holdings(ours.position, power) !== holdings(wanted.position, power),
  );
  if (isInStep && differing.length === 0) return accept(caughtUp);
  const set = setPosition(record, { phase: formatPhase(source.phase), ...listPosition(source.position) });
  if (!set.ok) return set;
  const label = phaseLabel(source.phase);
  const cause =
    isInStep && caughtUp === record
      ? say('Before {phase}, the source differs from our adjudication for {powers}.', {
          phase: label,
          powers: allOf(differing.map(nameOfPower)),
        })
      : record.length === 0
        ? say('The source begins at {phase}.', { phase: label })
        : say('The source continues with {phase}, but {expected} was expected.', {
            phase: label,
            expected: current.label,
          });
  return accept(set.value.record, [
    problem('position-set', '', sentences(cause, say('The source’s position is used from there on.'))),
  ]);
}

/** Sources leave out retreats and winters in which nobody gave an order. */
function passUnlisted(record: GameRecord, until: Phase): GameRecord {
  const { phase, code } = replay(record).current;
  if (phase.kind === 'movement' || comparePhases(phase, until) >= 0) return record;
  const passed = adjudicatePhase(record, { phase: code });
  return passed.ok ? passUnlisted(passed.value.record, until) : record;
}

/** Dislodged units are left out, as sources differ on whether to list them. */
function holdings(position: Position, power: string): string {
  const { units, centres } = listPosition({ ...position, dislodged: [] });
  return `${units[power]} ${centres[power]}`;
}
