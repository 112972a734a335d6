import { type Problem, problem } from '../../diplomacy/problem.ts';
import { seededRandom, shuffled } from '../../diplomacy/random.ts';
import { anyOf, say, sentences } from '../../words/message.ts';
import { findTopBoard, hasEnded, type PlacedBoard, playerName, variantOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import { isEligible } from '../player.ts';
import { countingBoards } from '../standings/results.ts';
import { type StandingRow, standingsOf } from '../standings/standings.ts';
import type { Tournament } from '../tournament.ts';

/** Players whom the tie-breaks leave equal, at least one of them a seed. */
interface SeedTie {
  /** The best of the seeds that they share, from 1. */
  readonly firstSeed: number;
  readonly rows: readonly StandingRow[];
  /** There are not seats for all of them. */
  readonly acrossTheCut: boolean;
}

interface Qualification {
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
  readonly boardsInPlay: readonly PlacedBoard[];
}

/** From the rounds before `round`: by default the top board's own, or with no top board yet all of them. */
export function qualification(tournament: Tournament, round?: number): Qualification {
  const before = roundsBefore(tournament, round ?? findTopBoard(tournament)?.round.number);
  const seats = variantOf(tournament).sides.length;
  const eligible = standingsOf(before).rows.filter(({ player }) => isEligible(player));
  const decliners = declinersOf(tournament);
  const willing = eligible.filter(({ player }) => !decliners.has(player.id));
  return {
    seats,
    eligible,
    declined: eligible.filter(({ player }) => decliners.has(player.id)),
    seeds: willing.slice(0, seats),
    reserves: willing.slice(seats),
    ties: tiesAmong(willing, seats),
    boardsInPlay: before.rounds
      .flatMap((earlier) => countingBoards(earlier).map((board) => ({ round: earlier, board })))
      .filter(({ board }) => !hasEnded(tournament, board)),
  };
}

/** The proposed seeds with every tie settled by lot. The same `seed` always gives the same order. */
export function seedsByLot(tournament: Tournament, seed: number, round?: number): PlayerId[] {
  const { seats, seeds, ties } = qualification(tournament, round);
  const random = seededRandom(seed);
  const order = [...seeds];
  for (const { firstSeed, rows } of ties) order.splice(firstSeed - 1, rows.length, ...shuffled(rows, random));
  return order.slice(0, seats).map(({ player }) => player.id);
}

/** Warns where the standings before the top board's round disagree with its seeds. It reseats nobody. */
export function seedsDrift(tournament: Tournament): Problem[] {
  const { round, board } = findTopBoard(tournament) ?? {};
  const confirmed = board?.top?.seeds ?? [];
  if (!round || confirmed.length === 0) return [];
  const decliners = declinersOf(tournament);
  // A finalist who has since withdrawn or declined still earned the seat.
  const contenders = standingsOf(roundsBefore(tournament, round.number)).rows.filter(
    ({ player }) =>
      !player.unranked &&
      (confirmed.includes(player.id) || (isEligible(player) && !decliners.has(player.id))),
  );
  const ranks = new Map(contenders.map(({ player, rank }) => [player.id, rank]));
  // Ranks are compared, not players, since equals were ordered by choice or by lot.
  const moves = confirmed.flatMap((id, index) => {
    const due = contenders[index];
    if (!due || ranks.get(id) === due.rank) return [];
    const equals = contenders
      .filter(({ rank }) => rank === due.rank)
      .map(({ player }) => playerName(tournament, player.id));
    const name =
      equals.length > 2 ? say('one of {count} tied players', { count: equals.length }) : anyOf(equals);
    return [
      say('Seed {seed} would be {name}, not {player}.', {
        seed: index + 1,
        name,
        player: playerName(tournament, id),
      }),
    ];
  });
  if (moves.length === 0) return [];
  const message = sentences(
    say('The standings before round {round} give other seeds.', { round: round.number }),
    ...moves,
    say(
      'The top board stays as you confirmed it. To change it before it has counts, start again from the seeds.',
    ),
  );
  return [problem('seeds-differ', '', message)];
}

export function declinersOf({ players }: Tournament): Set<PlayerId> {
  return new Set(players.filter((player) => player.declinesTopBoard).map(({ id }) => id));
}

function roundsBefore(tournament: Tournament, round: number | undefined): Tournament {
  if (round === undefined) return tournament;
  return { ...tournament, rounds: tournament.rounds.filter(({ number }) => number < round) };
}

function tiesAmong(willing: readonly StandingRow[], seats: number): SeedTie[] {
  return willing.slice(0, seats).flatMap(({ rank }, index) => {
    const rows = willing.filter((row) => row.rank === rank);
    if (rows.length < 2 || rows[0] !== willing[index]) return [];
    return [{ firstSeed: index + 1, rows, acrossTheCut: index + rows.length > seats }];
  });
}
