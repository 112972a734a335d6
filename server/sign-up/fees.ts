import type { Checked } from '../../diplomacy/problem.ts';
import { accept, refuse } from '../../diplomacy/problem.ts';
import { plainRows } from '../../formats/tables/cells.ts';
import { feesTable } from '../../formats/tables/sign-up.ts';
import { playerName } from '../../tournament/lookup.ts';
import type { Player } from '../../tournament/player.ts';
import {
  accountOf,
  editFees,
  money,
  paymentVersion,
  recordPayment,
  takingsOf,
} from '../../tournament/sign-up/fees.ts';
import type { Fee, Fees } from '../../tournament/sign-up/terms.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { versionOf } from '../../tournament/version.ts';
import type { Message, Words } from '../../words/message.ts';
import { joined, say } from '../../words/message.ts';
import { command } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import type { Form } from '../http/form.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { download } from '../http/reply.ts';
import type { Route } from '../http/route.ts';
import { get } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { byName } from '../presenters/choices.ts';
import type { Tabs } from '../presenters/tabs.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';
import { organisingPage, organisingTabs } from './tabs.ts';

interface AccountLine {
  readonly id: string;
  readonly name: string;
  readonly version: string;
  readonly remarks: Message;
  readonly isPaid: boolean;
  readonly amount: number | null;
  readonly method: string;
}

export interface FeesData extends Tabs {
  readonly version: string;
  readonly fees: Fees;
  readonly rows: readonly {
    readonly nameField: string;
    readonly amountField: string;
    readonly name: string;
    readonly amount: number | null;
  }[];
  readonly received: Message;
  readonly owed: Message;
  readonly byMethod: readonly {
    readonly method: Words;
    readonly players: number;
    readonly amount: Message;
  }[];
  readonly remarks: readonly Message[];
  readonly methods: readonly string[];
  readonly accounts: readonly AccountLine[];
}

const FEES = template<FeesData>('sign-up/fees');
const BLANK_ROWS = 2;
const AMOUNT = field.optional(field.number);

export const FEE_ROUTES: readonly Route[] = [
  ...pageRoutes({
    path: '/director/t/:slug/fees',
    access: 'director',
    page,
    actions: {
      fees: command(
        { version: field.raw, currency: field.text, payAt: field.text },
        (tournament, typed, { form }) => {
          const amounts = amountsIn(form);
          return amounts.ok ? editFees(tournament, { ...typed, amounts: amounts.value }) : amounts;
        },
      ),
      payment: command(
        { player: field.raw, version: field.raw, amount: AMOUNT, method: field.text },
        recordPayment,
      ),
    },
  }),
  get('director', '/director/t/:slug/fees/accounts', async ({ services, tournament }) =>
    download(
      `${tournament.slug}-fees.xlsx`,
      await services.slowWork.run('writeWorkbook', plainRows(feesTable(tournament))),
    ),
  ),
];

function amountsIn(form: Form): Checked<Fee[]> {
  const amounts: Fee[] = [];
  for (let row = 0; form.has(`fee.${row}.name`); row++) {
    const typed = form.read({ name: field.text, amount: AMOUNT }, `fee.${row}.`);
    if (!typed.ok) return typed;
    const { name, amount } = typed.value;
    if (name === '' && amount === null) continue;
    if (name === '' || amount === null)
      return refuse(
        'blank',
        `fee.${row}.${name === '' ? 'name' : 'amount'}`,
        say('A fee needs a name and an amount. Fill in both, or clear both.'),
      );
    amounts.push({ name, amount });
  }
  return accept(amounts);
}

function page({ tournament }: DirectorVisit): Page {
  const { fees, players } = tournament;
  const { received, owed, byMethod, unknown, withoutPlace } = takingsOf(tournament);
  const listed = players.filter(
    ({ status, paid, amountPaid }) => status === 'registered' || paid || amountPaid !== null,
  );
  const remarks = [
    unknown > 0 &&
      say(
        '{count, plural, one {# player is} other {# players are}} marked as paid with no amount, and not in these sums.',
        { count: unknown },
      ),
    withoutPlace > 0 &&
      say('{amount} came from people who have withdrawn or have no place.', {
        amount: money(fees, withoutPlace),
      }),
  ];
  const body = FEES({
    tabs: organisingTabs(tournament, 'fees'),
    version: versionOf(fees),
    fees,
    rows: Array.from({ length: fees.amounts.length + BLANK_ROWS }, (_, row) => ({
      nameField: `fee.${row}.name`,
      amountField: `fee.${row}.amount`,
      ...(fees.amounts[row] ?? { name: '', amount: null }),
    })),
    received: money(fees, received),
    owed: money(fees, owed),
    byMethod: byMethod.map((line) => ({
      ...line,
      method: line.method || say('Way not noted'),
      amount: money(fees, line.amount),
    })),
    remarks: remarks.filter((remark) => remark !== false),
    methods: byMethod.map(({ method }) => method).filter(Boolean),
    accounts: byName(listed).map((player) => accountLine(tournament, player)),
  });
  return organisingPage('fees', body);
}

function accountLine(tournament: Tournament, player: Player): AccountLine {
  const { fees } = tournament;
  const { fee, owed } = accountOf(fees, player);
  return {
    id: player.id,
    name: playerName(tournament, player.id),
    version: paymentVersion(player),
    remarks: joined(' · ', [
      fees.amounts.length > 1 && fee?.name,
      owed > 0 && say('owes {amount}', { amount: money(fees, owed) }),
      player.status !== 'registered' && say('has no place'),
    ]),
    isPaid: player.paid,
    amount: player.amountPaid,
    method: player.paidBy,
  };
}
