import { type Problem, problem } from '../diplomacy/problem.ts';
import { say } from '../words/message.ts';
import type { SeatingRequest } from './request.ts';

/** The search keeps a cost for every pair of players, so its memory grows with the square of this. */
const MOST_PLAYERS = 3000;

/** Why no seating can answer the request, most basic cause first. */
export function* requestFaults(request: SeatingRequest): Generator<Problem> {
  yield* playerFaults(request);
  yield* settingFaults(request);
  yield* shapeFaults(request);
  yield* pinFaults(request);
}

function repeated(names: readonly string[]): string[] {
  const seen = new Set<string>();
  return names.filter((name) => seen.size === seen.add(name).size);
}

function* playerFaults({ players, double, apart }: SeatingRequest): Generator<Problem> {
  if (players.length === 0) {
    yield problem('no-players', 'players', say('There is nobody to seat. List the players.'));
  }
  if (players.length > MOST_PLAYERS) {
    const message = say(
      'One seating takes at most {mostPlayers} players, not {players}. Split them into groups.',
      { mostPlayers: MOST_PLAYERS, players: players.length },
    );
    yield problem('too-many-players', 'players', message);
  }
  for (const name of repeated(players)) {
    const message = say(
      '“{name}” is listed twice. List each player once, and name those on two boards in “double”.',
      { name },
    );
    yield problem('player-twice', 'players', message);
  }
  for (const name of repeated(double)) {
    yield problem(
      'double-twice',
      'double',
      say('“{name}” is listed twice for two boards. List them once.', { name }),
    );
  }
  const known = new Set(players);
  for (const name of double.filter((each) => !known.has(each))) {
    const message = say(
      '“{name}” is listed for two boards, but not as a player. Add them, or check the spelling.',
      { name },
    );
    yield problem('double-unknown', 'double', message);
  }
  for (const [name] of apart.filter(([first, second]) => first === second)) {
    const message = say('“{name}” cannot be kept apart from themselves. Name two different players.', {
      name,
    });
    yield problem('apart-from-self', 'apart', message);
  }
}

function* settingFaults({ seed, roundsLeft }: SeatingRequest): Generator<Problem> {
  if (!Number.isSafeInteger(seed)) {
    yield problem(
      'seed',
      'seed',
      say('The random seed must be a whole number. Correct it, or leave it out.'),
    );
  }
  if (!Number.isInteger(roundsLeft) || roundsLeft < 1) {
    const message = say(
      'The rounds left include this one, so they cannot be {roundsLeft}. Give a whole number, 1 or more.',
      { roundsLeft },
    );
    yield problem('rounds-left', 'roundsLeft', message);
  }
}

function* shapeFaults({ players, double, boards }: SeatingRequest): Generator<Problem> {
  const seats = boards.reduce((total, { powers }) => total + powers.length, 0);
  const wanted = players.length + double.length;
  if (seats !== wanted) {
    const message = say(
      'The boards have {seats, plural, one {# seat} other {# seats}} and the players need {wanted}. Change one to match the other.',
      { seats, wanted },
    );
    yield problem('seat-count', 'boards', message);
  }
  for (const [index, { powers }] of boards.entries()) {
    const field = `boards.${index}`;
    for (const power of repeated(powers)) {
      yield problem(
        'power-twice',
        field,
        say('Board {board} lists {power} twice. List each power once.', { board: index + 1, power }),
      );
    }
    if (powers.length > players.length) {
      const message = say(
        'A board of {powers} needs {powers} different people, and there are {players}. Add players in place of those on two boards.',
        { powers: powers.length, players: players.length },
      );
      yield problem('too-few-people', 'double', message);
    }
  }
}

function* pinFaults({ players, double, boards }: SeatingRequest): Generator<Problem> {
  const seatsLeft = new Map(players.map((player) => [player, double.includes(player) ? 2 : 1]));
  for (const [index, { powers, pinned }] of boards.entries()) {
    for (const name of repeated(Object.values(pinned))) {
      const message = say('“{name}” is pinned twice on board {board}. Unpin one of the seats.', {
        name,
        board: index + 1,
      });
      yield problem('pinned-twice', `boards.${index}.pinned`, message);
    }
    for (const [power, name] of Object.entries(pinned)) {
      const field = `boards.${index}.pinned.${power}`;
      const left = seatsLeft.get(name);
      if (!powers.includes(power)) {
        yield problem(
          'pinned-power',
          field,
          say('Board {board} has no {power}. Unpin “{name}” from it.', { board: index + 1, power, name }),
        );
      } else if (left === undefined) {
        yield problem(
          'pinned-unknown',
          field,
          say('“{name}” is pinned but is not playing. Unpin that seat.', { name }),
        );
      } else if (left === 0) {
        const message = say('“{name}” is pinned to more boards than they play. Unpin one of the seats.', {
          name,
        });
        yield problem('pinned-twice', field, message);
      } else {
        seatsLeft.set(name, left - 1);
      }
    }
  }
}
