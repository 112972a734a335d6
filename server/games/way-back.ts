import { goBack } from '../../adjudicator/game/edits.ts';
import type { GameRecord } from '../../adjudicator/game/record.ts';
import { withoutOpenOrders } from '../../adjudicator/game/record.ts';
import { replay } from '../../adjudicator/game/replay.ts';
import { versionOf } from '../../tournament/version.ts';
import { allOf, type Message, say, sentences } from '../../words/message.ts';

export interface WayBack {
  readonly label: Message;
  readonly question: Message;
}

/** The button that goes back, and its question. Both are worked out by going back, so they say what it will do. */
export function wayBack(record: GameRecord, hasEnded: boolean): WayBack | null {
  const { current, counts } = replay(record);
  const { code, label } = current;
  const back = goBack(record, { phase: code });
  if (!back.ok) return null;
  const isCorrection = withoutOpenOrders(record).at(-1)?.type === 'position';
  const before = replay(back.value.record);
  const years = Object.keys(counts).filter(
    (year) => versionOf(before.counts[Number(year)]) !== versionOf(counts[Number(year)]),
  );
  const phase = before.current.label;
  const countsFate = hasEnded
    ? say('The board has ended, so the director decides whether its result changes.')
    : say('The counts for {years} will be removed.', { years: allOf(years) });
  return {
    label: isCorrection ? say('Take back the correction') : say('Go back a phase'),
    question: sentences(
      isCorrection
        ? say('Take back the position that was set by hand? The game returns to {phase}, as it was before.', {
            phase,
          })
        : say('Go back to {phase}? You can then correct its orders.', { phase }),
      back.warnings.length > 0 && say('The orders entered for {phase} will be lost.', { phase: label }),
      years.length > 0 && countsFate,
    ),
  };
}
