// How a board ended, from the words that people put in a column of results.

import { foldName } from '../../diplomacy/names.ts';
import type { Accepted } from '../../diplomacy/problem.ts';
import { accept } from '../../diplomacy/problem.ts';
import type { BoardResult, Ending } from '../../diplomacy/result.ts';
import { lastCounts, soloist, survivors } from '../../diplomacy/result.ts';
import { powerName, powersOf } from '../../diplomacy/variant.ts';
import { say } from '../../words/message.ts';
import { rowProblem } from './grid.ts';
import type { Assumptions, SeatRecord } from './seat-record.ts';

const DRAWN =
  /^(d ?\d?|\d ?w(ay)?( ?d(raw)?)?|\d? ?draw( \(?\d( way)?\)?)?|dr[ae]wn?|dias|nulle?|remis|unentschieden|patta|pareggio|empate)$/;
const CONCEDED = /^(concession|conceded)$/;
const WON = /^(w|win|won|winner|solo|victoire|sieg|vittoria|victoria)$/;
const IN_PLAY = /^(in (play|progress)|playing|ongoing|unfinished|en cours|lauft|in corso|en curso)\b/;
/** Words that say nothing of how the game ended. */
const NEUTRAL =
  /^$|^[\d ]+(st|nd|rd|th)?$|^(l|s|e|x)$|^(los[st]|surv|elim|out|time|top|board top|finished|ended)/;

type Seats = readonly [SeatRecord, ...SeatRecord[]];

export function endingFrom(seats: Seats, result: BoardResult, assumed: Assumptions): Accepted<Ending | null> {
  const { variant } = assumed;
  if (soloist(lastCounts(result), variant)) return accept({ type: 'solo' });
  const marked = (pattern: RegExp): SeatRecord[] =>
    seats.filter(({ cell }) => pattern.test(foldName(cell('outcome'))));
  const known = [DRAWN, CONCEDED, WON, IN_PLAY, NEUTRAL].flatMap(marked);
  const warnings = seats
    .filter((seat) => !known.includes(seat))
    .slice(0, 1)
    .map(({ row, cell }) =>
      rowProblem(
        row,
        'unknown-outcome',
        say(
          '“{cell}” is not a result that Topboard knows, so it was ignored. Write “win”, “draw” or nothing.',
          { cell: cell('outcome') },
        ),
      ),
    );

  const [winner, another] = [...marked(CONCEDED), ...marked(WON)];
  if (winner && !another) {
    const doubt = say(
      '{power} is marked as the winner but has no solo, so this was read as a concession. If it only had the most centres, empty the cell or ignore the column.',
      { power: powerName(variant, winner.power) },
    );
    return accept(
      { type: 'concession', power: winner.power },
      marked(WON).length > 0
        ? [rowProblem(winner.row, 'taken-for-concession', doubt), ...warnings]
        : warnings,
    );
  }
  if (another)
    warnings.push(
      rowProblem(
        another.row,
        'two-winners',
        say(
          'A second power on this board is marked as the winner, so no win was recorded. For a draw, write “draw”.',
        ),
      ),
    );

  const drawn = powersOf(variant).filter((power) => marked(DRAWN).some((seat) => seat.power === power));
  // A lone "Draw" is a merged cell, which speaks for the whole board.
  const isMerged = drawn.length === 1 && marked(/./).length === 1;
  if (drawn.length > 0)
    return accept({ type: 'draw', powers: isMerged ? survivors(result, variant) : drawn }, warnings);
  const isInPlay =
    marked(IN_PLAY).length > 0 || seats.some(({ cell }) => IN_PLAY.test(foldName(cell('status'))));
  return accept(assumed.ended && !isInPlay ? { type: 'time' } : null, warnings);
}
