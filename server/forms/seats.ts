import type { Checked } from '../../diplomacy/problem.ts';
import { type ByPower, byPower, type Variant } from '../../diplomacy/variant.ts';
import { type Board, boardPlayers, seatOf } from '../../tournament/board.ts';
import type { PlayerId } from '../../tournament/player.ts';
import type { Round } from '../../tournament/round.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { type Message, named, say } from '../../words/message.ts';
import { field } from '../http/fields.ts';
import type { Form } from '../http/form.ts';
import { playerChoices } from '../presenters/choices.ts';
import type { Choice } from '../rendering/tags.ts';

export interface SeatField {
  readonly field: string;
  readonly label: Message;
  readonly player: PlayerId | null;
}

/** A player's id, or on a club night their name. Null for an empty seat. */
export function readSeats(form: Form, variant: Variant): Checked<ByPower<string | null>> {
  return form.read(
    byPower(variant, () => field.optional(field.text)),
    'seats.',
  );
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
      label: say('{name} (has a board)', { name: label }),
    })),
  ];
}

export function seatFields(variant: Variant, board?: Board): SeatField[] {
  return variant.sides.map(({ id, name }) => ({
    field: `seats.${id}`,
    label: named(name),
    player: (board && seatOf(board, id)?.player) ?? null,
  }));
}
