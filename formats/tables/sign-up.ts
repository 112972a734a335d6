// Spreadsheets of what people said when they signed up, and of what they paid.

import type { CalledSeat } from '../../tournament/board-call.ts';
import { callByName } from '../../tournament/board-call.ts';
import type { Player } from '../../tournament/player.ts';
import { accountOf } from '../../tournament/sign-up/fees.ts';
import { isWaiting } from '../../tournament/sign-up/waiting-list.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import type { Words } from '../../words/message.ts';
import { listOf } from '../../words/message.ts';
import type { Rows } from './cells.ts';
import { asText, type Column, optional, tabulate, yes } from './cells.ts';

export function signUpColumns({ signUp }: Tournament): Column<Player>[] {
  return [
    // With the word, so that a spreadsheet takes no list for a date or a decimal.
    optional(
      'Rounds Planned',
      ({ plans }) => plans && (plans.map((round) => `Round ${round}`).join(', ') || 'none'),
    ),
    optional('Fee', ({ fee }) => fee),
    optional('Amount Paid', ({ amountPaid }) => amountPaid),
    optional('Payment Method', ({ paidBy }) => paidBy),
    optional('Mail Language', ({ language }) => language),
    ...signUp.questions.map(({ id, text }) => optional<Player>(text, ({ answers }) => answers[id])),
  ];
}

export function feesTable({ fees, players }: Tournament): Rows {
  return tabulate(
    players.map((player) => accountOf(fees, player)),
    [
      { heading: 'Name', cell: ({ player }) => player.name },
      { heading: 'Status', cell: ({ player }) => player.status },
      { heading: 'Fee', cell: ({ fee }) => fee?.name },
      { heading: 'Fee Amount', cell: ({ fee }) => fee?.amount },
      { heading: 'Amount Paid', cell: ({ player }) => player.amountPaid },
      { heading: 'Payment Method', cell: ({ player }) => player.paidBy },
      { heading: 'Paid', cell: ({ player }) => yes(player.paid) },
      { heading: 'Owed', cell: ({ owed }) => owed },
      optional('Currency', () => fees.currency),
    ],
  );
}

export interface Addressee {
  readonly player: Player;
  readonly link: string;
  readonly code: string;
}

/** For the director's own mail program, with each one's seat in the round that is in play. */
export function mailMergeTable(tournament: Tournament, addressees: readonly Addressee[]): Rows {
  const round = tournament.rounds.findLast(({ state }) => state === 'released');
  const seats = round ? callByName(tournament, round) : [];
  const ofSeats = (heading: string, cell: (seat: CalledSeat) => Words): Column<Addressee> =>
    optional(heading, ({ player }) => listOf(seats.filter((seat) => seat.player === player.id).map(cell)));
  return tabulate(addressees, [
    { heading: 'Name', cell: ({ player }) => player.name },
    { heading: 'Email', cell: ({ player }) => player.email },
    { heading: 'Status', cell: ({ player }) => (isWaiting(player) ? 'waiting list' : player.status) },
    { heading: 'Link', cell: ({ link }) => link },
    { heading: 'Code', cell: ({ code }) => code },
    { heading: 'Stop Link', cell: ({ link }) => `${link}/mail` },
    optional('Language', ({ player }) => player.language),
    optional('Owed', ({ player }) => accountOf(tournament.fees, player).owed || null),
    ofSeats('Board', ({ board }) => asText(board.name)),
    ofSeats('Table', ({ board }) => board.table),
    ofSeats('Power', ({ powerName }) => powerName),
  ]);
}
