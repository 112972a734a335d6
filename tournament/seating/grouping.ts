import { type Problem, problem } from '../../diplomacy/problem.ts';
import { seededRandom, shuffled } from '../../diplomacy/random.ts';
import { comparePoints } from '../../scoring/score.ts';
import type { Placing, SeatingRequest } from '../../seeding/request.ts';
import { splitField } from '../../seeding/separate.ts';
import { say } from '../../words/message.ts';
import { findPlayer, namesOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import type { Round, SeatingOptions } from '../round.ts';
import { cutIn } from '../stages/cut-boards.ts';
import { standingsOf } from '../standings/standings.ts';
import type { Tournament } from '../tournament.ts';

type Field = Pick<SeatingRequest, 'players' | 'double' | 'boards' | 'seed'>;

interface Grouping {
  readonly placings: readonly Placing[];
  readonly warnings: readonly Problem[];
}

/** The first in the standings, less the unranked and the withdrawn. A tie at the cut goes by name. */
export function leadingPlayers(tournament: Tournament, count: number): PlayerId[] {
  return standingsOf(tournament)
    .rows.filter(({ player, rank }) => rank !== null && player.status === 'registered')
    .slice(0, Math.max(count, 0))
    .map(({ player }) => player.id);
}

/** Each player's place in the standings, from 0. Equals share one, and the unranked go by their totals. */
export function standingPlaces(tournament: Tournament): Map<PlayerId, number> {
  const places = new Map<PlayerId, number>();
  let equals = { place: 0, total: 0, rank: null as number | null };
  for (const [place, { player, total, rank }] of standingsOf(tournament).rows.entries()) {
    const isEqual =
      comparePoints(total, equals.total) === 0 && (rank ?? equals.rank) === (equals.rank ?? rank);
    equals = isEqual ? { ...equals, rank: equals.rank ?? rank } : { place, total, rank };
    places.set(player.id, equals.place);
  }
  return places;
}

/** The cut takes the first boards, and the round's options group each side of it. */
export function groupPlayers(tournament: Tournament, round: Round, field: Field): Grouping {
  const cut = cutIn(tournament, round);
  const [inside, outside] = splitField(
    field,
    field.players.filter((player) => cut.includes(player)),
  );
  if (inside.players.length === 0) return groupByOptions(tournament, round.seating, field);
  const pool = round.seating.pool.filter((player) => !cut.includes(player));
  const leaders = groupByOptions(tournament, { ...round.seating, pool: [] }, inside);
  const others = groupByOptions(tournament, { ...round.seating, pool }, outside);
  const placed = (part: Field, { placings }: Grouping, offset: number): Placing[] =>
    part.players.map((player) => {
      const { first = 0, last = part.boards.length - 1 } =
        placings.find((own) => own.player === player) ?? {};
      return { player, first: first + offset, last: last + offset };
    });
  return {
    placings: [...placed(inside, leaders, 0), ...placed(outside, others, inside.boards.length)],
    warnings: others.warnings,
  };
}

/** The pool takes the first boards. By standing, the leaders come first within it and after it. */
function groupByOptions(tournament: Tournament, options: SeatingOptions, field: Field): Grouping {
  const byStanding = options.grouping === 'by-standing';
  if (!byStanding && options.pool.length === 0) return { placings: [], warnings: [] };
  const places = standingPlaces(tournament);
  const pinned = new Set(field.boards.flatMap((shape) => Object.values(shape.pinned)));
  const free = field.players.filter((player) => !pinned.has(player));
  const boardOfSeat = field.boards.flatMap((shape, board) =>
    shape.powers.filter((power) => !Object.hasOwn(shape.pinned, power)).map(() => board),
  );
  const members = free.filter((player) => options.pool.includes(player));
  const others = free.filter((player) => !members.includes(player));
  const lastPoolBoard = boardOfSeat[members.length - 1] ?? -1;
  const vacancies = boardOfSeat.lastIndexOf(lastPoolBoard) + 1 - members.length;
  const guests = likeliest(tournament, members, shuffled(others, seededRandom(field.seed)), places).slice(
    0,
    vacancies,
  );
  const pool = [...members, ...guests];
  // A two-board player has one seat in the pool, and the other outside it.
  const secondSeats = field.double.filter((player) => !pinned.has(player));
  const rest = [...others.filter((player) => !guests.includes(player)), ...secondSeats];
  const tiers = [pool, rest].flatMap((group) => (byStanding ? tiersOf(group, places) : [group]));
  return {
    placings: placingsOf(tiers, boardOfSeat, field),
    warnings: [
      ...absenceWarnings(tournament, options, field),
      ...(guests.length > 0 ? [toppedUpWarning(tournament, guests)] : []),
    ],
  };
}

/** Those most like the pool first: newcomers for a pool of newcomers, then the nearest in the standings. */
function likeliest(
  tournament: Tournament,
  members: readonly PlayerId[],
  others: readonly PlayerId[],
  places: ReadonlyMap<PlayerId, number>,
): PlayerId[] {
  const isNew = (player: PlayerId): boolean => findPlayer(tournament, player)?.newcomer ?? false;
  const isForNewcomers = members.filter(isNew).length * 2 > members.length;
  const middle = members.reduce((total, player) => total + (places.get(player) ?? 0), 0) / members.length;
  const unlike = (player: PlayerId): number => Number(isForNewcomers && !isNew(player));
  const distance = (player: PlayerId): number => Math.abs((places.get(player) ?? 0) - middle);
  return others.toSorted((a, b) => unlike(a) - unlike(b) || distance(a) - distance(b));
}

function tiersOf(seats: readonly PlayerId[], places: ReadonlyMap<PlayerId, number>): PlayerId[][] {
  const placeOf = (player: PlayerId): number => places.get(player) ?? 0;
  return [...new Set(seats.map(placeOf))]
    .sort((a, b) => a - b)
    .map((place) => seats.filter((player) => placeOf(player) === place));
}

/** Each tier takes the next seats, and its players may sit on any of the boards that those are on. */
function placingsOf(tiers: readonly PlayerId[][], boardOfSeat: readonly number[], field: Field): Placing[] {
  const lastBoard = field.boards.length - 1;
  const placings = new Map<PlayerId, Placing>();
  let seat = 0;
  for (const tier of tiers) {
    const first = boardOfSeat[seat] ?? lastBoard;
    seat += tier.length;
    const last = boardOfSeat[seat - 1] ?? lastBoard;
    for (const player of tier) {
      const earlier = placings.get(player)?.first;
      // A second seat needs a second board.
      const range =
        earlier === undefined
          ? { first, last }
          : {
              first: Math.min(earlier, lastBoard - 1),
              last: Math.min(Math.max(last, earlier + 1), lastBoard),
            };
      placings.set(player, { player, ...range });
    }
  }
  return [...placings.values()].filter(({ first, last }) => first > 0 || last < lastBoard);
}

function absenceWarnings(tournament: Tournament, { pool }: SeatingOptions, { players }: Field): Problem[] {
  const absent = pool.filter((player) => !players.includes(player));
  if (absent.length === 0) return [];
  return [
    problem(
      'pool-absent',
      'pool',
      say('In the pool, but not in this seating: {names}. If that is a mistake, check the roll call.', {
        names: namesOf(tournament, absent),
      }),
    ),
  ];
}

function toppedUpWarning(tournament: Tournament, guests: readonly PlayerId[]): Problem {
  const message = say(
    'The pool does not fill its boards, so {names} {names_count, plural, one {joins} other {join}} it. To choose others, add them to the pool.',
    { names: namesOf(tournament, guests) },
  );
  return problem('pool-topped-up', 'pool', message);
}
