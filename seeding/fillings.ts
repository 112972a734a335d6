import { type Power, powerName, powersOf, type Variant } from '../diplomacy/variant.ts';
import { allOf, type Message, say } from '../words/message.ts';
import { countHeads, type Headcount, peoplePlaying } from './headcount.ts';

/** How many people or boards each remedy takes. */
export interface Remedies {
  /** Standbys who come in. */
  readonly standbys: number;
  /** Two-board players who play one after all. */
  readonly oneBoard: number;
  readonly sitOut: number;
  /** Players who take a second board. */
  readonly twoBoards: number;
  /** Boards with one power in civil disorder, and boards with two. */
  readonly oneShort: number;
  readonly twoShort: number;
}

/** One way to turn a headcount into whole boards. */
export interface Filling extends Remedies {
  /** Names the remedies and not their numbers, such as `standbys-and-two-boards`. */
  readonly id: string;
  readonly boards: number;
}

/** In the order of an id. The burden on the room, for each use, ranks the fillings. */
const REMEDIES = [
  { key: 'standbys', id: 'standbys', burden: 1 },
  { key: 'oneBoard', id: 'one-board', burden: 7 },
  { key: 'sitOut', id: 'sit-out', burden: 40 },
  { key: 'twoBoards', id: 'two-boards', burden: 41 },
  { key: 'oneShort', id: 'one-short', burden: 55 },
  { key: 'twoShort', id: 'two-short', burden: 125 },
] as const;

export const NO_REMEDIES: Remedies = {
  standbys: 0,
  oneBoard: 0,
  sitOut: 0,
  twoBoards: 0,
  oneShort: 0,
  twoShort: 0,
};
const SMALLEST_SHORT_BOARD = 3;
const CUSTOMARY_DISORDER: readonly Power[] = ['italy', 'germany'];

/** The sensible ways to fill boards, best first. There are none if too few people are present. */
export function fillingsOf(count: Headcount): Filling[] {
  const fillings = [...proposals(count), ...proposalsForFew(count)]
    .map((remedies) => toFilling({ ...NO_REMEDIES, ...remedies }, count))
    .filter((filling) => isPossible(filling, count))
    .sort((a, b) => burdenOf(a) - burdenOf(b));
  return fillings.filter((filling, index) => fillings.findIndex(({ id }) => id === filling.id) === index);
}

function* proposals(count: Headcount): Generator<Partial<Remedies>> {
  const { seats, over, boardSize } = count;
  if (seats > 0 && over === 0) {
    yield {};
    return;
  }
  const oneBoard = Math.min(over, count.twoBoards);
  yield { oneBoard, sitOut: over - oneBoard };
  yield { sitOut: over };
  const missing = boardSize - over;
  for (const standbys of [Math.min(missing, count.standbys), 0]) {
    const empty = missing - standbys;
    const fewestTwoShort = Math.max(empty - (count.boards + 1), 0);
    yield { standbys, twoBoards: empty };
    for (const twoShort of [fewestTwoShort, Math.floor(empty / 2)]) {
      yield { standbys, twoShort, oneShort: empty - 2 * twoShort };
    }
  }
}

/** With too few people for a full board, second seats may be no help, so try without them too. */
function proposalsForFew(count: Headcount): Partial<Remedies>[] {
  const { playing, twoBoards, boardSize } = count;
  if (twoBoards === 0 || peoplePlaying(count) >= boardSize) return [];
  const single = countHeads({ ...count, playing: playing + twoBoards, twoBoards: 0 }, boardSize);
  return [...proposals(single)].map((remedies) => ({ ...remedies, oneBoard: twoBoards }));
}

function toFilling(remedies: Remedies, count: Headcount): Filling {
  const { standbys, oneBoard, sitOut, twoBoards, oneShort, twoShort } = remedies;
  const seats = count.seats + standbys + twoBoards - oneBoard - sitOut + oneShort + 2 * twoShort;
  const used = REMEDIES.filter(({ key }) => remedies[key] > 0).map(({ id }) => id);
  return { ...remedies, id: used.join('-and-') || 'as-it-stands', boards: seats / count.boardSize };
}

function isPossible(filling: Filling, count: Headcount): boolean {
  const { boards, oneShort, twoShort } = filling;
  if (boards < 1 || oneShort < 0 || oneShort + twoShort > boards) return false;
  if (filling.sitOut + filling.twoBoards > count.playing) return false;
  const sizes = emptySeatsByBoard(filling).map((empty) => count.boardSize - empty);
  if (sizes.some((size) => size < count.boardSize && size < SMALLEST_SHORT_BOARD)) return false;
  return Math.max(...sizes) <= peoplePlaying(count) + filling.standbys - filling.sitOut;
}

function burdenOf(filling: Filling): number {
  return REMEDIES.reduce((total, { key, burden }) => total + filling[key] * burden, 0);
}

/** Full boards come first. */
function emptySeatsByBoard({ boards, oneShort, twoShort }: Filling): number[] {
  const full = boards - oneShort - twoShort;
  return Array.from(
    { length: boards },
    (_, index) => Number(index >= full) + Number(index >= full + oneShort),
  );
}

/** Italy and then Germany by custom; in a variant without them, its last sides. */
function powersInDisorder(variant: Variant, count: number): Power[] {
  const powers = powersOf(variant);
  const customary = CUSTOMARY_DISORDER.filter((power) => powers.includes(power));
  return [...new Set([...customary, ...powers.toReversed()])].slice(0, count);
}

/** The powers that get a player, for each board. */
export function powersByBoard(filling: Filling, variant: Variant): Power[][] {
  return emptySeatsByBoard(filling).map((empty) => {
    const unplayed = powersInDisorder(variant, empty);
    return powersOf(variant).filter((power) => !unplayed.includes(power));
  });
}

/** "3 boards: 1 standby comes in and 2 players play two boards." */
export function describeFilling(filling: Filling, variant: Variant): Message {
  const { boards } = filling;
  const shortBoards = (count: number, empty: number): Message => {
    const unplayed = allOf(powersInDisorder(variant, empty).map((power) => powerName(variant, power)));
    const size = variant.sides.length - empty;
    return boards === 1
      ? say('it has {size} players ({unplayed} in civil disorder)', { size, unplayed })
      : say(
          '{count, plural, one {# board has} other {# boards have}} {size} players ({unplayed} in civil disorder)',
          { count, size, unplayed },
        );
  };
  const clauses: Record<keyof Remedies, Message> = {
    standbys: say('{count, plural, one {# standby comes in} other {# standbys come in}}', {
      count: filling.standbys,
    }),
    oneBoard: say(
      '{count, plural, one {# two-board player plays} other {# two-board players play}} only one',
      { count: filling.oneBoard },
    ),
    sitOut: say('{count, plural, one {# player sits out} other {# players sit out}}', {
      count: filling.sitOut,
    }),
    twoBoards: say('{count, plural, one {# player plays} other {# players play}} two boards', {
      count: filling.twoBoards,
    }),
    oneShort: shortBoards(filling.oneShort, 1),
    twoShort: shortBoards(filling.twoShort, 2),
  };
  const changes = REMEDIES.filter(({ key }) => filling[key] > 0).map(({ key }) => clauses[key]);
  return changes.length === 0
    ? say('{boards, plural, one {# full board} other {# full boards}}, with no changes.', { boards })
    : say('{boards, plural, one {# board} other {# boards}}: {changes}.', {
        boards,
        changes: allOf(changes),
      });
}
