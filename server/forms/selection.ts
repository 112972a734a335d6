import { findTopBoard } from '../../tournament/lookup.ts';
import type { PlayerId } from '../../tournament/player.ts';
import { joinLine, pickPower, type SelectionStep } from '../../tournament/top-board/selection.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { type Action, command } from '../http/actions.ts';
import type { Form } from '../http/form.ts';
import type { Visit } from '../http/visit.ts';

export function stepFrom(tournament: Tournament, form: Form): SelectionStep {
  return { board: findTopBoard(tournament)?.board.id ?? '', version: form.raw('version') };
}

/** A finalist's steps. `by` says which finalist is acting; the director acts for any. */
export function selectionActions<V extends Visit>(
  by: (visit: V) => PlayerId | undefined,
): Readonly<Record<'join' | 'pick', Action<V>>> {
  return {
    join: command((tournament, form, visit) =>
      joinLine(tournament, {
        ...stepFrom(tournament, form),
        by: by(visit),
        position: form.number('position'),
      }),
    ),
    pick: command((tournament, form, visit) =>
      pickPower(tournament, { ...stepFrom(tournament, form), by: by(visit), power: form.raw('power') }),
    ),
  };
}
