import { goBack } from '../../adjudicator/game/edits.ts';
import type { GameRecord } from '../../adjudicator/game/record.ts';
import { withoutOpenOrders } from '../../adjudicator/game/record.ts';
import { replay } from '../../adjudicator/game/replay.ts';
import { formatList } from '../../diplomacy/names.ts';
import { versionOf } from '../../tournament/version.ts';

/** The button that goes back, and its question. Both are worked out by going back, so they say what it will do. */
export function wayBack(record: GameRecord, hasEnded: boolean): { label: string; question: string } | null {
  const { current, counts } = replay(record);
  const { code, label } = current;
  const back = goBack(record, { phase: code });
  if (!back.ok) return null;
  const isCorrection = withoutOpenOrders(record).at(-1)?.type === 'position';
  const before = replay(back.value.record);
  const years = Object.keys(counts).filter(
    (year) => versionOf(before.counts[Number(year)]) !== versionOf(counts[Number(year)]),
  );
  const sentences = [
    isCorrection
      ? `Take back the position that was set by hand? The game returns to ${before.current.label}, as it stood before.`
      : `Go back to ${before.current.label}? Its orders come back to be mended.`,
    ...(back.warnings.length > 0 ? [`The orders entered for ${label} are dropped.`] : []),
    ...(years.length === 0
      ? []
      : [
          hasEnded
            ? 'The board has ended, so the director decides whether its result changes.'
            : `The counts for ${formatList(years)} are taken back.`,
        ]),
  ];
  return {
    label: isCorrection ? 'Take back the correction' : 'Go back a phase',
    question: sentences.join(' '),
  };
}
