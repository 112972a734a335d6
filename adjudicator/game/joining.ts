// Joins sources to a recorded game. They may come together or one at a time, in any order, and more than once.

import { accept, type Checked, type Problem, problem } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import { comparePhases, FIRST_PHASE, type Phase, parsePhase, phaseLabel } from '../phase.ts';
import { POWERS } from '../position.ts';
import { type Lists, listPosition } from '../position-lists.ts';
import { recordFromPhases } from './from-phases.ts';
import { isSameEntry } from './open-orders.ts';
import type { GameEntry, GameRecord } from './record.ts';
import { replay } from './replay.ts';
import { ordersOf, type Source, type SourcePhase } from './source-phase.ts';

export interface Joined {
  /** The very record given, if the sources add nothing to it. */
  readonly record: GameRecord;
  /** Which of the sources, by its place, ends the game. */
  readonly finisher: number | null;
}

/** Where a source contradicts what came before it, it replaces the game from that phase on. */
export function joinSources(stored: GameRecord, sources: readonly Source[]): Checked<Joined> {
  const recorded = phasesOf(stored);
  const warnings: Problem[] = [];
  let phases = recorded;
  let finisher: number | null = null;
  for (const [index, source] of sources.entries()) {
    const parting = partingOf(phases, source);
    if (parting) warnings.push(replacedFrom(parting));
    const kept = phases.filter(({ phase }) => !parting || comparePhases(phase, parting) < 0);
    const next = merged(kept, source.phases);
    if (source.isFinished) finisher = index;
    else if (parting || next.at(-1) !== phases.at(-1)) finisher = null;
    phases = next;
  }
  const changed = phases.findIndex((source, index) => source !== recorded[index]);
  if (changed < 0) return accept({ record: stored, finisher });
  const lastKept = phases[changed - 1]?.phase;
  const start = stored.filter((entry) => lastKept && comparePhases(phaseOf(entry), lastKept) <= 0);
  const played = recordFromPhases(phases.slice(changed), start);
  if (!played.ok) return played;
  if (isSameEntry(played.value, stored)) return accept({ record: stored, finisher });
  return accept({ record: played.value, finisher }, [...warnings, ...played.warnings]);
}

function phaseOf({ phase }: GameEntry): Phase {
  return parsePhase(phase) ?? FIRST_PHASE;
}

/** A record as if it were a source. */
function phasesOf(record: GameRecord): SourcePhase[] {
  const reports = replay(record).reports.values();
  const phases = record.map((entry): SourcePhase => {
    const phase = phaseOf(entry);
    if (entry.type === 'position') return { phase, position: entry, orders: null };
    const before = reports.next().value?.before;
    return { phase, position: before ? listPosition(before) : null, orders: entry.orders, entry };
  });
  return phases.filter((source, index) => phases.findLastIndex(isAt(source.phase)) === index);
}

function isAt(phase: Phase): (source: SourcePhase) => boolean {
  return (source) => comparePhases(source.phase, phase) === 0;
}

/** The first phase at which the source cannot be the same game. */
function partingOf(known: readonly SourcePhase[], { phases, isFinished }: Source): Phase | null {
  const contradiction = phases.find((given) => {
    const other = known.find(isAt(given.phase));
    return other !== undefined && contradicts(given, other);
  });
  if (contradiction) return contradiction.phase;
  const end = isFinished ? phases.at(-1)?.phase : undefined;
  const goesOn = (source: SourcePhase, last: Phase): boolean =>
    comparePhases(source.phase, last) > 0 || (isAt(last)(source) && source.orders !== null);
  return end && known.some((source) => goesOn(source, end)) ? end : null;
}

function contradicts(given: SourcePhase, known: SourcePhase): boolean {
  if (given.orders && known.orders && ordersOf(known).length > 0 && !isSame(given.orders, known.orders))
    return true;
  // Sources mark dislodged units each in their own way.
  if (!given.position || !known.position || given.phase.kind === 'retreats') return false;
  return (
    !isSame(given.position.units, known.position.units) ||
    !isSame(given.position.centres, known.position.centres)
  );
}

function isSame(one: Lists, other: Lists): boolean {
  const spelt = (items: readonly string[] = []): string => items.toSorted().join().toLowerCase();
  return POWERS.every((power) => spelt(one[power]) === spelt(other[power]));
}

/** A known phase stays the very same unless the given one has orders that it lacks. */
function merged(known: readonly SourcePhase[], given: readonly SourcePhase[]): SourcePhase[] {
  const filled = known.map((old) => {
    const fresh = given.find(isAt(old.phase));
    const addsOrders = fresh?.orders && (!old.orders || ordersOf(fresh).length > ordersOf(old).length);
    return addsOrders ? { ...fresh, position: fresh.position ?? old.position } : old;
  });
  const added = given.filter(({ phase }) => !known.some(isAt(phase)));
  return [...filled, ...added].sort((a, b) => comparePhases(a.phase, b.phase));
}

function replacedFrom(phase: Phase): Problem {
  const message = say(
    'From {phase} on, the new file differs from the game so far, and replaces it. Check that it is the same game.',
    { phase: phaseLabel(phase) },
  );
  return problem('game-replaced', '', message);
}
