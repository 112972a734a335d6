import type { Player, PlayerId } from '../player.ts';
import type { Attendance, ChosenWay, Offer, Round } from '../round.ts';
import { OFFERS } from '../round.ts';
import { hasGuaranteedSeat } from '../sign-up/forecast.ts';
import type { Tournament } from '../tournament.ts';
import { boardsHeld, rollOf } from './roll.ts';

/** What a way of making boards may ask of a player. */
export type Favour = 'standbys' | 'oneBoard' | 'sitOut' | 'twoBoards';

export type Volunteers = Readonly<Record<Favour, readonly PlayerId[]>>;

interface Candidate {
  readonly player: Player;
  readonly attendance: Attendance | null;
  readonly registered: number;
  readonly satOut: number;
  readonly doubled: number;
  readonly pins: number;
  /** The answer that the director chose them for, in the draft that is being replaced. */
  readonly asked: Attendance | undefined;
  readonly offers: readonly Offer[];
  readonly isGuaranteed: boolean;
}

type Order = (a: Candidate, b: Candidate) => number;

const asideFirst: Order = (a, b) =>
  Number(b.player.unranked) - Number(a.player.unranked) || b.registered - a.registered;
function firstIf(holds: (candidate: Candidate) => boolean): Order {
  return (a, b) => Number(holds(b)) - Number(holds(a));
}

const askedTo = (answer: Attendance): Order => firstIf(({ asked }) => asked === answer);
const offeringTo = (offer: Offer): Order => firstIf(({ offers }) => offers.includes(offer));

const guaranteedFirst: Order = firstIf(({ isGuaranteed }) => isGuaranteed);

const toSitOut: Order = (a, b) =>
  a.pins - b.pins ||
  askedTo('sitting-out')(a, b) ||
  offeringTo('sit-out')(a, b) ||
  guaranteedFirst(b, a) ||
  a.satOut - b.satOut ||
  a.doubled - b.doubled ||
  asideFirst(a, b);
const toDouble: Order = (a, b) =>
  askedTo('two-boards')(a, b) ||
  offeringTo('two-boards')(a, b) ||
  a.doubled - b.doubled ||
  a.satOut - b.satOut ||
  asideFirst(a, b);
const toComeIn: Order = (a, b) =>
  b.pins - a.pins ||
  askedTo('playing')(a, b) ||
  guaranteedFirst(a, b) ||
  b.satOut - a.satOut ||
  asideFirst(b, a);
const toDropOne: Order = (a, b) =>
  a.pins - b.pins || askedTo('playing')(a, b) || b.doubled - a.doubled || asideFirst(a, b);

/**
 * Everyone who could be asked each thing, in the order in which to ask them. Those whom the director chose come
 * first, and then those who offered. After them nobody is asked twice while others never are. Between equals,
 * unranked players and then the last to register are asked first. A pinned player, and before them one whose seat is guaranteed, is the last to lose a seat.
 */
export function volunteersFor(tournament: Tournament, round: Round, asked: ChosenWay['asked']): Volunteers {
  const candidates = candidatesOf(tournament, round, asked);
  const among = (attendance: Attendance, order: Order): PlayerId[] =>
    candidates
      .filter((candidate) => candidate.attendance === attendance)
      .sort(order)
      .map(({ player }) => player.id);
  return {
    standbys: among('standby', toComeIn),
    oneBoard: among('two-boards', toDropOne),
    sitOut: among('playing', toSitOut),
    twoBoards: among('playing', toDouble),
  };
}

function candidatesOf(tournament: Tournament, round: Round, asked: ChosenWay['asked']): Candidate[] {
  const others = tournament.rounds
    .filter((other) => other.number !== round.number && other.boards.length > 0)
    .map((other) => ({ attendance: other.attendance, held: boardsHeld(other) }));
  const pinned = round.boards.flatMap(({ seats }) => seats.filter((seat) => seat.pinned));
  return rollOf(tournament, round)
    .filter((line) => line.keptSeats === 0 && !line.inCut)
    .map(({ player, attendance }, registered) => ({
      player,
      attendance,
      registered,
      asked: asked.find((one) => one.player === player.id)?.to,
      offers: OFFERS.filter((offer) => round.offers[offer].includes(player.id)),
      isGuaranteed: hasGuaranteedSeat(tournament, player, round.number),
      pins: pinned.filter((seat) => seat.player === player.id).length,
      // A standby who was not needed has sat out as much as anyone.
      satOut: others.filter((other) => other.attendance.has(player.id) && !other.held.has(player.id)).length,
      doubled: others.filter((other) => (other.held.get(player.id) ?? 0) > 1).length,
    }));
}
