import type { Message } from '../../words/message.ts';
import type { Round } from '../round.ts';
import type { Rules } from '../rules.ts';

/** A starting point for a new tournament. Nothing refers back to it, so all of it can be edited later. */
export interface Preset {
  readonly id: string;
  readonly name: Message;
  readonly description: Message;
  readonly rules: Rules;
  readonly rounds: number;
  readonly lastRound?: Partial<Pick<Round, 'alwaysCounts' | 'teamRound'>>;
}
