import { accept, type Checked, type Refusal, refuse } from '../diplomacy/problem.ts';
import { seededRandom } from '../diplomacy/random.ts';
import { say } from '../words/message.ts';
import { choosePowers } from './power-choice.ts';
import type { Seating, SeatingRequest } from './request.ts';
import { requestFaults } from './request-check.ts';
import { firstOccupants, seatingsOf } from './room.ts';
import { searchSeating } from './search.ts';

export { fullBoards } from './request.ts';

/**
 * Seats a round. Nobody sits twice on a board or gets one power on two; after that come, in strict order,
 * pairs kept apart, placings, the fewest repeated powers, the fewest repeat meetings and the softer wishes.
 * The work is bounded by steps, so the same request always gives the same boards.
 */
export function seatBoards(request: SeatingRequest): Checked<Seating> {
  const [fault] = requestFaults(request);
  if (fault) return { ok: false, problem: fault };
  const random = seededRandom(request.seed);
  const start = firstOccupants(request, random);
  if (!start) return noSecondSeat('board');
  const { occupants, flaws } = searchSeating(request, start, random);
  if (flaws.samePowerTwice > 0) return noSecondSeat('power');
  return accept({ boards: choosePowers(request, seatingsOf(request, occupants), random) });
}

function noSecondSeat(thing: 'board' | 'power'): Refusal {
  return refuse(
    'no-second-seat',
    'double',
    say(
      'The seats leave someone who plays two boards with the same {thing} twice. Unpin a seat, or have fewer play two boards.',
      { thing },
    ),
  );
}
