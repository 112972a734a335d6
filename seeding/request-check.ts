import { formatCount } from '../diplomacy/names.ts';
import { type Problem, problem } from '../diplomacy/problem.ts';
import type { DrawRequest } from './request.ts';

/** The search keeps a cost for every pair of players, so its memory grows with the square of this. */
const MOST_PLAYERS = 3000;

/** Why no draw can answer the request, most basic cause first. */
export function* requestFaults(request: DrawRequest): Generator<Problem> {
  yield* playerFaults(request);
  yield* settingFaults(request);
  yield* shapeFaults(request);
  yield* pinFaults(request);
}

function repeated(names: readonly string[]): string[] {
  const seen = new Set<string>();
  return names.filter((name) => seen.size === seen.add(name).size);
}

function* playerFaults({ players, double, apart }: DrawRequest): Generator<Problem> {
  if (players.length === 0) {
    yield problem('no-players', 'players', 'There is nobody to seat. List the players.');
  }
  if (players.length > MOST_PLAYERS) {
    const message = `One draw seats at most ${MOST_PLAYERS} players, not ${players.length}. Split them into groups.`;
    yield problem('too-many-players', 'players', message);
  }
  for (const name of repeated(players)) {
    const message = `“${name}” is listed twice. List each player once, and name those on two boards in “double”.`;
    yield problem('player-twice', 'players', message);
  }
  for (const name of repeated(double)) {
    yield problem('double-twice', 'double', `“${name}” is listed twice for two boards. List them once.`);
  }
  const known = new Set(players);
  for (const name of double.filter((each) => !known.has(each))) {
    const message = `“${name}” is to play two boards but is not among the players. Add them, or check the spelling.`;
    yield problem('double-unknown', 'double', message);
  }
  for (const [name] of apart.filter(([first, second]) => first === second)) {
    const message = `“${name}” cannot be kept apart from themselves. Name two different players.`;
    yield problem('apart-from-self', 'apart', message);
  }
}

function* settingFaults({ seed, roundsLeft }: DrawRequest): Generator<Problem> {
  if (!Number.isSafeInteger(seed)) {
    yield problem('seed', 'seed', 'The seed must be a whole number. Correct it, or leave it out.');
  }
  if (!Number.isInteger(roundsLeft) || roundsLeft < 1) {
    const message = `The rounds left include this one, so they cannot be ${roundsLeft}. Give a whole number, 1 or more.`;
    yield problem('rounds-left', 'roundsLeft', message);
  }
}

function* shapeFaults({ players, double, boards }: DrawRequest): Generator<Problem> {
  const seats = boards.reduce((total, { powers }) => total + powers.length, 0);
  const wanted = players.length + double.length;
  if (seats !== wanted) {
    const message = `The boards have ${formatCount(seats, 'seat')} and the players need ${wanted}. Change one to match the other.`;
    yield problem('seat-count', 'boards', message);
  }
  for (const [index, { powers }] of boards.entries()) {
    const field = `boards.${index}`;
    for (const power of repeated(powers)) {
      yield problem('power-twice', field, `Board ${index + 1} lists ${power} twice. List each power once.`);
    }
    if (powers.length > players.length) {
      const message = `A board of ${powers.length} needs ${powers.length} different people, and there are ${players.length}. Add players in place of those on two boards.`;
      yield problem('too-few-people', 'double', message);
    }
  }
}

function* pinFaults({ players, double, boards }: DrawRequest): Generator<Problem> {
  const seatsLeft = new Map(players.map((player) => [player, double.includes(player) ? 2 : 1]));
  for (const [index, { powers, pinned }] of boards.entries()) {
    for (const name of repeated(Object.values(pinned))) {
      const message = `“${name}” is pinned twice on board ${index + 1}. Unpin one of the seats.`;
      yield problem('pinned-twice', `boards.${index}.pinned`, message);
    }
    for (const [power, name] of Object.entries(pinned)) {
      const field = `boards.${index}.pinned.${power}`;
      const left = seatsLeft.get(name);
      if (!powers.includes(power)) {
        yield problem('pinned-power', field, `Board ${index + 1} has no ${power}. Unpin “${name}” from it.`);
      } else if (left === undefined) {
        yield problem('pinned-unknown', field, `“${name}” is pinned but is not playing. Unpin that seat.`);
      } else if (left === 0) {
        const message = `“${name}” is pinned to more boards than they play. Unpin one of the seats.`;
        yield problem('pinned-twice', field, message);
      } else {
        seatsLeft.set(name, left - 1);
      }
    }
  }
}
