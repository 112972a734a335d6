import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { type Counts, soloist } from '../../diplomacy/result.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import type { Power } from '../../diplomacy/variant.ts';
import { type Message, say } from '../../words/message.ts';
import { adjudicate, skipIdle, type Turn, turnAfter } from '../adjudicate.ts';
import { comparePhases, FIRST_PHASE, formatPhase, parsePhase, phaseLabel } from '../phase.ts';
import { centreCounts, OPENING_POSITION, POWERS } from '../position.ts';
import { positionFromLists } from '../position-lists.ts';
import type { PhaseReport } from '../report.ts';
import { hasRetreats } from '../rules/retreats.ts';
import { type Duty, dutyOf } from './duties.ts';
import {
  type GameRecord,
  openEntry,
  type PhaseEntry,
  type PositionEntry,
  withoutOpenOrders,
} from './record.ts';
import { readEntry, restoreReadings } from './stored-readings.ts';

export interface CurrentPhase extends Turn {
  /** "S1901M": what each edit must quote. */
  readonly code: string;
  readonly label: Message;
  /** Whether the position was set by hand, so that going back removes it. */
  readonly isSetByHand: boolean;
  /** One for each of the seven powers. */
  readonly duties: readonly Duty[];
}

interface PlayedPhase extends PhaseReport {
  /** It began from a position set by hand, and not from the phase before. */
  readonly isSetByHand: boolean;
}

interface Replay {
  readonly reports: readonly PlayedPhase[];
  readonly current: CurrentPhase;
  /** The power with 18 centres. Nothing more can then be played. */
  readonly winner: Power | null;
  readonly counts: Readonly<Record<number, Counts>>;
}

/** A game as far as some entry. */
interface Progress extends Pick<Replay, 'reports' | 'counts'> {
  readonly turn: Turn;
  readonly isSetByHand: boolean;
}

const OPENING: Progress = {
  reports: [],
  counts: {},
  isSetByHand: false,
  turn: { phase: FIRST_PHASE, position: OPENING_POSITION },
};
const REPLAYS = new WeakMap<GameRecord, Replay>();
/** Each entry's effect, so that an edit to a long game replays only what it changed. */
const STEPS = new WeakMap<object, { readonly from: Progress; readonly to: Progress }>();

/** For a record that came from these operations or passed `checkRecord`. */
export function replay(record: GameRecord): Replay {
  const checked = tryReplay(record);
  if (!checked.ok) throw new Error(`A recorded game cannot be replayed: ${checked.problem.code}`);
  return checked.value;
}

/** From each completed fall. A position set by hand corrects or supplies the fall before it. */
export function countsByYear(record: GameRecord): Readonly<Record<number, Counts>> {
  return replay(record).counts;
}

export function tryReplay(record: GameRecord): Checked<Replay> {
  const known = REPLAYS.get(record);
  if (known) return accept(known);
  const closed = withoutOpenOrders(record);
  let progress = OPENING;
  for (const entry of closed) {
    const step = STEPS.get(entry);
    const next: Checked<Progress> =
      step?.from === progress
        ? accept(step.to)
        : entry.type === 'position'
          ? afterPosition(entry, progress)
          : afterPhase(entry, progress);
    if (!next.ok) return next;
    STEPS.set(entry, { from: progress, to: next.value });
    progress = next.value;
  }
  const open = openEntry(record);
  if (open && open.phase !== formatPhase(progress.turn.phase)) return outOfTurn(open, progress);
  const result = replayAt(progress, open);
  REPLAYS.set(record, result);
  return accept(result);
}

function replayAt({ reports, counts, turn, isSetByHand }: Progress, open: PhaseEntry | null): Replay {
  const readings = readEntry(open, turn);
  const duties = POWERS.map((power) => dutyOf(power, turn, readings[power] ?? []));
  const current = {
    ...turn,
    code: formatPhase(turn.phase),
    label: phaseLabel(turn.phase),
    isSetByHand,
    duties,
  };
  return { reports, counts, current, winner: soloist(centreCounts(turn.position), STANDARD) };
}

function outOfTurn(entry: PhaseEntry, { turn }: Progress): Checked<never> {
  const message = say(
    'The game has orders for {code}, but the next phase is {expected}. Restore the missing phases, or set the position.',
    { code: entry.phase, expected: formatPhase(turn.phase) },
  );
  return refuse('phase-order', 'phase', message);
}

function afterPhase(entry: PhaseEntry, progress: Progress): Checked<Progress> {
  const { turn, reports, counts } = progress;
  if (entry.phase !== formatPhase(turn.phase)) return outOfTurn(entry, progress);
  const readings = entry.read && restoreReadings(entry, turn);
  if (!readings) {
    return refuse(
      'bad-reading',
      'read',
      say('The stored orders for {code} do not fit its position. Export the game again.', {
        code: entry.phase,
      }),
    );
  }
  const report = adjudicate(turn, readings);
  return accept({
    turn: turnAfter(report),
    isSetByHand: false,
    reports: [...reports, { ...report, isSetByHand: progress.isSetByHand }],
    counts: report.endsFall ? { ...counts, [turn.phase.year]: centreCounts(report.after) } : counts,
  });
}

function afterPosition(entry: PositionEntry, { reports, counts }: Progress): Checked<Progress> {
  const phase = parsePhase(entry.phase);
  if (!phase)
    return refuse(
      'bad-phase',
      'phase',
      say('“{code}” is not a phase. Choose a season, and a year from 1901 on.', { code: entry.phase }),
    );
  const last = reports.at(-1);
  if (last && comparePhases(phase, last.phase) <= 0) {
    return refuse(
      'phase-order',
      'phase',
      say('{phase} is already adjudicated. Choose a later phase, or go back first.', { phase: last.label }),
    );
  }
  const found = positionFromLists(entry);
  if (!found.ok) return found;
  const position = found.value;
  if (phase.kind === 'retreats' && !hasRetreats(position)) {
    return refuse(
      'no-retreats',
      'phase',
      say('No unit can retreat. Mark each dislodged unit like “*A Mun”, or choose the next phase.'),
    );
  }
  if (phase.kind !== 'retreats' && position.dislodged.length > 0) {
    return refuse(
      'not-retreats',
      'phase',
      say('A unit is marked as dislodged. Choose a retreat phase, or remove the star.'),
    );
  }
  const fall = phase.season === 'winter' ? phase.year : phase.year - 1;
  const earlier = Object.fromEntries(Object.entries(counts).filter(([year]) => Number(year) < fall));
  const latest = fall < FIRST_PHASE.year ? {} : { [fall]: centreCounts(position) };
  return accept({
    reports,
    isSetByHand: true,
    turn: skipIdle({ phase, position }),
    counts: { ...earlier, ...latest },
  });
}
