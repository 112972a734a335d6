import type { PrintDocument } from './document.ts';
import { BADGES } from './documents/badges.ts';
import { BALLOTS } from './documents/ballots.ts';
import { BOARD_CALL } from './documents/board-call.ts';
import { CERTIFICATES } from './documents/certificates.ts';
import { CONFERENCE_MAP } from './documents/conference-map.ts';
import { ORDER_PADS } from './documents/order-pads.ts';
import { POSTER } from './documents/poster.ts';
import { REPORT } from './documents/report.ts';
import { ROLL_CALL } from './documents/roll-call.ts';
import { ROUND_PACK } from './documents/round-pack.ts';
import { RULES } from './documents/rules.ts';
import { SCORE_SHEETS } from './documents/score-sheets.ts';
import { STANDINGS } from './documents/standings.ts';
import { TABLE_SIGNS } from './documents/table-signs.ts';

export const DOCUMENTS: readonly PrintDocument[] = [
  ROUND_PACK,
  BOARD_CALL,
  SCORE_SHEETS,
  ORDER_PADS,
  TABLE_SIGNS,
  BALLOTS,
  CONFERENCE_MAP,
  ROLL_CALL,
  BADGES,
  POSTER,
  RULES,
  STANDINGS,
  CERTIFICATES,
  REPORT,
];

export function findDocument(id: string): PrintDocument | undefined {
  return DOCUMENTS.find((document) => document.id === id);
}
