import { seededRandom, shuffled } from '../diplomacy/random.ts';
import { STANDARD } from '../diplomacy/standard.ts';
import type { Lineup } from '../seeding/request.ts';
import { fullBoards, seatBoards } from '../seeding/seat-boards.ts';
import { ENGLISH } from '../words/languages.ts';
import type { Figure } from './figures.ts';

/** Players, rounds, how many of the players come to each round, the most that a round may take in milliseconds, and any grouping. */
const EVENTS = [
  [14, 4, 14, 1000],
  [21, 4, 21, 1000],
  [28, 4, 28, 1000],
  [35, 4, 35, 1000],
  [49, 4, 49, 1000],
  [56, 4, 56, 1000],
  [70, 5, 70, 1000],
  [49, 7, 49, 1000],
  [196, 4, 196, 150],
  [196, 4, 196, 150, ' grouped by standing'],
  [196, 4, 196, 150, ' with a pool of 21'],
  [1001, 5, 1001, 3000],
  [40, 5, 35, 1000],
  [60, 5, 49, 1000],
  [93, 5, 77, 1000],
] as const;

/** The boards on which a player may sit, by their place in a shuffled order that stands for the standings. */
const GROUPINGS: Readonly<Record<string, (place: number, boards: number) => [number, number]>> = {
  ' grouped by standing': (place) => [Math.floor(place / 7), Math.floor(place / 7)],
  ' with a pool of 21': (place, boards) => (place < 21 ? [0, 2] : [3, boards - 1]),
};

export function* seeding(): Generator<Figure> {
  for (const [size, rounds, present, atMost, how = ''] of EVENTS) {
    const everyone = Array.from({ length: size }, (_, index) => `p${index}`);
    const shapes = fullBoards(present, STANDARD);
    const history: (readonly Lineup[])[] = [];
    let slowest = 0;
    for (let round = 0; round < rounds && shapes.ok; round++) {
      const players = shuffled(everyone, seededRandom(round)).slice(0, present);
      const grouping = round > 0 ? GROUPINGS[how] : undefined;
      const placings = players.flatMap((player, place) => {
        const span = grouping?.(place, shapes.value.length);
        return span ? { player, first: span[0], last: span[1] } : [];
      });
      const startedAt = performance.now();
      const seating = seatBoards({
        players,
        history,
        apart: [],
        double: [],
        roundsLeft: rounds - round,
        seed: round + 1,
        boards: shapes.value,
        placings,
      });
      slowest = Math.max(slowest, performance.now() - startedAt);
      if (!seating.ok) throw new Error(ENGLISH.text(seating.problem.message));
      history.push(seating.value.boards);
    }
    const { meetings, powers } = repeatsIn(history.flat());
    const least = size === present && !how ? ` (least ${leastMeetings(size, rounds)})` : '';
    const who = size === present ? size : `${present} of ${size}`;
    yield {
      what: `Seeding ${who} players${how} for ${rounds} rounds, slowest round`,
      value: slowest,
      unit: 'ms',
      atMost,
      note: `${meetings} repeat meetings${least}, ${powers} repeated powers`,
    };
  }
}

/** Counted here afresh, so that the figures do not rest on the code that they measure. */
function repeatsIn(boards: readonly Lineup[]): { meetings: number; powers: number } {
  const repeats = (events: readonly string[]): number => {
    const seen = new Map<string, number>();
    for (const event of events) seen.set(event, (seen.get(event) ?? 0) + 1);
    return [...seen.values()].reduce((total, times) => total + pairsAmong(times), 0);
  };
  const pairs = boards.flatMap((board) =>
    Object.values(board)
      .sort()
      .flatMap((one, index, all) => all.slice(index + 1).map((other) => `${one} ${other}`)),
  );
  return {
    meetings: repeats(pairs),
    powers: repeats(boards.flatMap((board) => Object.entries(board).map(String))),
  };
}

function pairsAmong(count: number): number {
  return (count * (count - 1)) / 2;
}

/** Between any two rounds, the best that can be done is to deal each board out evenly over the other's boards. */
function leastMeetings(players: number, rounds: number): number {
  const seats = STANDARD.sides.length;
  const boards = players / seats;
  const shares = Array.from({ length: boards }, (_, board) => Math.ceil((seats - board) / boards));
  return (
    pairsAmong(rounds) * boards * shares.reduce((total, share) => total + pairsAmong(Math.max(share, 0)), 0)
  );
}
