import { type Accepted, accept, problem } from '../../diplomacy/problem.ts';
import { type BoardResult, lastYear } from '../../diplomacy/result.ts';
import { powerName, type Variant } from '../../diplomacy/variant.ts';
import { say } from '../../words/message.ts';
import type { PublicBoard } from '../board.ts';
import { boardCalled } from '../board-name.ts';
import { playRotation } from './play.ts';

/** The board's result, with the win that its points give and no other. Other variants pass untouched. */
export function withRotationEnding(board: PublicBoard, variant: Variant): Accepted<BoardResult> {
  const { result } = board;
  const rotation = playRotation(board, variant);
  if (!rotation) return accept(result);
  const { winner, scoredTo } = rotation;
  if (winner === null) {
    if (result.ending?.type !== 'win') return accept(result);
    const message = say(
      'Nobody on board {board} now has a winning lead, so it is in play. Check its counts and swaps if that is wrong.',
      { board: boardCalled(board.name) },
    );
    return accept({ ...result, ending: null }, [problem('no-lead', 'ending', message)]);
  }
  const won: BoardResult = { ...result, ending: { type: 'win', powers: [winner] } };
  const last = lastYear(result);
  if (scoredTo === null || last === scoredTo) return accept(won);
  const message = say(
    'The player who started as {power} won after {year}, so later years earn no points. If play continued, check the counts and swaps.',
    { power: powerName(variant, winner), year: scoredTo },
  );
  return accept(won, [problem('play-after-win', `centres.${last}`, message)]);
}
