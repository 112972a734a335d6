import { FRENCH } from './french.ts';
import type { SelectionMethod } from './method.ts';

/** The director builds the line by the French method's steps, copying the order that the bids gave. */
export const AUCTION: SelectionMethod = {
  ...FRENCH,
  id: 'auction',
  name: 'Auction on paper',
  description:
    'The finalists bid on paper. The director enters the pick order that the bids give, and powers are then picked from the front. Between equals on the board, whoever picked later ranks higher.',

  nextTurn(progress) {
    const turn = FRENCH.nextTurn(progress);
    if (turn?.action !== 'join-line') return turn;
    const prompt = `The director places ${turn.finalist.name} in the order that the auction gave.`;
    return { ...turn, prompt, directorOnly: true };
  },
};
