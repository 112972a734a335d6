import type { Remedies } from '../../seeding/fillings.ts';
import type { Player, PlayerId } from '../player.ts';
import type { Attendance, Round } from '../round.ts';
import type { Tournament } from '../tournament.ts';
import { boardsHeld, rollOf } from './roll.ts';

type Volunteers = Readonly<Record<'standbys' | 'oneBoard' | 'sitOut' | 'twoBoards', readonly PlayerId[]>>;

interface Candidate {
  readonly player: Player;
  readonly attendance: Attendance | null;
  readonly registered: number;
  readonly satOut: number;
  readonly doubled: number;
  readonly pins: number;
}

type Order = (a: Candidate, b: Candidate) => number;

const asideFirst: Order = (a, b) =>
  Number(b.player.unranked) - Number(a.player.unranked) || b.registered - a.registered;
const toSitOut: Order = (a, b) =>
  a.pins - b.pins || a.satOut - b.satOut || a.doubled - b.doubled || asideFirst(a, b);
const toDouble: Order = (a, b) => a.doubled - b.doubled || a.satOut - b.satOut || asideFirst(a, b);
const toComeIn: Order = (a, b) => b.pins - a.pins || b.satOut - a.satOut || asideFirst(b, a);
const toDropOne: Order = (a, b) => a.pins - b.pins || b.doubled - a.doubled || asideFirst(a, b);

/**
 * Whom to ask, so that nobody is asked twice while others never are. Between equals, unranked players
 * and then the last to register are asked first. A pinned player is the last to lose a seat.
 */
export function suggestVolunteers(tournament: Tournament, round: Round, remedies: Remedies): Volunteers {
  const candidates = candidatesOf(tournament, round);
  const first = (count: number, attendance: Attendance, order: Order): PlayerId[] =>
    candidates
      .filter((candidate) => candidate.attendance === attendance)
      .sort(order)
      .slice(0, count)
      .map(({ player }) => player.id);
  return {
    standbys: first(remedies.standbys, 'standby', toComeIn),
    oneBoard: first(remedies.oneBoard, 'two-boards', toDropOne),
    sitOut: first(remedies.sitOut, 'playing', toSitOut),
    twoBoards: first(remedies.twoBoards, 'playing', toDouble),
  };
}

function candidatesOf(tournament: Tournament, round: Round): Candidate[] {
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
      pins: pinned.filter((seat) => seat.player === player.id).length,
      // A standby who was not needed has sat out as much as anyone.
      satOut: others.filter((other) => other.attendance.has(player.id) && !other.held.has(player.id)).length,
      doubled: others.filter((other) => (other.held.get(player.id) ?? 0) > 1).length,
    }));
}
