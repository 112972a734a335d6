// What each player owes and has paid. Topboard only keeps the record: it handles no money.

import { foldName } from '../../diplomacy/names.ts';
import type { Message } from '../../words/message.ts';
import { fixed, say, sayAs } from '../../words/message.ts';
import type { Outcome } from '../change.ts';
import { changed } from '../change.ts';
import { needPlayer, staleRefusal, unchanged, withPlayer } from '../editing.ts';
import type { Player, PlayerId } from '../player.ts';
import type { Tournament } from '../tournament.ts';
import { firstRefusal, tidyText } from '../validity/faults.ts';
import { entryFaults, feeFaults } from '../validity/sign-up.ts';
import { versionOf } from '../version.ts';
import type { Fee, Fees } from './terms.ts';

export interface Account {
  readonly player: Player;
  readonly fee: Fee | null;
  /** Nothing for someone without a place, or whom the director has marked as paid. */
  readonly owed: number;
}

export interface Takings {
  readonly received: number;
  readonly owed: number;
  /** The largest first. */
  readonly byMethod: readonly {
    readonly method: string;
    readonly players: number;
    readonly amount: number;
  }[];
  /** Marked as paid with no amount, and so in none of the sums. */
  readonly unknown: number;
  /** Received from those who have withdrawn or have no place, and perhaps to be given back. */
  readonly withoutPlace: number;
}

export function feeOf({ amounts }: Fees, { fee }: Pick<Player, 'fee'>): Fee | null {
  return amounts.find(({ name }) => name === fee) ?? amounts[0] ?? null;
}

export function money({ currency }: Fees, amount: number): Message {
  const figure = fixed(amount, Number.isInteger(amount) ? 0 : 2);
  if (currency === '') return figure;
  return /\p{L}/u.test(currency)
    ? sayAs('money, with a code such as CHF', '{currency} {figure}', { currency, figure })
    : sayAs('money, with a sign such as €', '{currency}{figure}', { currency, figure });
}

/** In whole cents, so that a hundred fees add up exactly. */
function sum(amounts: readonly number[]): number {
  return amounts.reduce((cents, amount) => cents + Math.round(amount * 100), 0) / 100;
}

export function accountOf(fees: Fees, player: Player): Account {
  const fee = feeOf(fees, player);
  const isOwing = fee && !player.paid && player.status === 'registered';
  return { player, fee, owed: isOwing ? Math.max(0, sum([fee.amount, -(player.amountPaid ?? 0)])) : 0 };
}

export function takingsOf({ fees, players }: Tournament): Takings {
  const payers = players.filter(({ amountPaid }) => amountPaid !== null);
  const paidBy = (some: readonly Player[]): number => sum(some.map(({ amountPaid }) => amountPaid ?? 0));
  const byMethod = [...new Set(payers.map((player) => foldName(player.paidBy)))].map((folded) => {
    const alike = payers.filter((player) => foldName(player.paidBy) === folded);
    return { method: alike[0]?.paidBy ?? '', players: alike.length, amount: paidBy(alike) };
  });
  return {
    received: paidBy(payers),
    owed: sum(players.map((player) => accountOf(fees, player).owed)),
    byMethod: byMethod.sort((a, b) => b.amount - a.amount),
    unknown: players.filter(({ paid, amountPaid }) => paid && amountPaid === null).length,
    withoutPlace: paidBy(payers.filter(({ status }) => status !== 'registered')),
  };
}

/** A tick stands for the whole fee, and taking it away for no payment. */
export function markedPaid(fees: Fees, player: Player, paid: boolean): Player {
  if (paid === player.paid) return player;
  if (!paid) return { ...player, paid, amountPaid: null, paidBy: '' };
  return { ...player, paid, amountPaid: feeOf(fees, player)?.amount ?? player.amountPaid };
}

export function paymentVersion({ paid, amountPaid, paidBy }: Player): string {
  return versionOf([paid, amountPaid, paidBy]);
}

interface Payment {
  readonly player: PlayerId;
  readonly version: string;
  /** All that they have paid so far. Null for nothing. */
  readonly amount: number | null;
  readonly method: string;
}

export function recordPayment(
  tournament: Tournament,
  { player: id, version, amount, method }: Payment,
): Outcome {
  const found = needPlayer(tournament, id);
  if (!found.ok) return found;
  const { fees } = tournament;
  const player = found.value;
  const paid = amount !== null && amount >= (feeOf(fees, player)?.amount ?? 0);
  const edited = { ...player, paid, amountPaid: amount, paidBy: amount === null ? '' : tidyText(method) };
  if (paymentVersion(edited) === paymentVersion(player)) return unchanged('record-payment', tournament);
  const { name } = player;
  if (version !== paymentVersion(player)) return staleRefusal(say('the payment of {name}', { name }));
  const summary =
    amount === null
      ? say('Marked {name} as not paid', { name })
      : say('Recorded that {name} has paid {amount}', { name, amount: money(fees, amount) });
  return (
    firstRefusal(entryFaults(edited)) ?? changed('record-payment', summary, withPlayer(tournament, edited))
  );
}

export function editFees(
  tournament: Tournament,
  { version, ...typed }: Fees & { readonly version: string },
): Outcome {
  const before = tournament.fees;
  const fees: Fees = {
    currency: tidyText(typed.currency),
    amounts: typed.amounts.map(({ name, amount }) => ({ name: tidyText(name), amount })),
    payAt: typed.payAt.trim(),
  };
  if (versionOf(fees) === versionOf(before)) return unchanged('edit-fees', tournament);
  if (version !== versionOf(before)) return staleRefusal(say('the fees'));
  // A fee that is renamed where it stands keeps its players.
  const isNamed = ({ amounts }: Fees, name: string): boolean => amounts.some((fee) => fee.name === name);
  const players = tournament.players.map((player) => {
    if (player.fee === '' || isNamed(fees, player.fee)) return player;
    const { name = '' } = fees.amounts[before.amounts.findIndex((fee) => fee.name === player.fee)] ?? {};
    return { ...player, fee: isNamed(before, name) ? '' : name };
  });
  return (
    firstRefusal(feeFaults(fees)) ??
    changed('edit-fees', say('Changed the fees'), { ...tournament, fees, players })
  );
}
