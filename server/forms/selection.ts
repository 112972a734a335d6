import { findTopBoard } from '../../tournament/lookup.ts';
import type { PlayerId } from '../../tournament/player.ts';
import { joinLine, pickPower, type SelectionStep } from '../../tournament/top-board/selection.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { type Action, command } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import type { Visit } from '../http/visit.ts';

export function stepFrom(tournament: Tournament, version: string): SelectionStep {
  return { board: findTopBoard(tournament)?.board.id ?? '', version };
}

/** A finalist's steps. `by` says which finalist is acting; the director acts for any. */
export function selectionActions<V extends Visit>(
  by: (visit: V) => PlayerId | undefined,
): Readonly<Record<'join' | 'pick', Action<V>>> {
  return {
    join: command(
      { version: field.raw, position: field.number },
      (tournament, { version, position }, visit: V) =>
        joinLine(tournament, { ...stepFrom(tournament, version), by: by(visit), position }),
    ),
    pick: command({ version: field.raw, power: field.raw }, (tournament, { version, power }, visit: V) =>
      pickPower(tournament, { ...stepFrom(tournament, version), by: by(visit), power }),
    ),
  };
}
