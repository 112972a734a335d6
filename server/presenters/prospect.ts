import { accept, type Checked } from '../../diplomacy/problem.ts';
import { lastCounts } from '../../diplomacy/result.ts';
import { currentPlayer, type PublicBoard } from '../../tournament/board.ts';
import { boardTitle } from '../../tournament/board-call.ts';
import type { PlacedPublicBoard } from '../../tournament/lookup.ts';
import { allBoards, hasEnded, variantOf } from '../../tournament/lookup.ts';
import type { PlayerId } from '../../tournament/player.ts';
import { formatRank } from '../../tournament/standings/figures.ts';
import { addsToTotals } from '../../tournament/standings/results.ts';
import { whatIf } from '../../tournament/standings/what-if.ts';
import type { View } from '../../tournament/views/view.ts';
import { decimal, type Message, say, type Words } from '../../words/message.ts';
import { type CountCell, countCells, readByPower } from '../forms/result.ts';
import type { Form } from '../http/form.ts';
import { type Arithmetic, shownTerms } from './board.ts';
import { type Chip, chipsOf } from './power.ts';

/** The boards at which the player is sitting now. */
export function boardsInPlay({ tournament }: View, player: PlayerId): PlacedPublicBoard[] {
  return allBoards(tournament).filter(
    ({ round, board }) =>
      round.state === 'released' &&
      !hasEnded(tournament, board) &&
      board.seats.some((seat) => currentPlayer(seat) === player),
  );
}

interface Answer extends Arithmetic {
  readonly score: Message;
  /** Null while the standings are hidden, when a rank would be against a field of zeros. */
  readonly standing: { readonly total: Message; readonly rank: Words; readonly cut: Words | null } | null;
  readonly rankings: readonly Message[];
  readonly frozen: boolean;
}

interface Prospect {
  readonly board: string;
  readonly title: Message;
  readonly chips: readonly Chip[];
  readonly centreTotal: number;
  readonly cells: readonly CountCell[];
  /** Both are null until the form is sent. */
  readonly answer: Answer | null;
  readonly fault: Message | null;
}

export interface Prospects {
  readonly prospects: readonly Prospect[];
}

/** "What do I need?" for each of the player's boards in play. */
export function prospects(view: View, player: PlayerId, form: Form): Prospect[] {
  return boardsInPlay(view, player)
    .filter(({ board }) => addsToTotals(board) && board.seats.every((seat) => seat.power !== null))
    .map(({ board }) => {
      const variant = variantOf(view.tournament, board);
      const answer = form.raw('board') === board.id ? answerFor(view, player, board, form) : null;
      return {
        board: board.id,
        title: boardTitle(board),
        chips: chipsOf(variant),
        centreTotal: variant.centreTotal,
        cells: countCells(variant, lastCounts(board.result)),
        answer: answer?.ok ? answer.value : null,
        fault: answer && !answer.ok ? answer.problem.message : null,
      };
    });
}

function answerFor(
  { tournament, standings }: View,
  player: PlayerId,
  board: PublicBoard,
  form: Form,
): Checked<Answer> {
  const counts = readByPower(form, 'count', variantOf(tournament, board));
  const prospect = counts.ok ? whatIf(tournament, { player, board: board.id, counts: counts.value }) : counts;
  if (!prospect.ok) return prospect;
  const { game, score, total, cut, rankings } = prospect.value;
  return accept({
    score: decimal(score, 2),
    terms: shownTerms(game.score),
    standing: standings && {
      total: decimal(total, 2),
      rank: formatRank(prospect.value),
      cut: cut?.sentence ?? null,
    },
    rankings: (standings ? rankings : []).map(({ name, row }) =>
      say('{ranking}: rank {rank}, with {total}', {
        ranking: name,
        rank: formatRank(row),
        total: decimal(row.total, 2),
      }),
    ),
    frozen: tournament.rules.secrecy === 'frozen',
  });
}
