import { type Accepted, accept, type Problem } from '../../diplomacy/problem.ts';
import { HOMONYM_MARK, type ListedPlayer } from '../../tournament/importing/sheet.ts';
import type { ListedDetails } from '../../tournament/roster/register.ts';
import { type Message, say, sentences } from '../../words/message.ts';
import { parseNamed, parsePaid, parseStatus, parseWishes, parseYesOrNo } from './answers.ts';
import { EMAIL, parseDecimal } from './cells.ts';
import { rowProblem } from './grid.ts';
import { ROLE_NAMES, type Role } from './headings.ts';
import type { SheetRecord } from './records.ts';
import type { Assumptions } from './seat-record.ts';
import { parseAmount, parseFee, parseMailLanguage, plansIn } from './sign-up.ts';

// What a row says of a person, beside their name. No detail is worth refusing a sheet for.

export function detailsIn(
  record: SheetRecord,
  { variant, signUp }: Assumptions,
  isList: boolean,
): Accepted<Omit<ListedPlayer, 'name' | 'email'>> {
  const { row, cell } = record;
  const warnings: Problem[] = [];
  const read = <Value>(
    role: Role,
    parse: (text: string) => Value | null,
    remedy: Message,
    text = cell(role),
  ): Value | undefined => {
    const value = text ? parse(text) : undefined;
    if (value !== null) return value;
    const ignored = say('“{cell}” under “{heading}” was not understood, so it was left out.', {
      cell: text,
      heading: ROLE_NAMES[role],
    });
    warnings.push(rowProblem(row, `unread-${role}`, sentences(ignored, remedy)));
    return undefined;
  };
  const yesOrNo = say('Write “yes” or “no”.');
  const inDigits = say('Write a number.');
  const letters = say('Write the powers’ names, or their letters ({letters}), each once.', {
    letters: variant.sides.map((side) => side.letter).join(''),
  });
  const wishes = record
    .cells('preferences')
    .flatMap((text) => read('preferences', (wish) => parseWishes(wish, variant), letters, text) ?? []);
  read(
    'email',
    (text) => (EMAIL.test(text) || !parseNamed(text) ? text : null),
    say('Write one e-mail address.'),
  );
  const paysByAmount = cell('amount-paid') === '' ? null : parsePaid(cell('amount-paid'));
  // "Cash" among the amounts still says that they have paid.
  const isWordOnly = paysByAmount !== null && !/\p{N}/u.test(cell('amount-paid'));
  const amount = isWordOnly ? undefined : read('amount-paid', parseAmount, inDigits);
  const answers = record.headed('answer').filter(({ heading, cell }) => heading !== '' && cell !== '');
  const details: Readonly<Record<keyof ListedDetails, unknown>> = {
    club: parseNamed(cell('club')) || undefined,
    wdrId: read('wdr-id', wdrIdIn, inDigits) || undefined,
    preferences: wishes.length > 0 ? [...new Set(wishes)] : undefined,
    paid: read('paid', parsePaid, yesOrNo) ?? paysByAmount ?? undefined,
    amountPaid: amount || undefined,
    paidBy: parseNamed(cell('paid-by')) || undefined,
    fee: read(
      'fee',
      (text) => parseFee(text, signUp.fees),
      say('Write the name of one of the event’s fees.'),
    ),
    plans: plansIn(record, signUp.rounds, (text, parse) =>
      read('plans', parse, say('Write the numbers of the event’s rounds, such as “1, 3”.'), text),
    ),
    language: read('language', parseMailLanguage, say('Write a code such as “en” or “fr”.')),
    newcomer: read('newcomer', parseYesOrNo, yesOrNo),
    unranked: read('unranked', parseYesOrNo, yesOrNo),
    handicap: read('handicap', pointsIn, inDigits),
    status: isList
      ? read('status', parseStatus, say('Write “registered”, “pending” or “withdrawn”.'))
      : undefined,
  };
  return accept(
    {
      tag: (cell('homonym') ? HOMONYM_MARK + cell('homonym') : cell('tag')).replace(/\.0$/, ''),
      details: Object.fromEntries(Object.entries(details).filter(([, value]) => value !== undefined)),
      ...(answers.length > 0 && {
        answers: Object.fromEntries(answers.map(({ heading, cell }) => [heading, cell])),
      }),
      ...(amount !== undefined && cell('paid') === '' && { isPaidAssumed: true }),
      team: parseNamed(cell('team')),
      adjustment: read('adjustment', pointsIn, inDigits) ?? null,
    },
    warnings,
  );
}

/** From a number or a page's address. Empty for "none" and the like. */
function wdrIdIn(cell: string): string | null {
  return /(\d+)(\.0)?\/?$/.exec(cell.slice(-40))?.[1] ?? (parseNamed(cell) ? null : '');
}

function pointsIn(cell: string): number | null {
  const points = parseDecimal(cell) ?? 0;
  return Number.isNaN(points) ? null : points;
}
