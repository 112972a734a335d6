// How a round is drawn, as form fields.

import { GROUPINGS, POWER_CHOICES, type Round, type SeatingOptions } from '../../tournament/round.ts';
import { leadingPlayers } from '../../tournament/seating/grouping.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { say } from '../../words/message.ts';
import type { Form } from '../http/form.ts';
import { labelled, playerChoices } from '../presenters/choices.ts';

export function readSeatingOptions(form: Form, tournament: Tournament): SeatingOptions {
  const leaders = leadingPlayers(tournament, form.number('leaders') || 0);
  const newcomers = form.has('newcomers')
    ? tournament.players.filter((player) => player.newcomer).map(({ id }) => id)
    : [];
  return {
    grouping: form.choice('grouping', GROUPINGS),
    powers: form.choice('powers', POWER_CHOICES),
    pool: [...new Set([...leaders, ...newcomers, ...form.all('pool')])],
  };
}

export function seatingFields(tournament: Tournament, { seating }: Round): object {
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
