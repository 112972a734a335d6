// How a round is seated, as form fields.

import { accept, type Checked } from '../../diplomacy/problem.ts';
import { GROUPINGS, POWER_CHOICES, type Round, type SeatingOptions } from '../../tournament/round.ts';
import { leadingPlayers } from '../../tournament/seating/grouping.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { say } from '../../words/message.ts';
import { field } from '../http/fields.ts';
import type { Form } from '../http/form.ts';
import { labelled, playerChoices } from '../presenters/choices.ts';
import type { Choice } from '../rendering/tags.ts';

export interface SeatingFields extends SeatingOptions {
  readonly groupings: readonly Choice[];
  readonly powerChoices: readonly Choice[];
  readonly players: readonly Choice[];
}

const SEATING = {
  grouping: field.choice(GROUPINGS),
  powers: field.choice(POWER_CHOICES),
  leaders: field.optional(field.number),
  newcomers: field.ticked,
  pool: field.all,
};

/** Undefined for a form without them, which seats the round as it was last seated. */
export function readSeatingOptions(form: Form, tournament: Tournament): Checked<SeatingOptions | undefined> {
  if (!form.has('grouping')) return accept(undefined);
  const typed = form.read(SEATING);
  if (!typed.ok) return typed;
  const { grouping, powers, leaders, newcomers, pool } = typed.value;
  const newIds = tournament.players.filter((player) => newcomers && player.newcomer).map(({ id }) => id);
  return accept({
    grouping,
    powers,
    pool: [...new Set([...leadingPlayers(tournament, leaders ?? 0), ...newIds, ...pool])],
  });
}

export function seatingFields(tournament: Tournament, { seating }: Round): SeatingFields {
  return {
    ...seating,
    groupings: labelled({
      mixed: say('Mixed, with the fewest repeats'),
      'by-standing': say('By standing: leaders together'),
    }),
    powerChoices: labelled({
      'fewest-repeats': say('With the fewest repeats'),
      preferences: say('By preference list'),
      random: say('At random'),
      'at-table': say('Picked at the table'),
    }),
    players: playerChoices(tournament, ({ status }) => status === 'registered'),
  };
}
