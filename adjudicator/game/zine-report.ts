import type { Power } from '../../diplomacy/variant.ts';
import { anyOf, type Message, type Render, say, sayAs, type Words } from '../../words/message.ts';
import type { Notation } from '../notation.ts';
import { type OrderResult, resultsFor } from '../outcome-words.ts';
import { centresOf, nameOfPower, POWERS, type Position } from '../position.ts';
import { formatPosition } from '../position-text.ts';
import type { PhaseReport } from '../report.ts';
import { type GameRecord, withoutOpenOrders } from './record.ts';
import { replay } from './replay.ts';

const NEEDS_NO_WORDS = new Set(['held', 'moved', 'supported', 'convoyed', 'retreated', 'disbanded', 'built']);

interface Section {
  readonly title: Message;
  readonly lines: readonly Words[];
}

/** The adjudicated game as plain text, in the manner of a postal zine. Open orders are never in it. */
export function formatGameReport(record: GameRecord, render: Render, notation: Notation): string {
  const { reports, current, winner } = replay(withoutOpenOrders(record));
  const sections = reports.flatMap((report) => [
    ...(report.isSetByHand
      ? [positionSection(say('Position set for {phase}', { phase: report.label }), report.before, notation)]
      : []),
    phaseSection(report, render, notation),
    ...(report.endsFall ? [centresSection(report, render, notation)] : []),
  ]);
  const ending = winner
    ? say('Final position: {power} wins', { power: nameOfPower(winner) })
    : say('Position before {phase}', { phase: current.label });
  const texts = [...sections, positionSection(ending, current.position, notation)].map(({ title, lines }) =>
    [title, '='.repeat(render(title).length), ...lines].map(render).join('\n'),
  );
  return `${texts.join('\n\n')}\n`;
}

function phaseSection(report: PhaseReport, render: Render, notation: Notation): Section {
  const orders = POWERS.flatMap((power) => {
    const results = resultsFor(report, power, notation);
    return results.length > 0
      ? [render(nameOfPower(power)).toUpperCase(), ...results.map((result) => resultLine(result, render))]
      : [];
  });
  const retreats = report.dislodgements.map(({ unit, retreats: places }) => {
    const power = nameOfPower(unit.power);
    return places.length > 0
      ? say('{power}’s {unit} may retreat to {places}.', {
          power,
          unit: notation.unit(unit),
          places: anyOf(places.map(notation.place)),
        })
      : say('{power}’s {unit} cannot retreat, and is disbanded.', { power, unit: notation.unit(unit) });
  });
  return { title: report.label, lines: [...(orders.length > 0 ? orders : [say('No orders.')]), ...retreats] };
}

function resultLine({ label, words, outcome }: OrderResult, render: Render): string {
  const isPlain = outcome?.ordered && NEEDS_NO_WORDS.has(outcome.cause.kind);
  return isPlain ? `  ${label}` : `  ${label}  [${render(words)}]`;
}

function centresSection(
  { phase, before, after, captures }: PhaseReport,
  render: Render,
  notation: Notation,
): Section {
  const changes = (power: Power): string[] =>
    captures.flatMap(({ centre, by, from }) =>
      by === power || from === power ? [`${by === power ? '+' : '-'}${notation.place(centre)}`] : [],
    );
  const width = Math.max(...POWERS.map((power) => render(nameOfPower(power)).length)) + 1;
  const lines = POWERS.filter(
    (power) => centresOf(before, power).length + centresOf(after, power).length > 0,
  ).map((power) => {
    const centres = centresOf(after, power).map(notation.place);
    const owned = centres.join(', ') || render(sayAs('a power with no centres', 'eliminated'));
    const change = changes(power).length > 0 ? `  (${changes(power).join(', ')})` : '';
    return `${render(nameOfPower(power)).padEnd(width)}${String(centres.length).padStart(2)}  ${owned}${change}`;
  });
  return { title: say('Supply centres, {year}', { year: phase.year }), lines };
}

function positionSection(title: Message, position: Position, notation: Notation): Section {
  const { units, centres } = formatPosition(position, notation);
  const lines = POWERS.filter((power) => units[power] || centres[power]).map((power) =>
    say('{power}: {units}; centres: {centres}', {
      power: nameOfPower(power),
      units: units[power] || say('no units'),
      centres: centres[power] || sayAs('centres', 'none'),
    }),
  );
  return { title, lines };
}
