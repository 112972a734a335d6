import { type Random, shuffled } from '../diplomacy/random.ts';
import type { Power } from '../diplomacy/variant.ts';
import { experienceOf, type Tally, timesIn } from './history.ts';
import { shortfall } from './matching.ts';
import type { BoardShape, Lineup, PreferenceList, SeatingRequest } from './request.ts';

interface Chooser extends PreferenceList {
  /** The powers that they hold on other boards of the round. */
  readonly barred: readonly Power[];
}

/** Gives out each seated board's powers afresh, if the request wants that done by list or by lot. */
export function choosePowers(
  request: SeatingRequest,
  seated: readonly Lineup[],
  random: Random,
): readonly Lineup[] {
  if (request.powers !== 'preferences' && request.powers !== 'random') return seated;
  const pinned = request.boards.map((shape) => shape.pinned);
  // Early picks can leave a two-board player no power at all. Keeping clear of the powers first given never does.
  return (
    chooseInTurn(request, seated, pinned, random) ?? chooseInTurn(request, seated, seated, random) ?? seated
  );
}

/** `assumed` is what each board is taken to hold until its turn comes. */
function chooseInTurn(
  request: SeatingRequest,
  seated: readonly Lineup[],
  assumed: readonly Lineup[],
  random: Random,
): Lineup[] | null {
  const lists = new Map(request.preferences?.map((list) => [list.player, list]));
  const played = experienceOf(request.history).powers;
  const alongside = experienceOf([request.alongside ?? []]).powers;
  const boards = [...assumed];
  for (const [index, shape] of request.boards.entries()) {
    const elsewhere = (player: string, power: Power): boolean =>
      timesIn(alongside, player, power) > 0 ||
      boards.some((board, other) => other !== index && board[power] === player);
    const players = openPowers(shape).flatMap((power) => seated[index]?.[power] ?? []);
    const choosers = shuffled(players, random).map((player): Chooser => {
      const barred = shape.powers.filter((power) => elsewhere(player, power));
      if (request.powers === 'random')
        return { player, rank: 0, powers: shuffled(shape.powers, random), barred };
      return { player, rank: 0, powers: [], ...lists.get(player), barred };
    });
    choosers.sort((a, b) => b.rank - a.rank);
    const seating = serve(choosers, shuffled(openPowers(shape), random), played);
    if (!seating) return null;
    const settled = { ...seating, ...shape.pinned };
    boards[index] = Object.fromEntries(shape.powers.map((power) => [power, settled[power] ?? '']));
  }
  return boards;
}

function openPowers({ powers, pinned }: BoardShape): Power[] {
  return powers.filter((power) => !Object.hasOwn(pinned, power));
}

/** Each takes the first power on their list that is left. Those who get none share the rest, with fewest repeats. */
function serve(choosers: readonly Chooser[], powers: readonly Power[], played: Tally): Lineup | null {
  const taken = new Map<Power, string>();
  const waiting = new Set(choosers);
  const isAllowed = ({ barred }: Chooser, power: Power): boolean => !barred.includes(power);
  const isFresh = (chooser: Chooser, power: Power): boolean =>
    isAllowed(chooser, power) && timesIn(played, chooser.player, power) === 0;

  /** How many, this chooser included, would be left with a power that does not suit them. */
  function unsuited(chooser: Chooser, power: Power, suits: typeof isAllowed): number {
    const left = powers.filter((other) => other !== power && !taken.has(other));
    const wants = [...waiting]
      .filter((other) => other !== chooser)
      .map((other) => ({ seats: 1, powers: left.filter((each) => suits(other, each)) }));
    return Number(!suits(chooser, power)) + shortfall(wants, left);
  }

  function take(chooser: Chooser, choices: readonly Power[]): void {
    const power = choices.find(
      (each) => powers.includes(each) && !taken.has(each) && unsuited(chooser, each, isAllowed) === 0,
    );
    if (power === undefined) return;
    taken.set(power, chooser.player);
    waiting.delete(chooser);
  }

  for (const chooser of choosers) take(chooser, chooser.powers);
  for (const chooser of waiting) {
    const left = powers.filter((power) => !taken.has(power));
    const repeats = new Map(left.map((power) => [power, unsuited(chooser, power, isFresh)]));
    take(
      chooser,
      left.sort((a, b) => (repeats.get(a) ?? 0) - (repeats.get(b) ?? 0)),
    );
  }
  return waiting.size === 0 ? Object.fromEntries(taken) : null;
}
