// What a page's forms do.

import type { Receipt } from '../../db/ledger.ts';
import { accept, type Checked } from '../../diplomacy/problem.ts';
import type { Outcome } from '../../tournament/change.ts';
import { OPEN_CHECK_IN } from '../../tournament/room/check-in.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { isVoteOutcome } from '../../tournament/undo.ts';
import { say, type Words } from '../../words/message.ts';
import type { Schema, ValuesOf } from './fields.ts';
import { HttpError } from './http-error.ts';
import type { TakeBack } from './notices.ts';
import { type DirectorVisit, isDirector, type Visit } from './visit.ts';

export interface Done {
  /** What to tell the user, with no full stop at its end. Null to say nothing. */
  readonly summary: Words | null;
  /** The change that an Undo button would take back. */
  readonly revision?: number | null;
  /** In place of that: the page's own form, and the button of it that puts things back. Assistants get this one too. */
  readonly takeBack?: TakeBack | null;
  /** Where to go next; by default, the same page. */
  readonly next?: string;
}

export type Action<V extends Visit = DirectorVisit> = (visit: V) => Promise<Checked<Done>>;

/** It runs only if the form fits its schema. A schema may depend on the visit, as a variant's powers do. */
export function action<S extends Schema, V extends Visit = DirectorVisit>(
  schema: S | ((visit: V) => S),
  act: (visit: V, values: ValuesOf<S>) => Checked<Done> | Promise<Checked<Done>>,
): Action<V> {
  return async (visit) => {
    const values = visit.form.read(typeof schema === 'function' ? schema(visit) : schema);
    return values.ok ? act(visit, values.value) : values;
  };
}

/** The usual action: one command, made from the form's values. */
export function command<S extends Schema, V extends Visit = DirectorVisit>(
  schema: S | ((visit: V) => S),
  decide: (tournament: Tournament, values: ValuesOf<S>, visit: V) => Outcome,
  next?: (visit: V) => string,
): Action<V> {
  return action(schema, async (visit: V, values) =>
    done(await visit.run((tournament) => decide(tournament, values, visit)), () => next?.(visit)),
  );
}

export function done(
  outcome: Checked<Receipt>,
  next: (receipt: Receipt) => string | undefined = () => undefined,
): Checked<Done> {
  if (!outcome.ok) return outcome;
  const { command, summary, revision } = outcome.value;
  return accept(
    {
      summary: revision === null ? say('Nothing needed changing') : summary,
      revision: isVoteOutcome(command) || command === OPEN_CHECK_IN ? null : revision,
      next: next(outcome.value),
    },
    outcome.warnings,
  );
}

/** For an action on a page that assistants share. */
export function directorOnly(act: Action): Action<Visit> {
  return (visit) => {
    if (!isDirector(visit)) throw new HttpError(403, say('Only the director can do that. Ask them.'));
    return act(visit);
  };
}
