import { type ByPower, byPower, type Variant } from '../../diplomacy/variant.ts';
import { type Board, boardPlayers, seatOf } from '../../tournament/board.ts';
import type { PlayerId } from '../../tournament/player.ts';
import type { Round } from '../../tournament/round.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { say } from '../../words/message.ts';
import type { Form } from '../http/form.ts';
import { playerChoices } from '../presenters/choices.ts';
import type { Choice } from '../rendering/tags.ts';

export function readSeats(form: Form, variant: Variant): ByPower<PlayerId | null> {
  return byPower(variant, (power) => form.optionalText(`seats.${power}`));
}

/** Those with no board in the round come first, since they are the likeliest to be wanted. */
export function seatChoices(tournament: Tournament, round: Round, board?: Board): Choice[] {
  const elsewhere = new Set(round.boards.filter((other) => other !== board).flatMap(boardPlayers));
  const here = board ? boardPlayers(board) : [];
  return [
    ...playerChoices(
      tournament,
      ({ id, status }) => !elsewhere.has(id) && (status === 'registered' || here.includes(id)),
    ),
    ...playerChoices(tournament, ({ id }) => elsewhere.has(id)).map(({ value, label }) => ({
      value,
      label: say('{label} (has a board)', { label }),
    })),
  ];
}

export function seatFields(variant: Variant, board?: Board): object[] {
  return variant.sides.map(({ id, name }) => ({
    field: `seats.${id}`,
    label: name,
    player: board && seatOf(board, id)?.player,
  }));
}
