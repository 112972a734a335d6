// The roll call, on a player's own page.

import type { PlayerId, PublicPlayer } from '../../tournament/player.ts';
import {
  checkIn,
  checkInRound,
  isMarkedByDirector,
  NO_ROUND_LEFT,
  offerByPhone,
} from '../../tournament/room/check-in.ts';
import type { Attendance, Offer } from '../../tournament/round.ts';
import { OFFERS } from '../../tournament/round.ts';
import { cutIn } from '../../tournament/stages/cut-boards.ts';
import { playedOut } from '../../tournament/stages/round-limit.ts';
import type { PublicTournament } from '../../tournament/tournament.ts';
import { type Message, say } from '../../words/message.ts';
import { type Action, command } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import type { PlayerVisit } from '../http/visit.ts';

export interface CheckIn {
  readonly round: number;
  /** Null for someone who may not play. */
  readonly answer: Attendance | 'absent' | null;
  readonly isFixed: boolean;
  /** Empty unless they are playing. */
  readonly offers: readonly { readonly offer: Offer; readonly label: Message; readonly isMade: boolean }[];
  readonly sentence: Message;
}

const ANSWERS = {
  playing: say('You are playing.'),
  standby: say('You are on standby: you play only if needed.'),
  'two-boards': say('You are playing two boards.'),
  'sitting-out': say('You are sitting out.'),
};

const OFFER_NAMES: Readonly<Record<Offer, Message>> = {
  'sit-out': say('I can sit out if needed'),
  'two-boards': say('I can play two boards if needed'),
};

const holderOf = ({ caller }: PlayerVisit): PlayerId => caller.link?.holder ?? '';

export const CHECK_IN_ACTIONS: Readonly<Record<string, Action<PlayerVisit>>> = {
  'check-in': command(
    { round: field.number, answer: field.choice(['absent', 'playing', 'standby']) },
    (tournament, { round, answer }, visit: PlayerVisit) =>
      checkIn(tournament, { player: holderOf(visit), round, answer: answer === 'absent' ? null : answer }),
  ),
  offer: command(
    { round: field.number, offer: field.choice(OFFERS), made: field.ticked },
    (tournament, { round, offer, made }, visit: PlayerVisit) =>
      offerByPhone(tournament, { player: holderOf(visit), round, offer, isMade: made }),
  ),
};

export function checkInFor(tournament: PublicTournament, { id, status }: PublicPlayer): CheckIn | null {
  if (status !== 'registered') return null;
  const round = checkInRound(tournament);
  const told = (number: number, sentence: Message): CheckIn => ({
    round: number,
    answer: null,
    isFixed: false,
    offers: [],
    sentence,
  });
  if (!round) {
    const next = tournament.rounds.find(({ state }) => state !== 'finished');
    return next?.state === 'planned' ? told(next.number, say('The roll call has not begun.')) : null;
  }
  const answer = round.attendance.get(id);
  if (!answer && playedOut(tournament, round).has(id)) return told(round.number, NO_ROUND_LEFT);
  if (!tournament.rules.phoneCheckIn)
    return told(round.number, answer ? ANSWERS[answer] : say('To play, check in at the director’s desk.'));
  const mayOffer = answer === 'playing' && !cutIn(tournament, round).includes(id);
  return {
    round: round.number,
    answer: answer ?? 'absent',
    isFixed: isMarkedByDirector(answer),
    offers: (mayOffer ? OFFERS : []).map((offer) => ({
      offer,
      label: OFFER_NAMES[offer],
      isMade: round.offers[offer].includes(id),
    })),
    sentence: answer ? ANSWERS[answer] : say('You have not checked in.'),
  };
}
