import { type Random, seededRandom, shuffled } from '../diplomacy/random.ts';
import { STANDARD } from '../diplomacy/standard.ts';
import { newBoard, newSeat } from '../tournament/board.ts';
import { simulateResult } from '../tournament/demo/simulate.ts';
import { newPlayer } from '../tournament/player.ts';
import { newRound, type Round } from '../tournament/round.ts';
import { DEFAULT_RULES } from '../tournament/rules.ts';
import { newTournament, type Tournament } from '../tournament/tournament.ts';

export const STANDINGS_PATH = '/t/invented/standings';

const PLAYERS = 93;
const BOARDS_BY_ROUND = [11, 12, 11, 10, 8];
const FIRST_NAMES = [
  'Ada',
  'Björn',
  'Chloé',
  'Dmitri',
  'Eun-ji',
  'Farid',
  'Giulia',
  'Hiroshi',
  'Inês',
  'Kwame',
];

/** An invented event the size of a world championship, times `scale`, with its last round in play. */
export function inventedEvent(scale: number): Tournament {
  return eventOf(
    PLAYERS * scale,
    BOARDS_BY_ROUND.map((boards) => boards * scale),
    seededRandom(scale),
  );
}

export function eventOf(entries: number, boardsByRound: readonly number[], random: Random): Tournament {
  const players = Array.from({ length: entries }, (_, index) =>
    newPlayer(`p${index + 1}`, `${FIRST_NAMES[index % FIRST_NAMES.length]} Invented-${index + 1}`),
  );
  const rounds = boardsByRound.map((boards, index): Round => {
    const isLast = index === boardsByRound.length - 1;
    const queue = shuffled(players, random);
    return {
      ...newRound(index + 1),
      state: isLast ? 'released' : 'finished',
      boards: Array.from({ length: boards }, (_, place) => {
        const name = `${index + 1}-${place + 1}`;
        const seats = STANDARD.sides.map(({ id }) => newSeat(id, queue.pop()?.id ?? null));
        const result = simulateResult(STANDARD, random, isLast ? 1903 : 1909);
        return {
          ...newBoard(`b${name}`, name, STANDARD.id, seats),
          table: String(place + 1),
          result: isLast ? { ...result, ending: null } : result,
        };
      }),
    };
  });
  const rules = {
    ...DEFAULT_RULES,
    total: { ...DEFAULT_RULES.total, weights: [1, 1, 1], rest: 0 },
    tieBreaks: ['best-game'] as const,
  };
  return { ...newTournament('invented', 'Invented Championship'), rules, players, rounds };
}
