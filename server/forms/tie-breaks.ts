// An order of tie-breaks as form fields.

import { accept, type Checked } from '../../diplomacy/problem.ts';
import type { TieBreakId } from '../../tournament/rules.ts';
import { TIE_BREAK_IDS } from '../../tournament/rules.ts';
import { TIE_BREAKS } from '../../tournament/standings/tie-breaks.ts';
import { type Message, say } from '../../words/message.ts';
import { field } from '../http/fields.ts';
import type { Form } from '../http/form.ts';
import type { Choice } from '../rendering/tags.ts';

export interface TieBreakFields {
  readonly tieBreaks: readonly {
    readonly field: string;
    readonly label: Message;
    readonly value: string | null;
  }[];
  readonly tieBreakChoices: readonly Choice[];
}

/** More are shown as these fill up. */
const PLACES_SHOWN = 4;

const PLACES = Object.fromEntries(
  TIE_BREAK_IDS.map((_, place) => [place, field.optional(field.choice(TIE_BREAK_IDS))]),
);

export function tieBreakFields(ids: readonly TieBreakId[]): TieBreakFields {
  return {
    tieBreaks: TIE_BREAKS.slice(0, Math.max(PLACES_SHOWN, ids.length + 1)).map((_, place) => ({
      field: `tieBreaks.${place}`,
      label: say('Tie-break {number}', { number: place + 1 }),
      value: ids[place] ?? null,
    })),
    tieBreakChoices: TIE_BREAKS.map(({ id, name }) => ({ value: id, label: name })),
  };
}

export function readTieBreaks(form: Form): Checked<TieBreakId[]> {
  const places = form.read(PLACES, 'tieBreaks.');
  return places.ok ? accept(Object.values(places.value).filter((id) => id !== null)) : places;
}
