import { foldName } from '../../diplomacy/names.ts';
import { accept, type Checked, type Problem } from '../../diplomacy/problem.ts';
import { type Listed, type ListedPlayer, withLaterRow } from '../../tournament/importing/sheet.ts';
import { emailsDiffer } from '../../tournament/roster/contact.ts';
import type { ListedDetails } from '../../tournament/roster/register.ts';
import { LIMITS } from '../../tournament/validity/faults.ts';
import { say } from '../../words/message.ts';
import { parsePaid } from './answers.ts';
import { EMAIL, nameWithin } from './cells.ts';
import { detailsIn } from './details.ts';
import { rowRefusal } from './grid.ts';
import type { SheetRecord } from './records.ts';
import type { Assumptions } from './seat-record.ts';

// The people of a sheet, each listed once.

const SPREADSHEET_ERROR = /^#(REF!|N\/A|VALUE!|NAME\?|DIV\/0!)$/;
const SEVERAL_NAMES = /^[^,; ]+ [^,;]+([,;] [^,; ]+ [^,;]+){2}/;
const NOBODY = /^(cd|civil disorder|desordre civil|nobody|none|empty|vacant|n\/a)$/;

export class Entrants {
  readonly listed: ListedPlayer[] = [];
  readonly warnings: Problem[] = [];
  readonly #byName = new Map<string, Listed[]>();
  readonly #assumed: Assumptions;
  readonly #isList: boolean;

  /** In a list, and not in results, the status is the player's. */
  constructor(assumed: Assumptions, isList: boolean) {
    this.#assumed = assumed;
    this.#isList = isList;
  }

  /** Returns their place in the list, or null if the row names nobody. */
  add(record: SheetRecord): Checked<Listed | null> {
    const named = nameIn(record);
    if (!named.ok) return named;
    const key = foldName(named.value.name);
    if (!key || NOBODY.test(key)) return accept(null);
    const said = detailsIn(record, this.#assumed, this.#isList);
    this.warnings.push(...said.warnings);
    const { paid, ...person } = named.value;
    const entrant = { ...said.value, ...person, details: { ...paid, ...said.value.details } };
    const namesakes = this.#byName.get(key) ?? [];
    const place = namesakes.find((other) => isSamePerson(this.listed[other], entrant));
    const earlier = this.listed[place ?? -1];
    if (place !== undefined && earlier) {
      this.listed[place] = withLaterRow(earlier, entrant);
      return accept(place);
    }
    if (this.listed.length >= LIMITS.players)
      return rowRefusal(
        record.row,
        'too-many-players',
        say('A tournament can have {most} players at most. Shorten the list.', { most: LIMITS.players }),
      );
    this.#byName.set(key, [...namesakes, this.listed.length]);
    return accept(this.listed.push(entrant) - 1);
  }
}

function isSamePerson(earlier: ListedPlayer | undefined, later: ListedPlayer): boolean {
  return (
    !!earlier && !emailsDiffer(earlier, later) && (!earlier.tag || !later.tag || earlier.tag === later.tag)
  );
}

function nameIn({ row, cell }: SheetRecord): Checked<{ name: string; email: string; paid: ListedDetails }> {
  const written = cell('name') || [cell('first-name'), cell('last-name')].filter(Boolean).join(' ');
  const { name, note } = nameWithin(written);
  const email = EMAIL.exec(cell('email'))?.[1] ?? EMAIL.exec(written)?.[1] ?? '';
  if (!name && email)
    return rowRefusal(
      row,
      'no-name',
      say('There is an e-mail address, {email}, but no name. Add the name, or delete the row.', { email }),
    );
  if (name && (SPREADSHEET_ERROR.test(name) || !/\p{L}/u.test(name)))
    return rowRefusal(
      row,
      'not-a-name',
      say('“{name}” is not a name. Correct it, or check which column holds the names.', { name }),
    );
  if (EMAIL.test(name) || SEVERAL_NAMES.test(name))
    return rowRefusal(
      row,
      'several-people',
      say('This row has several people. Give each person a separate row.'),
    );
  return accept({
    name,
    email,
    paid: note && parsePaid(note) !== null ? { paid: parsePaid(note) === true } : {},
  });
}
