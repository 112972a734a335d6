import { accept, type Checked } from '../../diplomacy/problem.ts';
import type { Variant } from '../../diplomacy/variant.ts';
import type { ListedPlayer } from '../../tournament/importing/sheet.ts';
import { say } from '../../words/message.ts';
import { EMAIL, isYes, parsePower } from './cells.ts';
import { rowRefusal } from './grid.ts';
import type { SheetRecord } from './records.ts';

const LIST_MARK = /^(\d{1,4}[.):] ?|\d{1,4} (- )?|[-*•·] )/;
const NO_CLUB = /^(n\/?a|none|no|[-–—])$/i;
const SPREADSHEET_ERROR = /^#(REF!|N\/A|VALUE!|NAME\?|DIV\/0!)$/;

/** Null for a row that names nobody and holds nothing else about a person. */
export function entrantOf({ row, cell }: SheetRecord, variant: Variant): Checked<ListedPlayer | null> {
  const written = cell('name') || [cell('first-name'), cell('last-name')].filter(Boolean).join(' ');
  const name = written
    .replace(EMAIL, '')
    .replace(LIST_MARK, '')
    .replace(/^[ ,;]+|[ ,;:–-]+$/g, '');
  const email = EMAIL.exec(cell('email'))?.[1] ?? EMAIL.exec(written)?.[1] ?? '';
  if (!name)
    return email
      ? rowRefusal(
          row,
          'no-name',
          say('There is an e-mail address, {email}, but no name. Add the name, or delete the row.', {
            email,
          }),
        )
      : accept(null);
  if (SPREADSHEET_ERROR.test(name) || !/\p{L}/u.test(name)) {
    return rowRefusal(
      row,
      'not-a-name',
      say('“{name}” is not a name. Correct it, or check which column holds the names.', { name }),
    );
  }
  if (EMAIL.test(name))
    return rowRefusal(
      row,
      'several-people',
      say('This row has several people. Give each person a separate row.'),
    );
  const letters = cell('preferences')
    .split(/[ ,;>]+/.test(cell('preferences')) ? /[ ,;>]+/ : '')
    .filter(Boolean);
  const preferences = letters.flatMap((letter) => parsePower(letter, variant) ?? []);
  if (new Set(preferences).size < letters.length) {
    const example = variant.sides.map((side) => side.letter).join('');
    return rowRefusal(
      row,
      'bad-preferences',
      say('“{cell}” is not a list of powers. Use each of the letters {letters} once at most.', {
        cell: cell('preferences'),
        letters: example,
      }),
    );
  }
  const wdrId = /(\d+)(\.0)?\/?$/.exec(cell('wdr-id'))?.[1] ?? '';
  const club = NO_CLUB.test(cell('club')) ? '' : cell('club');
  return accept({
    name,
    email,
    club,
    wdrId,
    preferences,
    paid: isYes(cell('paid')),
    newcomer: isYes(cell('newcomer')),
  });
}
