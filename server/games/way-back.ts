import { goBack } from '../../adjudicator/game/edits.ts';
import type { GameRecord } from '../../adjudicator/game/record.ts';
import { withoutOpenOrders } from '../../adjudicator/game/record.ts';
import { replay } from '../../adjudicator/game/replay.ts';
import { versionOf } from '../../tournament/version.ts';
import { allOf, say } from '../../words/message.ts';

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
      ? say('Take back the position that was set by hand? The game returns to {label}, as it stood before.', {
          label: before.current.label,
        })
      : say('Go back to {label}? Its orders come back to be mended.', { label: before.current.label }),
    ...(back.warnings.length > 0 ? [say('The orders entered for {label} are dropped.', { label })] : []),
    ...(years.length === 0
      ? []
      : [
          hasEnded
            ? say('The board has ended, so the director decides whether its result changes.')
            : say('The counts for {years} are taken back.', { years: allOf(years) }),
        ]),
  ];
  return {
    label: isCorrection ? say('Take back the correction') : say('Go back a phase'),
    question: sentences.join(' '),
  };
}
