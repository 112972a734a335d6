import { say, sayAs } from '../../words/message.ts';
import { allBoards, variantOf } from '../lookup.ts';
import { isReleased } from '../round.ts';
import type { PublicTournament } from '../tournament.ts';
import type { Game } from './games.ts';
import { gamesOn } from './games.ts';
import { addsToTotals } from './results.ts';
import type { Tally } from './tally.ts';
import type { TieBreak } from './tie-breaks.ts';
import { tieBreaksOf } from './tie-breaks.ts';

/** In the order in which they are tried. */
export function tieBreaksFor(tournament: PublicTournament): TieBreak[] {
  return [...rotationTieBreaks(tournament), ...tieBreaksOf(tournament.rules.tieBreaks)];
}

/** Where the event's own players rotate, nobody has a total. So these come before its tie-breaks. */
function rotationTieBreaks(tournament: PublicTournament): TieBreak[] {
  if (!variantOf(tournament).rotation) return [];
  const games = allBoards(tournament)
    .filter(({ round, board }) => isReleased(round) && board.counts && !addsToTotals(board))
    .flatMap(({ round, board }) => gamesOn(tournament, round, board));
  const own = ({ player }: Tally): Game[] => games.filter((game) => game.player === player.id);
  return [
    {
      id: 'boards-won',
      name: say('Boards won'),
      inSentence: sayAs('tie-break, in a sentence', 'boards won'),
      meaning: say('The boards won by a lead on points.'),
      figures: (tally) => [own(tally).filter((game) => game.won && game.keepsCentres).length],
    },
    {
      id: 'board-points',
      name: say('Board points'),
      inSentence: sayAs('tie-break, in a sentence', 'board points'),
      meaning: say('The points of all boards added up.'),
      figures: (tally) => [own(tally).reduce((sum, game) => sum + game.points, 0)],
    },
  ];
}
