import { adjudicate, type Turn, turnAfter } from '../../adjudicator/adjudicate.ts';
import { formatOrder } from '../../adjudicator/order.ts';
import { FIRST_PHASE, formatPhase } from '../../adjudicator/phase.ts';
import type { PlayRequest } from '../../adjudicator/play-steps.ts';
import { centreCounts, OPENING_POSITION, POWERS } from '../../adjudicator/position.ts';
import { type Lists, listPosition } from '../../adjudicator/position-lists.ts';
import { followed } from '../../adjudicator/reader/verdicts.ts';
import type { PhaseReport } from '../../adjudicator/report.ts';
import { seededRandom } from '../../diplomacy/random.ts';
import { soloist } from '../../diplomacy/result.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import { byPower } from '../../diplomacy/variant.ts';
import { botOrders } from './bot.ts';
import { scrawl } from './handwriting.ts';

interface InventedGame {
  /** For `playSteps`, or as a line for the `adjudicate` command. */
  readonly request: PlayRequest;
  /** What the players meant, adjudicated without the reader. */
  readonly reports: readonly PhaseReport[];
}

/** A whole game from the opening, to its last year or a solo. `messiness` is the share of orders not in standard form. */
export function inventGame(seed: number, { years = 10, messiness = 0.2 } = {}): InventedGame {
  const play = seededRandom(seed);
  const pen = seededRandom(~seed);
  const reports: PhaseReport[] = [];
  const steps: { phase: string; orders: Lists }[] = [];
  let turn: Turn = { phase: FIRST_PHASE, position: OPENING_POSITION };
  while (turn.phase.year < FIRST_PHASE.year + years && !soloist(centreCounts(turn.position), STANDARD)) {
    const readings = byPower(STANDARD, (power) =>
      botOrders(power, turn, play).map((order) =>
        followed(pen() < messiness ? scrawl(order, pen) : formatOrder(order), order),
      ),
    );
    const orders = Object.fromEntries(
      POWERS.map((power) => [power, (readings[power] ?? []).map(({ text }) => text)]),
    );
    const report = adjudicate(turn, readings);
    reports.push(report);
    steps.push({ phase: formatPhase(turn.phase), orders });
    turn = turnAfter(report);
  }
  return { request: { ...listPosition(OPENING_POSITION), steps }, reports };
}
