import { lastCounts } from '../../diplomacy/result.ts';
import { currentPlayer } from '../../tournament/board.ts';
import { boardTitle } from '../../tournament/board-call.ts';
import type { PlacedPublicBoard } from '../../tournament/lookup.ts';
import { allBoards, hasEnded, variantOf } from '../../tournament/lookup.ts';
import type { PlayerId } from '../../tournament/player.ts';
import { formatRank } from '../../tournament/standings/figures.ts';
import { addsToTotals } from '../../tournament/standings/results.ts';
import { whatIf } from '../../tournament/standings/what-if.ts';
import type { View } from '../../tournament/views/view.ts';
import { decimal, say } from '../../words/message.ts';
import { readByPower } from '../forms/result.ts';
import type { Form } from '../http/form.ts';
import { shownTerms } from './board.ts';
import { chipsOf } from './power.ts';

/** The boards at which the player is sitting now. */
export function boardsInPlay({ tournament }: View, player: PlayerId): PlacedPublicBoard[] {
  return allBoards(tournament).filter(
    ({ round, board }) =>
      round.state === 'released' &&
      !hasEnded(tournament, board) &&
      board.seats.some((seat) => currentPlayer(seat) === player),
  );
}

/** "What do I need?" for each of the player's boards in play. */
export function prospects(view: View, player: PlayerId, form: Form): object[] {
  return boardsInPlay(view, player)
    .filter(({ board }) => addsToTotals(board) && board.seats.every((seat) => seat.power !== null))
    .map(({ board }) => {
      const chips = chipsOf(variantOf(view.tournament, board));
      return {
        board: board.id,
        title: boardTitle(board),
        chips,
        centreTotal: variantOf(view.tournament, board).centreTotal,
        cells: chips.map(({ id, name }) => ({
          name: `count.${id}`,
          label: say('{name}’s centres', { name }),
          value: lastCounts(board.result)?.[id],
        })),
        answer: form.raw('board') === board.id && answerFor(view, player, { board }, form),
      };
    });
}

function answerFor(
  { tournament, standings }: View,
  player: PlayerId,
  { board }: Pick<PlacedPublicBoard, 'board'>,
  form: Form,
): object {
  const counts = readByPower(form, 'count', variantOf(tournament, board));
  const prospect = counts.ok ? whatIf(tournament, { player, board: board.id, counts: counts.value }) : counts;
  if (!prospect.ok) return { fault: prospect.problem.message };
  const { game, score, total, cut } = prospect.value;
  // With the standings hidden, a rank would be against a field of zeros.
  const standing = standings && {
    total: decimal(total, 2),
    rank: formatRank(prospect.value),
    cut: cut?.sentence,
  };
  return {
    score: decimal(score, 2),
    terms: shownTerms(game.score),
    standing,
    frozen: tournament.rules.secrecy === 'frozen',
  };
}
