// What the pages of one board share: its heading and their tabs.

import { boardTitle } from '../../tournament/board-call.ts';
import type { Visit } from '../http/visit.ts';
import { type BoardCard, boardCard } from '../presenters/board.ts';
import type { Page } from '../rendering/page.ts';
import type { Filled } from '../rendering/template.ts';

export interface BoardHead {
  readonly board: BoardCard;
  readonly tab: 'result' | 'seats' | 'votes' | 'game' | 'links' | 'settings';
  readonly isDirector: boolean;
}

export function boardHead({ view, placed }: Visit, tab: BoardHead['tab']): BoardHead {
  return { board: boardCard(view, placed), tab, isDirector: view.isDirector };
}

export function boardPage({ placed }: Visit, body: Filled): Page {
  return { title: boardTitle(placed.board), section: 'rounds', body };
}
