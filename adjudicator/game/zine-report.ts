import { shortName } from '../../diplomacy/map/provinces.ts';
import { unitLabel } from '../../diplomacy/map/unit.ts';
import type { Power } from '../../diplomacy/variant.ts';
import { type OrderResult, resultsFor } from '../outcome-words.ts';
import { centresOf, nameOfPower, POWERS, type Position } from '../position.ts';
import { formatPosition } from '../position-text.ts';
import type { PhaseReport } from '../report.ts';
import { type GameRecord, withoutOpenOrders } from './record.ts';
import { replay } from './replay.ts';

const NEEDS_NO_WORDS = new Set(['held', 'moved', 'supported', 'convoyed', 'retreated', 'disbanded', 'built']);

/** The adjudicated game as plain text, in the manner of a postal zine. Open orders are never in it. */
export function formatGameReport(record: GameRecord): string {
  const { reports, current, winner } = replay(withoutOpenOrders(record));
  const sections = reports.flatMap((report) => [
    ...(report.isSetByHand ? [positionSection(`Position set for ${report.label}`, report.before)] : []),
    phaseSection(report),
    ...(report.endsFall ? [centresSection(report)] : []),
  ]);
  const ending = winner ? `Final position: ${nameOfPower(winner)} wins` : `Position before ${current.label}`;
  return `${[...sections, positionSection(ending, current.position)].join('\n\n')}\n`;
}

function section(title: string, lines: readonly string[]): string {
  return [title, '='.repeat(title.length), ...lines].join('\n');
}

function phaseSection(report: PhaseReport): string {
  const orders = POWERS.flatMap((power) => {
    const results = resultsFor(report, power);
    return results.length > 0 ? [nameOfPower(power).toUpperCase(), ...results.map(resultLine)] : [];
  });
  const retreats = report.dislodgements.map(({ unit, retreats: options }) => {
    const fate =
      options.length > 0
        ? `may retreat to ${formatList(options.map(shortName), 'or')}`
        : 'has no retreat, and is disbanded';
    return `${nameOfPower(unit.power)}’s ${unitLabel(unit)} ${fate}.`;
  });
  return section(report.label, [...(orders.length > 0 ? orders : ['No orders.']), ...retreats]);
}

function resultLine({ label, words, outcome }: OrderResult): string {
  const isPlain = outcome?.ordered && NEEDS_NO_WORDS.has(outcome.cause.kind);
  return isPlain ? `  ${label}` : `  ${label}  [${words}]`;
}

function centresSection({ phase, before, after, captures }: PhaseReport): string {
  const changes = (power: Power): string[] =>
    captures.flatMap(({ centre, by, from }) =>
      by === power || from === power ? [`${by === power ? '+' : '-'}${shortName(centre)}`] : [],
    );
  const lines = POWERS.filter(
    (power) => centresOf(before, power).length + centresOf(after, power).length > 0,
  ).map((power) => {
    const centres = centresOf(after, power).map(shortName);
    const change = changes(power).length > 0 ? `  (${changes(power).join(', ')})` : '';
    return `${nameOfPower(power).padEnd(8)}${String(centres.length).padStart(2)}  ${centres.join(', ') || 'out'}${change}`;
  });
  return section(`Supply centres, ${phase.year}`, lines);
}

function positionSection(title: string, position: Position): string {
  const { units, centres } = formatPosition(position);
  const lines = POWERS.filter((power) => units[power] || centres[power]).map(
    (power) => `${nameOfPower(power)}: ${units[power] || 'no units'}; owns ${centres[power] || 'nothing'}`,
  );
  return section(title, lines);
}
