import type { Problem } from '../../diplomacy/problem.ts';
import { problem } from '../../diplomacy/problem.ts';
import { seededRandom, shuffled } from '../../diplomacy/random.ts';
import { allOf, say } from '../../words/message.ts';
import type { PublicBoard } from '../board.ts';
import { boardCalled } from '../board-name.ts';
import { hasEnded } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import { isEligible } from '../player.ts';
import { isReleased } from '../round.ts';
import { countingBoards } from '../standings/results.ts';
import type { StandingRow } from '../standings/standings.ts';
import { playerTable } from '../standings/standings.ts';
import type { Tournament } from '../tournament.ts';
import { declinersOf, qualifyingFor, type Stage } from './stage.ts';

/** Players whom the tie-breaks leave equal, at least one of them a seed. */
interface SeedTie {
  /** The best of the seeds that they share, from 1. */
  readonly firstSeed: number;
  readonly rows: readonly StandingRow[];
  /** There are not seats for all of them. */
  readonly acrossTheCut: boolean;
}

export interface Qualification {
  readonly seats: number;
  /** Best first: everyone who is ranked and registered, whether or not they declined. */
  readonly eligible: readonly StandingRow[];
  readonly declined: readonly StandingRow[];
  /** Seed 1 first, and equals by name. Fewer than `seats` if too few are left. */
  readonly seeds: readonly StandingRow[];
  /** All the others who are willing, next in line first. */
  readonly reserves: readonly StandingRow[];
  readonly ties: readonly SeedTie[];
  /** Their results could still change the seeds. */
  readonly boardsInPlay: readonly PublicBoard[];
  /** And so could this round's. */
  readonly unplayed: number | null;
}

export function qualifiersFor(tournament: Tournament, stage: Stage): Qualification {
  const qualifying = qualifyingFor(tournament, stage);
  const { seats } = stage;
  const eligible = playerTable(qualifying).rows.filter(({ player }) => isEligible(player));
  const decliners = declinersOf(tournament, stage.kind);
  const willing = eligible.filter(({ player }) => !decliners.has(player.id));
  return {
    seats,
    eligible,
    declined: eligible.filter(({ player }) => decliners.has(player.id)),
    seeds: willing.slice(0, seats),
    reserves: willing.slice(seats),
    ties: tiesAmong(willing, seats),
    boardsInPlay: qualifying.rounds.flatMap(countingBoards).filter((board) => !hasEnded(tournament, board)),
    unplayed: qualifying.rounds.find((round) => !isReleased(round))?.number ?? null,
  };
}

/** Everyone who is willing, with the ties settled by lot. The same `seed` always gives the same order. */
export function orderByLot({ seeds, reserves, ties }: Qualification, seed: number): PlayerId[] {
  const random = seededRandom(seed);
  const order = [...seeds, ...reserves];
  for (const { firstSeed, rows } of ties) order.splice(firstSeed - 1, rows.length, ...shuffled(rows, random));
  return order.map(({ player }) => player.id);
}

/** Best first. Someone who was confirmed, and has since withdrawn or declined, still earned the seat. */
export function contendersSince(
  tournament: Tournament,
  stage: Stage,
  confirmed: readonly PlayerId[],
): StandingRow[] {
  const decliners = declinersOf(tournament, stage.kind);
  return playerTable(qualifyingFor(tournament, stage)).rows.filter(
    ({ player }) =>
      !player.unranked &&
      (confirmed.includes(player.id) || (isEligible(player) && !decliners.has(player.id))),
  );
}

/** Why it may be too early to confirm anyone. */
export function* earlyWarnings({ boardsInPlay, unplayed }: Qualification): Iterable<Problem> {
  if (boardsInPlay.length > 0) {
    const message = say(
      '{boards_count, plural, one {Board {boards} is} other {Boards {boards} are}} still in play, which could change who qualifies. Check again afterwards.',
      { boards: allOf(boardsInPlay.map(({ name }) => boardCalled(name))) },
    );
    yield problem('boards-in-play', '', message);
  }
  if (unplayed !== null) {
    const message = say(
      'Round {round} has not been played, and could change who qualifies. Check again afterwards.',
      { round: unplayed },
    );
    yield problem('round-unplayed', '', message);
  }
}

function tiesAmong(willing: readonly StandingRow[], seats: number): SeedTie[] {
  return willing.slice(0, seats).flatMap(({ rank }, index) => {
    const rows = willing.filter((row) => row.rank === rank);
    if (rows.length < 2 || rows[0] !== willing[index]) return [];
    return [{ firstSeed: index + 1, rows, acrossTheCut: index + rows.length > seats }];
  });
}
