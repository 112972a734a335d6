import { tidyText } from '../../tournament/validity/faults.ts';
import { type Field, field } from '../http/fields.ts';

const LONGEST_NAME = 40;

/** By which the history will know a director, an assistant or a program. It may be empty. */
export const NAME: Field<string> = field.text.transform((typed) =>
  [...tidyText(typed)].slice(0, LONGEST_NAME).join(''),
);
