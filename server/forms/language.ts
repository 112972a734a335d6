// The language of a tournament, a board or a screen. One that is in use stays on offer, even if it is not installed.

import { languageCodes } from '../../words/languages.ts';
import { type Field, field } from '../http/fields.ts';
import { languageChoices } from '../presenters/languages.ts';
import type { Choice } from '../rendering/tags.ts';

export function languageOptions(inUse: string | null): Choice[] {
  const isMissing = inUse !== null && !languageCodes().includes(inUse);
  return [...languageChoices(), ...(isMissing ? [{ value: inUse, label: inUse }] : [])];
}

/** A form without the field leaves it as it is. */
export function languageField(inUse: string | null): Field<string | null> {
  const codes = languageOptions(inUse).map(({ value }) => String(value));
  return field
    .ifSent(field.optional(field.choice(codes)))
    .transform((code) => (code === undefined ? inUse : code));
}
