// The lines of a roll call.

import { boardPlayers } from '../../tournament/board.ts';
import { findPlayer, findRound, playerName } from '../../tournament/lookup.ts';
import type { PublicPlayer } from '../../tournament/player.ts';
import { takesFees } from '../../tournament/room/desk-check-in.ts';
import type { Attendance, Offer, PublicRound } from '../../tournament/round.ts';
import { isReleased, OFFERS } from '../../tournament/round.ts';
import { askedIn } from '../../tournament/seating/asked.ts';
import type { RollEntry } from '../../tournament/seating/roll-count.ts';
import { cutIn } from '../../tournament/stages/cut-boards.ts';
import { playedOut } from '../../tournament/stages/round-limit.ts';
import type { View } from '../../tournament/views/view.ts';
import { joined, type Message, say, sayAs, type Words } from '../../words/message.ts';
import type { Choice } from '../rendering/tags.ts';
import { byName, labelled } from './choices.ts';

export const ROLL_FILTERS = ['all', 'awaited', 'absent', 'standby', 'unpaid'] as const;

export type RollFilter = (typeof ROLL_FILTERS)[number];

export interface ShownRollLine extends RollEntry {
  readonly id: string;
  readonly name: string;
  readonly inCut: boolean;
  readonly remarks: Words;
  readonly isUnpaid: boolean;
  /** They signed up for this round, and have not come. */
  readonly isAwaited: boolean;
  readonly answers: readonly (Choice & { readonly chosen: boolean })[];
  /** Empty unless they are playing, and the round has yet to be released. */
  readonly offers: readonly (Choice & { readonly chosen: boolean })[];
}

const ANSWERS: Readonly<Record<Attendance | 'absent', Message>> = {
  absent: say('Absent'),
  playing: sayAs('an answer at roll call', 'Playing'),
  standby: say('Standby'),
  'sitting-out': say('Sits out'),
  'two-boards': say('Two boards'),
};

const OFFER_NAMES: Readonly<Record<Offer, Message>> = {
  'sit-out': say('Can sit out'),
  'two-boards': say('Can play two'),
};

export const FILTER_NAMES: Readonly<Record<RollFilter, Message>> = {
  all: sayAs('on the roll', 'Everyone'),
  awaited: say('Signed up, not here'),
  absent: say('Not here'),
  standby: say('Standby'),
  unpaid: say('Unpaid'),
};

export function passes(line: ShownRollLine, filter: RollFilter): boolean {
  if (filter === 'unpaid') return line.isUnpaid;
  if (filter === 'awaited') return line.isAwaited;
  return filter === 'all' || (line.attendance ?? 'absent') === filter;
}

/** Fees, notes and fixed tables are for the director alone. */
export function rollLines(view: View, round: PublicRound): ShownRollLine[] {
  const { tournament } = view;
  const finalists = round.boards.flatMap((board) => (board.top ? boardPlayers(board) : []));
  const own = view.isDirector && !isReleased(round) ? findRound(view.tournament, round.number) : undefined;
  const asked = own ? askedIn(own).map(({ player }) => player) : [];
  const [cut, spent] = [cutIn(tournament, round), playedOut(tournament, round)];
  const hasFees = view.isDirector && takesFees(view.tournament);
  const players: readonly PublicPlayer[] = tournament.players;
  return byName(players.filter(({ status }) => status === 'registered')).map(({ id, plans }) => {
    const hasSignedUp = plans?.includes(round.number);
    const { paid = true, note = '', table = '' } = (view.isDirector && findPlayer(view.tournament, id)) || {};
    const attendance = round.attendance.get(id) ?? null;
    const [onTopBoard, inCut] = [finalists.includes(id), cut.includes(id)];
    const mayOffer = attendance === 'playing' && !isReleased(round) && !onTopBoard && !inCut;
    return {
      id,
      name: playerName(tournament, id),
      attendance,
      onTopBoard,
      inCut,
      isUnpaid: view.isDirector && !paid,
      isAwaited: hasSignedUp === true && attendance === null,
      remarks: joined(' · ', [
        hasSignedUp === false && say('not signed up for this round'),
        hasSignedUp === true && attendance === null && say('signed up'),
        onTopBoard && say('top board'),
        inCut && say('made the cut'),
        spent.has(id) && say('has no round left'),
        asked.includes(id) && say('changed by the draft'),
        hasFees && !paid && say('unpaid'),
        table && say('always at table {table}', { table }),
        note,
      ]),
      answers: labelled(ANSWERS).map((answer) => ({
        ...answer,
        chosen: answer.value === (attendance ?? 'absent'),
      })),
      offers: (mayOffer ? OFFERS : []).map((offer) => ({
        value: offer,
        label: OFFER_NAMES[offer],
        chosen: round.offers[offer].includes(id),
      })),
    };
  });
}
