import { say } from '../../words/message.ts';
import { FRENCH } from './french.ts';
import type { SelectionMethod } from './method.ts';

/** The director builds the line by the French method's steps, copying the order that the bids gave. */
export const AUCTION: SelectionMethod = {
  ...FRENCH,
  id: 'auction',
  name: say('Auction on paper'),
  description: say(
    'The finalists bid on paper. The director enters the pick order that the bids give, and powers are then picked from the front.',
  ),

  nextTurn(progress) {
    const turn = FRENCH.nextTurn(progress);
    if (turn?.action !== 'join-line') return turn;
    const prompt = say('The director places {finalist} in the order that the auction gave.', {
      finalist: turn.finalist.name,
    });
    return { ...turn, prompt, directorOnly: true };
  },
};
