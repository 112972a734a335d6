// What the pages of one board share: its heading and their tabs.

import { isOnStandardMap } from '../../diplomacy/standard.ts';
import { boardTitle } from '../../tournament/board-call.ts';
import { variantOf } from '../../tournament/lookup.ts';
import type { Visit } from '../http/visit.ts';
import { type BoardCard, boardCard } from '../presenters/board.ts';
import type { Page } from '../rendering/page.ts';
import type { Filled } from '../rendering/template.ts';

export interface BoardHead {
  readonly board: BoardCard;
  readonly tab: 'result' | 'centres' | 'seats' | 'votes' | 'game' | 'links' | 'print' | 'settings';
  readonly isDirector: boolean;
  readonly hasMap: boolean;
}

export function boardHead({ view, placed }: Visit, tab: BoardHead['tab']): BoardHead {
  const hasMap = isOnStandardMap(variantOf(view.tournament, placed.board));
  return { board: boardCard(view, placed), tab, isDirector: view.isDirector, hasMap };
}

export function boardPage({ placed }: Visit, body: Filled): Page {
  return { title: boardTitle(placed.board), section: 'rounds', body };
}
