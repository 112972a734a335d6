import type { Power } from '../diplomacy/variant.ts';
import type { PlayedBoard } from './request.ts';

/** How often each person has had each opponent, or each power. */
export type Tally = Map<string, Map<string, number>>;

interface Experience {
  readonly opponents: Tally;
  readonly powers: Tally;
}

interface Holder {
  readonly player: string;
  readonly power: Power;
}

export function timesIn(tally: Tally, player: string, other: string): number {
  return tally.get(player)?.get(other) ?? 0;
}

function addTo(tally: Tally, player: string, other: string): void {
  const row = tally.get(player) ?? new Map<string, number>();
  row.set(other, (row.get(other) ?? 0) + 1);
  tally.set(player, row);
}

export function addPair(tally: Tally, first: string, second: string): void {
  addTo(tally, first, second);
  addTo(tally, second, first);
}

export function holdersOf(board: PlayedBoard): Holder[] {
  return Object.entries(board).flatMap(([power, held]) => {
    const players = typeof held === 'string' ? [held] : (held ?? []);
    return players.map((player) => ({ player, power }));
  });
}

/** Each pair once. Two people who held one power in turn did not play each other. */
export function opponentsOn(board: PlayedBoard): [string, string][] {
  const holders = holdersOf(board);
  return holders.flatMap((first, index) =>
    holders
      .slice(index + 1)
      .filter((second) => second.power !== first.power)
      .map((second): [string, string] => [first.player, second.player]),
  );
}

export function experienceOf(history: readonly (readonly PlayedBoard[])[]): Experience {
  const experience: Experience = { opponents: new Map(), powers: new Map() };
  for (const board of history.flat()) {
    for (const { player, power } of holdersOf(board)) addTo(experience.powers, player, power);
    for (const [first, second] of opponentsOn(board)) addPair(experience.opponents, first, second);
  }
  return experience;
}
