// A league's rule in words, and the arithmetic behind each of its numbers.
import { comparePoints } from '../../scoring/score.ts';
import { decimal, joined, listOf, type Message, ordinal, say, sentences } from '../../words/message.ts';
import type { League } from './directory.ts';
import { shareOfWorth, spannedPoints, type Worth } from './place-points.ts';
import type { Placing } from './placings.ts';

/** Above this, a tie's points are not listed one by one. */
const MOST_TERMS = 6;

export function ruleInWords(league: League): Message {
  const { by, best, leastEvents } = league;
  return sentences(
    best
      ? say(
          '{events, plural, one {Each person’s best event counts} other {Each person’s best # events count}}.',
          { events: best },
        )
      : say('Every event counts.'),
    by === 'score' && say('An event gives the player’s total.'),
    by === 'place' &&
      say('An event gives points for the player’s rank, from 1st down: {points}.', {
        points: listOf(league.placePoints),
      }),
    by === 'size' && sizeInWords(league),
    by !== 'score' && say('Players who share a place share the points of the places that they fill.'),
    (leastEvents ?? 1) > 1 &&
      say(
        'It takes {events} events to win: first place goes to the best total among those who have played that many.',
        { events: leastEvents ?? 1 },
      ),
  );
}

function sizeInWords({ perBoard, largestRounds, mostWorth, nextPercent, leastPoints }: League): Message {
  const points = inPoints(perBoard);
  return sentences(
    largestRounds === null
      ? say('An event is worth {points} for each of its boards.', { points })
      : say(
          'An event is worth {points} for each board in its {rounds, plural, one {largest round} other {# largest rounds}}.',
          { points, rounds: largestRounds },
        ),
    mostWorth !== null && say('No event is worth more than {points}.', { points: inPoints(mostWorth) }),
    say('The winner gets the event’s worth, and each later place {percent}% of the one before.', {
      percent: decimal(nextPercent),
    }),
    leastPoints > 0 && say('Nobody with a place gets less than {points}.', { points: inPoints(leastPoints) }),
  );
}

/** "Worth 170 points: (6 + 6 + 5) boards × 10." */
export function worthInWords({ perBoard }: League, { boards, beforeCap, points }: Worth): Message {
  if (boards.length === 0) return say('No boards are known, so it is worth nothing yet.');
  const values = {
    points: inPoints(points),
    boards: joined(
      ' + ',
      boards.map((count) => decimal(count)),
    ),
    perBoard: decimal(perBoard),
  };
  return points < beforeCap
    ? say('Worth {points}, the most allowed. Its boards ({boards}) × {perBoard} would give {more}.', {
        ...values,
        more: decimal(beforeCap),
      })
    : say('Worth {points}: its boards ({boards}) × {perBoard}.', values);
}

/** "3rd", "Joint 2nd" */
export function placeName({ place, equals }: Pick<Placing, 'place' | 'equals'>): Message {
  return equals > 1 ? say('Joint {place}', { place: ordinal(place) }) : ordinal(place);
}

/** How a place came to its points. Null where they are simply read off the league's list. */
export function placeWorking(league: League, worth: number, { place, equals }: Placing): Message | null {
  const spanned = spannedPoints(league, worth, place, equals);
  if (equals > 1) {
    const terms = equals > MOST_TERMS ? [spanned.reduce((sum, points) => sum + points, 0)] : spanned;
    return say('places {first} to {last} shared: ({points}) ÷ {equals}', {
      first: place,
      last: place + equals - 1,
      points: joined(
        ' + ',
        terms.map((points) => decimal(points, 2)),
      ),
      equals,
    });
  }
  if (league.by !== 'size') return null;
  const share = shareOfWorth(league, worth, place);
  if (comparePoints(share, league.leastPoints) > 0)
    return say('raised from {points} to the least allowed', { points: decimal(share, 2) });
  if (place === 1) return say('the event’s worth');
  return say('{percent}% of the {points} for {place}', {
    percent: decimal(league.nextPercent),
    points: decimal(shareOfWorth(league, worth, place - 1), 2),
    place: ordinal(place - 1),
  });
}

function inPoints(total: number): Message {
  return say('{total, plural, one {{points} point} other {{points} points}}', {
    total,
    points: decimal(total),
  });
}
