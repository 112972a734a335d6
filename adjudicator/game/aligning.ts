// Brings a record to the position that a source gives for a phase.

import { formatUnit } from '../../diplomacy/map/unit.ts';
import { accept, type Checked, type Problem, problem } from '../../diplomacy/problem.ts';
import { say, sentences } from '../../words/message.ts';
import { hasWork, skipIdle, type Turn } from '../adjudicate.ts';
import { comparePhases, formatPhase, type Phase, phaseLabel } from '../phase.ts';
import { type Lists, listPosition, type PositionLists, positionFromLists } from '../position-lists.ts';
import {
  contestedMoves,
  differingCentres,
  differingUnits,
  ordersAffecting,
  positionDiffers,
} from './differences.ts';
import { adjudicatePhase, setPosition } from './edits.ts';
import type { GameRecord } from './record.ts';
import { replay } from './replay.ts';

/** The source always wins: where ours differs, or phases are missing, its position is set by hand, with a warning. */
export function alignedWith(record: GameRecord, phase: Phase, lists: PositionLists): Checked<GameRecord> {
  const { current } = replay(record);
  const given = positionFromLists({ units: withStars(lists.units, phase, current), centres: lists.centres });
  if (!given.ok) return given;
  const source = { phase, position: given.value };
  if (phase.kind === 'retreats' && isIdleRetreat(current, source)) return accept(record);
  const wanted = skipIdle(source);
  const caughtUp = passUnlisted(record, wanted.phase);
  const ours = replay(caughtUp).current;
  if (comparePhases(ours.phase, wanted.phase) === 0 && differing(ours, source).length === 0)
    return accept(caughtUp);
  const set = setPosition(record, { phase: formatPhase(phase), ...listPosition(source.position) });
  if (!set.ok) return set;
  return accept(set.value.record, record.length === 0 ? [] : [whySet(record, source)]);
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

/** Some sources hold retreats even when no unit has anywhere to go. The next phase shows what came of them. */
function isIdleRetreat(current: Turn, source: Turn): boolean {
  const isPassed = comparePhases(current.phase, source.phase) > 0;
  return !hasWork(source) || (isPassed && differingUnits(current.position, source.position).length === 0);
}

/** Sources leave out retreats and winters in which nobody gave an order. */
function passUnlisted(record: GameRecord, until: Phase): GameRecord {
  const { phase, code } = replay(record).current;
  if (phase.kind === 'movement' || comparePhases(phase, until) >= 0) return record;
  const passed = adjudicatePhase(record, { phase: code });
  return passed.ok ? passUnlisted(passed.value.record, until) : record;
}

function differing(ours: Turn, source: Turn): string[] {
  // Until the fall's retreats are over, no centre has changed hands.
  const isEarlier = source.phase.kind === 'retreats' && comparePhases(source.phase, ours.phase) < 0;
  return [
    ...differingUnits(ours.position, source.position),
    ...(isEarlier ? [] : differingCentres(ours.position, source.position)),
  ];
}

function whySet(record: GameRecord, source: Turn): Problem {
  const { current, reports } = replay(record);
  const label = phaseLabel(source.phase);
  const provinces = differing(current, source);
  const last = current.isSetByHand ? undefined : reports.at(-1);
  if (comparePhases(current.phase, skipIdle(source).phase) >= 0) {
    // A source may give no position between a season's moves and its retreats.
    const season = reports.slice(last?.phase.kind === 'retreats' ? -2 : -1);
    const orders = last ? season.flatMap((report) => ordersAffecting(report, provinces)) : [];
    return positionDiffers(label, provinces, orders);
  }
  const reachesIt =
    comparePhases(replay(passUnlisted(record, source.phase)).current.phase, source.phase) >= 0;
  const contested = last && reachesIt ? contestedMoves(last, source.position) : [];
  if (contested.length > 0) return positionDiffers(label, provinces, contested);
  const message = sentences(
    say('The source continues with {phase}, but {expected} was expected.', {
      phase: label,
      expected: current.label,
    }),
    say('The source’s position is used from there on.'),
  );
  return problem('phases-missing', '', message);
}
