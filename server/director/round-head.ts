// What the pages of one round share: its heading and their tabs.

import { say } from '../../words/message.ts';
import type { Visit } from '../http/visit.ts';
import { type RoundLine, roundLine } from '../presenters/round.ts';
import type { Page } from '../rendering/page.ts';
import type { Filled } from '../rendering/template.ts';

export interface RoundHead {
  readonly round: RoundLine;
  readonly tab: 'roll-call' | 'boards' | 'settings';
  readonly isDirector: boolean;
}

export function roundHead({ view, round }: Visit, tab: RoundHead['tab']): RoundHead {
  return { round: roundLine(view, round), tab, isDirector: view.isDirector };
}

export function roundPage({ round }: Visit, body: Filled): Page {
  return { title: say('Round {round}', { round: round.number }), live: true, section: 'rounds', body };
}
