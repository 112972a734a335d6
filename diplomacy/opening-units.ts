import type { ByPower } from './variant.ts';

/** The standard game's units in spring 1901, as a player would write them. */
export const OPENING_UNITS: ByPower<readonly string[]> = {
  austria: ['A Bud', 'A Vie', 'F Tri'],
  england: ['A Lvp', 'F Edi', 'F Lon'],
  france: ['A Mar', 'A Par', 'F Bre'],
  germany: ['A Ber', 'A Mun', 'F Kie'],
  italy: ['A Rom', 'A Ven', 'F Nap'],
  russia: ['A Mos', 'A War', 'F Sev', 'F Stp/sc'],
  turkey: ['A Con', 'A Smy', 'F Ank'],
};
