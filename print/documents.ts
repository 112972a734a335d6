import type { PrintDocument } from './document.ts';
import { BOARD_CALL } from './documents/board-call.ts';
import { ORDER_PADS } from './documents/order-pads.ts';
import { SCORE_SHEETS } from './documents/score-sheets.ts';
import { STANDINGS } from './documents/standings.ts';

export const DOCUMENTS: readonly PrintDocument[] = [BOARD_CALL, SCORE_SHEETS, ORDER_PADS, STANDINGS];

export function findDocument(id: string): PrintDocument | undefined {
  return DOCUMENTS.find((document) => document.id === id);
}
