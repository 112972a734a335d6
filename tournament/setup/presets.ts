import { say } from '../../words/message.ts';
import { DEFAULT_RULES, USUAL_TOP_BOARD } from '../rules.ts';
import { bestOf, weighing } from './common-totals.ts';
import type { Preset } from './preset.ts';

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
      total: weighing([1, 1, 0.5]),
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
      total: bestOf(2),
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
      total: bestOf(3),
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
