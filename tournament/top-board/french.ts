import { say } from '../../words/message.ts';
import type { SelectionMethod } from './method.ts';
import { lastPick, nextPick } from './picking.ts';

export const FRENCH: SelectionMethod = {
  id: 'french',
  name: say('French method'),
  description: say(
    'The last seed starts a line, and each better seed in turn joins it anywhere. Powers are then picked from the front.',
  ),

  openingLine: (seeds) => seeds.slice(-1),

  nextTurn({ finalists, line }) {
    const joiner = finalists.findLast((finalist) => !line.includes(finalist));
    if (joiner) {
      return {
        action: 'join-line',
        finalist: joiner,
        prompt: say('{finalist} chooses a place in the line.', { finalist: joiner.name }),
      };
    }
    return nextPick({ finalists, line });
  },

  lastStep({ finalists, line }) {
    const pick = lastPick({ finalists, line });
    if (pick) return pick;
    const joiner = finalists.find((finalist) => line.includes(finalist));
    return joiner && line.length > 1 ? { action: 'join-line', finalist: joiner } : null;
  },
};
