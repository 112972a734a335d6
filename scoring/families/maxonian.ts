import { say } from '../../words/message.ts';
import { arithmetic } from '../arithmetic.ts';
import { formula, when, worked } from '../pieces/formula.ts';
import { byHistory, places } from '../pieces/places.ts';
import type { ScoringSystem } from '../system.ts';

function withBonusOver(threshold: number): ScoringSystem['score'] {
  const bonus = worked(say('Centres over {threshold}', { threshold }), ({ centres }, { winningCount }) => {
    const counted = Math.max(Math.min(centres, winningCount ?? centres), threshold);
    return [arithmetic`${counted} − ${threshold}`, counted - threshold];
  });
  return formula(
    places([7, 6, 5, 4, 3, 2, 1], byHistory),
    when(({ centres, won }, { hasWinner }) => centres > threshold && (won || !hasWinner), bonus),
  );
}

export const MAXONIAN: ScoringSystem = {
  id: 'maxonian',
  name: 'Maxonian',
  rule: say(
    'Places by centres score 7 down to 1, and a tie goes to the power that was ahead most recently. Each centre over 13 adds 1, up to the winning count. A winner is first, and then nobody else gets that bonus.',
  ),
  assumes: ['seven-places', '18-to-win'],
  readsHistory: true,
  score: withBonusOver(13),
};

export const SEVEN_ELEVEN: ScoringSystem = {
  id: '7-eleven',
  name: '7Eleven',
  rule: say(
    'Places by centres score 7 down to 1, and a tie goes to the power that was ahead most recently. Each centre over 11 adds 1, up to the winning count. A winner is first, and then nobody else gets that bonus.',
  ),
  assumes: ['seven-places', '18-to-win'],
  readsHistory: true,
  score: withBonusOver(11),
};
