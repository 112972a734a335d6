import type { Random } from '../../diplomacy/random.ts';
import type { Power } from '../../diplomacy/variant.ts';
import type { Message } from '../../words/message.ts';
import type { PlayerId } from '../player.ts';
import type { SelectionMethodId } from '../rules.ts';

export interface Finalist {
  /** Who started in the seat, as the seeds and the pick order name them. */
  readonly player: PlayerId;
  /** Of whoever holds the seat now, since a replacement inherits the pick. */
  readonly name: string;
  /** From 1. Null if an imported file gave no seeds. */
  readonly seed: number | null;
  readonly power: Power | null;
}

/** How far a selection has come. */
export interface Progress {
  /** Seed 1 first. */
  readonly finalists: readonly Finalist[];
  /** First picker first. */
  readonly line: readonly Finalist[];
}

export interface Turn {
  readonly action: 'join-line' | 'pick-power';
  readonly finalist: Finalist;
  /** "Ada Okoro picks a power." */
  readonly prompt: Message;
  /** The step copies something from paper, so no finalist may take it. */
  readonly directorOnly?: boolean;
}

/** A way for the finalists to get their powers. */
export interface SelectionMethod {
  readonly id: SelectionMethodId;
  readonly name: Message;
  readonly description: Message;
  /** The part of the pick order that the seeds alone settle. */
  openingLine(seeds: readonly PlayerId[]): PlayerId[];
  /** Where nobody picks: each seed's power, given each seed's preferences. */
  deal?(preferences: readonly (readonly Power[])[], powers: readonly Power[], random: Random): Power[];
  /** Null when nobody has anything left to do. */
  nextTurn(progress: Progress): Turn | null;
  /** The step to take back, or null at the opening. */
  lastStep(progress: Progress): Omit<Turn, 'prompt'> | null;
}
