import { BANGKOK, BANGKOK_PIKE, OLYMPIC } from './families/bangkok.ts';
import { C_DIPLO_80, C_DIPLO_100, C_DIPLO_NAMUR } from './families/c-diplo.ts';
import { CARNAGE, CARNAGE_2023, CARNAGE_CENTRE_COUNT, CARNAGE_DEAD_EQUAL } from './families/carnage.ts';
import {
  BASE_3,
  MISCHIEF,
  VULCAN,
  WEASEL_MOOT_2007,
  WHIPPING,
  YOUR_DRAW_SIZE_SHORT,
  YOUR_DRAW_SIZE_UNLIMITED,
} from './families/centre-count.ts';
import { RANKED_CLASSIC, RANKED_CLASSIC_V2, SUMMER_CLASSIC, WORLD_CLASSIC } from './families/classic.ts';
import {
  AVALONCON_1992,
  CALHAMER,
  DEL_GRANDE,
  DIXIE,
  DRAW_SIZE,
  SOLO_OR_BUST,
} from './families/draw-based.ts';
import { MAXONIAN, SEVEN_ELEVEN } from './families/maxonian.ts';
import {
  DETOUR_09,
  DUCT_TAPE_V2,
  DUCT_TAPE_V2_ELIMINATION,
  HAIGHT,
  PLACES_10_5_3,
  SOUTHERN_SUN,
  SYDNEY_LEAGUE,
} from './families/placings.ts';
import { MANORCON, MANORCON_ORIGINAL, MANORCON_V2, SUM_OF_SQUARES } from './families/squares.ts';
import { OMG, OPEN_TRIBUTE, TRIBUTE } from './families/tribute.ts';
import type { ScoringSystem } from './system.ts';

/** In the order in which they are offered: the three best-known families, then the rest by name. */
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
  SEVEN_ELEVEN,
  BANGKOK,
  BANGKOK_PIKE,
  BASE_3,
  C_DIPLO_100,
  C_DIPLO_80,
  C_DIPLO_NAMUR,
  DETOUR_09,
  DUCT_TAPE_V2,
  DUCT_TAPE_V2_ELIMINATION,
  HAIGHT,
  MANORCON,
  MANORCON_ORIGINAL,
  MANORCON_V2,
  MAXONIAN,
  MISCHIEF,
  OLYMPIC,
  OMG,
  OPEN_TRIBUTE,
  PLACES_10_5_3,
  RANKED_CLASSIC,
  RANKED_CLASSIC_V2,
  SOLO_OR_BUST,
  SOUTHERN_SUN,
  SUMMER_CLASSIC,
  SYDNEY_LEAGUE,
  TRIBUTE,
  VULCAN,
  WEASEL_MOOT_2007,
  WHIPPING,
  WORLD_CLASSIC,
  YOUR_DRAW_SIZE_SHORT,
  YOUR_DRAW_SIZE_UNLIMITED,
];

export function findSystem(id: string): ScoringSystem | undefined {
  return SCORING_SYSTEMS.find((system) => system.id === id);
}
