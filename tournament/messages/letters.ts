// The words of each mail, from its reader's own view.

import type { Message, Words } from '../../words/message.ts';
import { allOf, bySemicolons, joined, ordinal, say } from '../../words/message.ts';
import type { CalledSeat } from '../board-call.ts';
import { boardTitle, calledSeats, seatLines, tableTitle } from '../board-call.ts';
import { formatStart } from '../clock/start-time.ts';
import { findPlayer, findRound, hasEnded, playerName } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import { isReleased } from '../round.ts';
import { money } from '../sign-up/fees.ts';
import { formatRank, standingsFormat } from '../standings/figures.ts';
import type { Standings } from '../standings/standings.ts';
import type { PublicTournament } from '../tournament.ts';
import { versionOf } from '../version.ts';
import type { PlayerView } from '../views/view.ts';
import { hasFinalResults, seatsTold } from './due.ts';
import type { Draft, Letter, Outdated } from './outgoing.ts';
import { OUTDATED, unlessTold } from './outgoing.ts';

const LEADERS_NAMED = 3;

export function draftLetter(view: PlayerView, letter: Letter, told: string | null): Draft | Outdated {
  const { tournament } = view;
  switch (letter.kind) {
    case 'link':
      return { title: say('Your private link'), body: entryParagraphs(view, letter.player), gist: 'link' };
    case 'place': {
      const body = entryParagraphs(view, letter.player);
      return findPlayer(tournament, letter.player)?.status === 'registered'
        ? { title: say('You have a place'), body, gist: 'place' }
        : unlessTold({ title: say('Your sign-up has changed'), body, gist: '' }, told);
    }
    case 'reminder':
      return reminder(view, letter);
    case 'seat':
      return seatLetter(tournament, letter.player, letter.round, told);
    case 'notice': {
      const bulletin = tournament.bulletins.find(({ id }) => id === letter.bulletin);
      return bulletin
        ? unlessTold({ title: say('From the director'), body: [[bulletin.text]], gist: 'notice' }, told)
        : OUTDATED.undone;
    }
    case 'final':
      return finalLetter(view, letter.player, told);
  }
}

/** Where someone's sign-up stands. */
export function entryStatus({ tournament, entry }: PlayerView, player: PlayerId): Message {
  const status = findPlayer(tournament, player)?.status;
  if (status === 'withdrawn') return say('You have withdrawn.');
  if (entry.inQueue !== null)
    return say('The event is full. You are number {place} on the waiting list.', { place: entry.inQueue });
  if (status === 'pending') return say('Your sign-up is waiting for the director’s approval.');
  return entry.plans?.length
    ? say('You have a place, for {rounds_count, plural, one {round} other {rounds}} {rounds}.', {
        rounds: allOf(entry.plans),
      })
    : say('You have a place.');
}

function entryParagraphs(view: PlayerView, player: PlayerId): Words[][] {
  const { tournament, entry } = view;
  const { fees, venue, timeZone, contact } = tournament;
  const times = tournament.rounds
    .filter((round) => round.startsAt !== '' && !isReleased(round))
    .map(({ number, startsAt }) =>
      say('Round {round}: {time}', { round: number, time: formatStart(startsAt) }),
    );
  const zone = times.length > 0 && timeZone ? [describeZone(timeZone)] : [];
  const owed = [say('You have {amount} to pay.', { amount: money(fees, entry.owed) }), fees.payAt].filter(
    Boolean,
  );
  return [
    [entryStatus(view, player)],
    [...(venue ? [venue] : []), ...times, ...zone],
    entry.owed > 0 ? owed : [],
    contact ? [say('Contact: {contact}', { contact })] : [],
  ];
}

export function describeZone(timeZone: string): Message {
  return say('Times are local to the venue ({timeZone}).', { timeZone: timeZone.replaceAll('_', ' ') });
}

function reminder(
  view: PlayerView,
  { player, round, note }: Extract<Letter, { kind: 'reminder' }>,
): Draft | Outdated {
  const coming = findRound(view.tournament, round);
  if (!coming || isReleased(coming)) return { outdated: say('Its round has begun.') };
  if (findPlayer(view.tournament, player)?.status !== 'registered') return OUTDATED.undone;
  const body = [
    note ? [note] : [],
    ...entryParagraphs(view, player),
    [say('Signing up does not check you in. Be at the roll call of each round that you play.')],
  ];
  return { title: say('A reminder'), body, gist: 'reminder' };
}

function seatLetter(
  tournament: PublicTournament,
  player: PlayerId,
  number: number,
  told: string | null,
): Draft | Outdated {
  const round = findRound(tournament, number);
  const seats = (round && isReleased(round) ? round.boards : [])
    .flatMap((board) => calledSeats(tournament, board))
    .filter((seat) => seat.player === player);
  const haveEnded = seats.length > 0 && seats.every(({ board }) => hasEnded(tournament, board));
  if (round?.state === 'finished' || haveEnded) return OUTDATED.ended;
  const values = { round: number };
  if (seats.length === 0) {
    const why =
      round && isReleased(round)
        ? say('You no longer have a seat in round {round}. If that is a surprise, see the director.', values)
        : say('The board call of round {round} has been taken back. Wait for the new one.', values);
    return unlessTold(
      { title: say('Round {round}: your seat has changed', values), body: [[why]], gist: '' },
      told,
    );
  }
  const where = ({ board, powerName }: CalledSeat): Message =>
    joined(', ', [powerName, tableTitle(board), boardTitle(board)]);
  const draft = {
    title: told
      ? say('Round {round}: your seat has changed', values)
      : say('Round {round}: {seats}', { ...values, seats: bySemicolons(seats.map(where)) }),
    body: seats.flatMap((seat) => [
      [say('Your seat: {seat}', { seat: where(seat) })],
      seatLines(tournament, seat.board),
    ]),
    gist: versionOf(seatsTold(tournament, number).get(player)),
  };
  return unlessTold(draft, told);
}

function finalLetter(
  { tournament, standings }: PlayerView,
  player: PlayerId,
  told: string | null,
): Draft | Outdated {
  const own = standings?.rows.find((row) => row.player.id === player);
  if (!standings || !own || !hasFinalResults(tournament)) return OUTDATED.secret;
  const total = standingsFormat(standings)(own.total);
  const verdict =
    own.rank === null
      ? say('Your total is {total}.', { total })
      : say('You finished {place} of {players}, with a total of {total}.', {
          place: ordinal(own.rank),
          players: standings.rows.filter(({ rank }) => rank !== null).length,
          total,
        });
  const body = [[verdict], rankLines(tournament, standings, LEADERS_NAMED), [say('Thank you for playing.')]];
  return unlessTold({ title: say('Final results'), body, gist: versionOf(body) }, told);
}

/** Everyone down to that rank, so that a tie is not cut in two. */
export function rankLines(tournament: PublicTournament, standings: Standings, lowest: number): Message[] {
  const format = standingsFormat(standings);
  return standings.rows
    .filter(({ rank }) => rank !== null && rank <= lowest)
    .map((row) => joined(' · ', [formatRank(row), playerName(tournament, row.player.id), format(row.total)]));
}
