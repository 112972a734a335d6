import {
  accept,
  type Checked,
  type Problem,
  problem,
  type Refusal,
  refuse,
} from '../../diplomacy/problem.ts';
import type { Power } from '../../diplomacy/variant.ts';
import { say } from '../../words/message.ts';
import { comparePhases, formatPhase, phaseLabel } from '../phase.ts';
import { nameOfPower } from '../position.ts';
import { alignedWith } from './aligning.ts';
import { retreatsNotPlayed, verdictsDiffer } from './differences.ts';
import { adjudicatePhase, writeOrders } from './edits.ts';
import type { GameRecord } from './record.ts';
import { replay, tryReplay } from './replay.ts';
import { ordersOf, type SourcePhase } from './source-phase.ts';

const MOST_PHASES = 600;

/** Plays a source's phases, which are in order, after those of `start`. */
export function recordFromPhases(
  phases: readonly SourcePhase[],
  start: GameRecord = [],
): Checked<GameRecord> {
  if (start.length + phases.length > MOST_PHASES)
    return refuse(
      'too-many-phases',
      '',
      say('The game has more than {most} phases. Check the file.', { most: MOST_PHASES }),
    );
  const warnings: Problem[] = [];
  let doubts: Problem[] = [];
  let record = start;
  for (const source of phases) {
    if (source.position) {
      const aligned = alignedWith(record, source.phase, source.position);
      if (!aligned.ok) return during(source, aligned);
      // The position that follows settles a doubt: it agrees with ours, or has a warning of its own.
      const isAfterGap = aligned.warnings.some(({ code }) => code === 'phases-missing');
      warnings.push(...(isAfterGap ? doubts : []), ...aligned.warnings);
      doubts = [];
      record = aligned.value;
    }
    const { current, winner } = replay(record);
    if (!source.orders) continue;
    if (comparePhases(current.phase, source.phase) !== 0) doubts.push(...retreatsNotPlayed(source));
    else if (winner) warnings.push(...afterSolo(source, winner));
    else {
      const played = play(record, source);
      if (!played.ok) return during(source, played);
      record = played.value;
      doubts.push(...played.warnings);
    }
  }
  return accept(record, [...warnings, ...doubts]);
}

function during({ phase }: SourcePhase, { problem: { code, message } }: Refusal): Refusal {
  return refuse(code, '', say('{phase}: {problem}', { phase: phaseLabel(phase), problem: message }));
}

function play(start: GameRecord, source: SourcePhase): Checked<GameRecord> {
  const asRecorded = source.entry && [...start, source.entry];
  if (asRecorded && tryReplay(asRecorded).ok) return accept(asRecorded);
  const phase = formatPhase(source.phase);
  let record = start;
  for (const [power, texts] of Object.entries(source.orders ?? {})) {
    const written = writeOrders(record, { phase, power, text: texts.join('\n') });
    if (!written.ok) return written;
    record = written.value.record;
  }
  const played = adjudicatePhase(record, { phase });
  if (!played.ok) return played;
  const report = replay(played.value.record).reports.at(-1);
  return accept(played.value.record, report ? verdictsDiffer(report, source) : []);
}

function afterSolo(source: SourcePhase, winner: Power): Problem[] {
  if (ordersOf(source).length === 0) return [];
  const message = say('The orders for {phase} were left out, because {power} had already won.', {
    phase: phaseLabel(source.phase),
    power: nameOfPower(winner),
  });
  return [problem('after-solo', '', message)];
}
