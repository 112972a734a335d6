import type { Clock } from '../clock/clock.ts';
import type { PublicTournament } from '../tournament.ts';
import { clockRules, endingRules, secrecyRules } from './play.ts';
import { awardRules, cutRules, finalRules, rankingRules, tieRules, totalRules } from './ranks.ts';
import { scoringRules } from './scoring.ts';
import type { RuleSection } from './section.ts';

/** An event's rules in words, read off the very settings by which it is run and scored. */
export function rulebookOf(tournament: PublicTournament, clocks: readonly Clock[]): RuleSection[] {
  return [
    scoringRules(tournament),
    totalRules(tournament),
    tieRules(tournament),
    cutRules(tournament),
    finalRules(tournament),
    rankingRules(tournament),
    endingRules(tournament),
    clockRules(tournament, clocks),
    awardRules(tournament),
    secrecyRules(tournament),
  ].filter(({ passages }) => passages.length > 0);
}
