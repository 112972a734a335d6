import { accept, type Checked, type Refusal, refuse } from '../diplomacy/problem.ts';
import { seededRandom } from '../diplomacy/random.ts';
import { type Message, say, sentences } from '../words/message.ts';
import { choosePowers } from './power-choice.ts';
import type { Lineup, Seating, SeatingRequest } from './request.ts';
import { requestFaults } from './request-check.ts';
import { firstOccupants, seatingsOf } from './room.ts';
import { searchSeating } from './search.ts';
import { separateRequests } from './separate.ts';
import { fieldTeams } from './team-powers.ts';

export { fullBoards } from './request.ts';

/**
 * Seats a round. Nobody sits twice on a board or gets one power on two; after that come, in strict order,
 * pairs kept apart, placings, the fewest repeated powers, the fewest repeat meetings and the softer wishes.
 * The work is bounded by steps, so the same request always gives the same boards.
 */
export function seatBoards(request: SeatingRequest): Checked<Seating> {
  const boards: Lineup[] = [];
  for (const part of separateRequests(request)) {
    const seating = seatTogether(part);
    if (!seating.ok) return seating;
    boards.push(...seating.value.boards);
  }
  return accept({ boards: fieldTeams(request, boards) });
}

function seatTogether(request: SeatingRequest): Checked<Seating> {
  const [fault] = requestFaults(request);
  if (fault) return { ok: false, problem: fault };
  const random = seededRandom(request.seed);
  const start = firstOccupants(request, random);
  if (!start) return noSecondSeat(say('A player with two boards would sit twice on the same board.'));
  const { occupants, flaws } = searchSeating(request, start, random);
  if (flaws.samePowerTwice > 0)
    return noSecondSeat(say('A player with two boards would get the same power twice.'));
  return accept({ boards: choosePowers(request, seatingsOf(request, occupants), random) });
}

function noSecondSeat(cause: Message): Refusal {
  return refuse(
    'no-second-seat',
    'double',
    sentences(cause, say('Unpin a seat, or let fewer people play two boards.')),
  );
}
