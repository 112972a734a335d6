import { type Message, say } from '../../words/message.ts';
import { DEFAULT_RULES, type Rules, USUAL_TOP_BOARD } from '../rules.ts';

/** A starting point for a new tournament. Nothing refers back to it, so all of it can be edited later. */
interface Preset {
  readonly id: string;
  readonly name: Message;
  readonly description: Message;
  readonly rules: Rules;
  readonly rounds: number;
}

export const PRESETS: readonly Preset[] = [
  {
    id: 'weekend-open',
    name: say('Weekend open'),
    description: say('Two rounds of Sum of Squares. Both count, and the best game breaks ties.'),
    rules: { ...DEFAULT_RULES, scoring: 'sum-of-squares', tieBreaks: ['best-game'] },
    rounds: 2,
  },
  {
    id: 'carnage-weekend',
    name: say('Carnage weekend'),
    description: say('Three rounds of Carnage. The best two count in full, and the third counts half.'),
    rules: {
      ...DEFAULT_RULES,
      scoring: 'carnage',
      total: { ...DEFAULT_RULES.total, weights: [1, 1, 0.5], rest: 0 },
      tieBreaks: ['best-game', 'total-centres'],
    },
    rounds: 3,
  },
  {
    id: 'draw-based',
    name: say('Draw-based event'),
    description: say(
      'Three rounds of DixieCon scoring, each played to a solo or a draw. The best two count.',
    ),
    rules: {
      ...DEFAULT_RULES,
      scoring: 'dixie',
      total: { ...DEFAULT_RULES.total, weights: [1, 1], rest: 0 },
      tieBreaks: ['best-game', 'total-centres'],
    },
    rounds: 3,
  },
  {
    id: 'championship',
    name: say('Championship'),
    description: say(
      'Four rounds of Sum of Squares to 1909. The worst is dropped. A top board in the last round decides the title.',
    ),
    rules: {
      ...DEFAULT_RULES,
      scoring: 'sum-of-squares',
      total: { ...DEFAULT_RULES.total, weights: [1, 1, 1], rest: 0 },
      tieBreaks: ['best-game', 'total-centres'],
      lastYear: 1909,
      topBoard: USUAL_TOP_BOARD,
    },
    rounds: 4,
  },
  {
    id: 'club-night',
    name: say('Club night'),
    description: say('One round of Sum of Squares, ending after 1907.'),
    rules: { ...DEFAULT_RULES, scoring: 'sum-of-squares', tieBreaks: ['total-centres'], lastYear: 1907 },
    rounds: 1,
  },
];
