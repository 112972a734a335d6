import { type Message, say } from '../words/message.ts';

/** How many people gave each answer at a roll call. Each person is in one of these at most. */
interface Answers {
  readonly playing: number;
  readonly standbys: number;
  readonly twoBoards: number;
  readonly sittingOut: number;
  /** Players on the top board, or another that is kept whole, who also take one seat in the seating. */
  readonly fromTopBoard: number;
}

export interface Headcount extends Answers {
  readonly boardSize: number;
  readonly seats: number;
  /** The full boards that the seats make, and the seats left over. */
  readonly boards: number;
  readonly over: number;
}

export function countHeads(answers: Answers, boardSize: number): Headcount {
  const seats = answers.playing + answers.fromTopBoard + 2 * answers.twoBoards;
  return { ...answers, boardSize, seats, boards: Math.floor(seats / boardSize), over: seats % boardSize };
}

/** The different people behind the seats. */
export function peoplePlaying({ playing, twoBoards, fromTopBoard }: Answers): number {
  return playing + twoBoards + fromTopBoard;
}

/** "23 seats: 3 boards and 2 left over" */
export function describeHeadcount(count: Headcount): Message {
  const { seats, boards, over, boardSize } = count;
  if (seats === 0) return say('Nobody is playing yet');
  const missing = boardSize - peoplePlaying(count);
  if (missing > 0)
    return say('{players, plural, one {# player} other {# players}}: a board needs {missing} more', {
      players: peoplePlaying(count),
      missing,
    });
  return over === 0
    ? say(
        '{seats, plural, one {# seat} other {# seats}}: {boards, plural, one {# board} other {# boards}} exactly',
        { seats, boards },
      )
    : say(
        '{seats, plural, one {# seat} other {# seats}}: {boards, plural, one {# board} other {# boards}} and {over} left over',
        { seats, boards, over },
      );
}
