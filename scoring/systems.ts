import { CARNAGE, CARNAGE_2023, CARNAGE_CENTRE_COUNT, CARNAGE_DEAD_EQUAL } from './families/carnage.ts';
import { AVALONCON_1992, CALHAMER, DEL_GRANDE, DIXIE, DRAW_SIZE } from './families/draw-based.ts';
import { SUM_OF_SQUARES } from './families/squares.ts';
import type { ScoringSystem } from './system.ts';

/** In the order in which they are offered. */
export const SCORING_SYSTEMS: readonly ScoringSystem[] = [
  SUM_OF_SQUARES,
  CARNAGE,
  CARNAGE_DEAD_EQUAL,
  CARNAGE_2023,
  CARNAGE_CENTRE_COUNT,
  DRAW_SIZE,
  CALHAMER,
  DIXIE,
  AVALONCON_1992,
  DEL_GRANDE,
];

export function findSystem(id: string): ScoringSystem | undefined {
  return SCORING_SYSTEMS.find((system) => system.id === id);
}
