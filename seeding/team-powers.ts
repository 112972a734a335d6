// Gives team-mates different powers, starting from boards that were seated without that rule.
import { type Random, seededRandom, shuffled } from '../diplomacy/random.ts';
import { pairsWhenSpread } from './bound.ts';
import { costsOf } from './costs.ts';
import { type Lineup, mindsPowers, type SeatingRequest } from './request.ts';
import { type Occupants, occupantsNamed, type Room, roomOf, seatingsOf } from './room.ts';
import { TeamSheet, type TeamWeights } from './team-sheet.ts';

/** The strict priorities, with a clash between a placing and a repeated power. */
const IN_ORDER: TeamWeights = {
  samePowerTwice: 1e14,
  notApart: 1e12,
  misplaced: 1e9,
  clash: 1e6,
  repeatedPower: 1e3,
  meeting: 1,
};
/** Gentle enough for the search to cross a flaw on its way to fewer. */
const GENTLE: TeamWeights = {
  samePowerTwice: 12,
  notApart: 6,
  misplaced: 6,
  clash: 3,
  repeatedPower: 2,
  meeting: 1,
};
const STEPS_PER_SEAT = 4000;
const MOST_STEPS = 300_000;
const [WARMEST, COOLEST] = [0.5, 0.1];
const TRIES_FOR_A_WISH = 40;

/** The boards as they are, if the request has no teams or leaves the powers to the table. */
export function fieldTeams(request: SeatingRequest, seated: readonly Lineup[]): readonly Lineup[] {
  if (!request.teams?.length || request.powers === 'at-table') return seated;
  const room = roomOf(request);
  if (room.openSeats.length < 2) return seated;
  const random = seededRandom(request.seed);
  const costs = costsOf(request, room);
  const sheetOf = (occupants: Occupants): TeamSheet => new TeamSheet(request, room, costs, occupants);
  const names = request.boards.flatMap(({ powers }, board) => powers.map((power) => seated[board]?.[power]));
  let best = sheetOf(occupantsNamed(request, names));
  const goal = best.price({ ...IN_ORDER, clash: 0 }) + leastClashes(request, room) * IN_ORDER.clash;
  const separate = new Set(request.separate?.map((player) => request.players.indexOf(player)));
  // The powers alone are tried first, since that keeps the boards and the wishes that they grant.
  for (const movesPlayers of [false, true, true]) {
    const from = sheetOf(best.arrangement.occupants);
    best = sheetOf(anneal(from, { goal, movesPlayers, separate }, random));
  }
  const { occupants } = best.arrangement;
  return seatingsOf(
    request,
    mindsPowers(request) ? occupants : serveWishes(request, room, occupants, random),
  );
}

function leastClashes({ teams = [], players, double }: SeatingRequest, { powers }: Room): number {
  const seats = [...players, ...double];
  return teams.reduce(
    (total, team) =>
      total + pairsWhenSpread(seats.filter((player) => team.includes(player)).length, powers.length),
    0,
  );
}

interface Pass {
  readonly goal: number;
  readonly movesPlayers: boolean;
  /** These change boards only with one another. */
  readonly separate: ReadonlySet<number>;
}

function anneal(sheet: TeamSheet, { goal, movesPlayers, separate }: Pass, random: Random): Occupants {
  const { arrangement } = sheet;
  const { occupants, room } = arrangement;
  const { openSeats, openSeatsByBoard, boardOfSeat, powerOfSeat } = room;
  const free = new Set(openSeats);
  const pick = (seats: Int32Array = openSeats): number => seats[Math.floor(random() * seats.length)] ?? 0;
  const steps = Math.min(openSeats.length * STEPS_PER_SEAT, MOST_STEPS) / (movesPlayers ? 1 : 4);
  const best = occupants.slice();
  let least = sheet.price(IN_ORDER);
  for (let step = 0; step < steps && least > goal; step++) {
    const seat = pick();
    const board = openSeatsByBoard[boardOfSeat[seat] ?? 0];
    const before = sheet.price(GENTLE);
    if (!movesPlayers || random() < 0.3) {
      const other = pick(board);
      if (other === seat) continue;
      if (random() < 0.5) sheet.swapAlongChain(seat, other, free);
      else sheet.swap(seat, other);
    } else {
      const anywhere = pick();
      // Between two seats of one power, a swap changes the boards and nothing else.
      const alike = openSeatsByBoard[boardOfSeat[anywhere] ?? 0]?.find(
        (each) => powerOfSeat[each] === powerOfSeat[seat],
      );
      const other = random() < 0.6 ? (alike ?? anywhere) : anywhere;
      const isSameGroup = separate.has(occupants[seat] ?? 0) === separate.has(occupants[other] ?? 0);
      if (other === seat || !isSameGroup || !arrangement.canSwap(seat, other)) continue;
      sheet.swap(seat, other);
    }
    const temperature = WARMEST * (COOLEST / WARMEST) ** (step / steps);
    if (sheet.price(GENTLE) - before > -temperature * Math.log(1 - random())) sheet.takeBack();
    sheet.keep();
    if (sheet.price(IN_ORDER) >= least) continue;
    least = sheet.price(IN_ORDER);
    best.set(occupants);
  }
  return best;
}

/** By rank, each takes the first power on their list that breaks no rule. The rest then repeat as few as they can. */
function serveWishes(request: SeatingRequest, room: Room, start: Occupants, random: Random): Occupants {
  const sheet = new TeamSheet(request, room, costsOf({ ...request, powers: 'fewest-repeats' }, room), start);
  const { occupants } = sheet.arrangement;
  const rules = { ...IN_ORDER, repeatedPower: 0 };
  const free = new Set(room.openSeats);
  const freeOn = (board: number): number[] =>
    [...(room.openSeatsByBoard[board] ?? [])].filter((seat) => free.has(seat));
  function tryChain(first: number | undefined, second: number | undefined, weights: TeamWeights): void {
    if (first === undefined || second === undefined || first === second) return;
    const before = sheet.price(weights);
    sheet.swapAlongChain(first, second, free);
    if (sheet.price(weights) > before) sheet.takeBack();
    sheet.keep();
  }
  function stir(board: number, weights: TeamWeights): void {
    const [first, second] = shuffled(freeOn(board), random);
    tryChain(first, second, weights);
  }
  const anyBoard = (): number => Math.floor(random() * request.boards.length);
  function grant(player: number, board: number, power: string): boolean {
    const wanted = freeOn(board).find((seat) => room.powers[room.powerOfSeat[seat] ?? 0] === power);
    for (let tries = 0; wanted !== undefined && tries < TRIES_FOR_A_WISH; tries++) {
      tryChain(
        freeOn(board).find((seat) => occupants[seat] === player),
        wanted,
        rules,
      );
      if (occupants[wanted] === player) return free.delete(wanted);
      stir(tries % 2 === 0 ? board : anyBoard(), rules);
    }
    return false;
  }
  const lists = new Map(request.preferences?.map((list) => [list.player, list]));
  const choosers = shuffled([...room.openSeats], random).map((seat) => {
    const player = occupants[seat] ?? 0;
    const list =
      request.powers === 'random'
        ? { rank: 0, powers: shuffled(room.powers, random) }
        : lists.get(request.players[player] ?? '');
    return { player, board: room.boardOfSeat[seat] ?? 0, rank: list?.rank ?? 0, powers: list?.powers ?? [] };
  });
  for (const { player, board, powers } of choosers.sort((a, b) => b.rank - a.rank))
    powers.some((power) => grant(player, board, power));
  for (let step = free.size * TRIES_FOR_A_WISH; step > 0; step--) stir(anyBoard(), IN_ORDER);
  return occupants;
}
