import type { Duty } from '../../adjudicator/game/duties.ts';
import { piecesToMove } from '../../adjudicator/game/pieces.ts';
import { type GameRecord, openEntry } from '../../adjudicator/game/record.ts';
import { type CurrentPhase, replay } from '../../adjudicator/game/replay.ts';
import { formatOrder, orderLabel } from '../../adjudicator/order.ts';
import { orderChoices } from '../../adjudicator/order-choices.ts';
import { formatPhase } from '../../adjudicator/phase.ts';
import { nameOfPower, POWERS } from '../../adjudicator/position.ts';
import { formatPosition } from '../../adjudicator/position-text.ts';
import type { PhaseReport } from '../../adjudicator/report.ts';
import { readGame } from '../../db/games.ts';
import { unitLabel } from '../../diplomacy/map/unit.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import { drawMap, sceneOf, sceneOfPosition } from '../../pictures/map/map.ts';
import { boardStatus, boardTitle } from '../../tournament/board-call.ts';
import { hasEnded } from '../../tournament/lookup.ts';
import { say } from '../../words/message.ts';
import { contestedPowers, savedOrders, typedPowers, withTypedOrders } from '../forms/orders.ts';
import type { Form } from '../http/form.ts';
import type { LinkVisit } from '../http/visit.ts';
import { labelled } from '../presenters/choices.ts';
import { boardClock } from '../presenters/clock.ts';
import { chipOf } from '../presenters/power.ts';
import { rejectedLines } from '../presenters/rejected.ts';
import type { Page } from '../rendering/page.ts';
import { clocksOf } from '../room/journals.ts';
import { recordingRefusal, shownResults } from './shown.ts';
import { wayBack } from './way-back.ts';

/** Of a text box on a phone. */
const LETTERS_IN_A_ROW = 30;

export async function recorderPage(visit: LinkVisit): Promise<Page> {
  const { form, services, tournament, placed } = visit;
  const stored = await readGame(services.store, tournament.slug, placed.board.id);
  const typed = withTypedOrders(stored, form);
  const { current, reports, winner } = replay(typed.ok ? typed.value.record : stored);
  const last = current.isSetByHand ? undefined : reports.at(-1);
  const recordable = recordingRefusal(visit);
  const orders = current.duties.flatMap(({ readings }) =>
    readings.flatMap(({ order }) => (order && order.kind !== 'waive' ? [{ order }] : [])),
  );
  const isBehind =
    form.has('phase') && form.raw('_action') === 'orders' && form.raw('phase') !== current.code;
  const data = {
    timeCalled: placed.board.timeCalled && !hasEnded(tournament, placed.board),
    ended: hasEnded(tournament, placed.board) && boardStatus(tournament, placed.board),
    rejected: rejectedLines(visit, 'recorder'),
    unsaved:
      isBehind &&
      typedPowers(form).map((power) => ({
        name: nameOfPower(power),
        text: form.raw(`orders.${power}`),
      })),
    scene: JSON.stringify(current.position),
    unplayable: !recordable.ok && recordable.problem.message,
    clock: boardClock(tournament, await clocksOf(visit), placed, services.now()),
    callsDirector: visit.view.calling.has(placed.board.id),
    phase: current.code,
    hasMovedOn: form.has('_preview') && form.raw('phase') !== current.code,
    label: current.label,
    winner: winner && nameOfPower(winner),
    entries: stored.length,
    back: wayBack(stored, hasEnded(tournament, placed.board)),
    map: drawMap({ ...sceneOfPosition(current.position), orders }, { tappable: true }),
    choices: JSON.stringify({ kind: current.phase.kind, ...orderChoices(current.position, current.phase) }),
    isMovement: current.phase.kind === 'movement',
    duties: current.duties
      .filter(({ hasWork }) => hasWork)
      .map((duty) => shownDuty(duty, current, form, stored)),
    ...gapsIn(current),
    last: last && { ...shownPhase(last), isFresh: visit.query.has('notice') && orders.length === 0 },
    position: positionFields(current),
  };
  return {
    template: 'phones/recorder',
    title: boardTitle(placed.board),
    section: 'recorder',
    script: 'recorder',
    data,
  };
}

function shownPhase(report: PhaseReport): object {
  const powers = shownResults(report);
  return {
    label: report.label,
    code: formatPhase(report.phase),
    pieces: piecesToMove(report).map(({ power, words }) => ({ chip: chipOf(STANDARD, power), words })),
    powers,
    failures: powers.flatMap(({ chip, results }) =>
      results.filter(({ succeeded }) => !succeeded).map((result) => ({ chip, ...result })),
    ),
    map: drawMap(sceneOf(report)),
  };
}

/** A unit whose order is not followed has been heard from, so it is no longer to come. */
function gapsIn({ duties }: CurrentPhase): object {
  const doubtsOf = ({ readings }: Duty): number => readings.filter(({ order }) => !order).length;
  const doubts = duties.reduce((total, duty) => total + doubtsOf(duty), 0);
  const toCome = duties.reduce((total, duty) => total + Math.max(duty.outstanding - doubtsOf(duty), 0), 0);
  const gaps = [
    ...(toCome > 0 ? [say('{toCome} to come', { toCome })] : []),
    ...(doubts > 0 ? [say('{doubts} not followed', { doubts })] : []),
  ].join(', ');
  return { gaps, question: gaps && say('Orders: {gaps}. Adjudicate all the same?', { gaps }) };
}

function shownDuty(duty: Duty, current: CurrentPhase, form: Form, stored: GameRecord): object {
  const { power, builds, removals, unordered } = duty;
  const saved = savedOrders(stored, power);
  const isTyped = form.raw('phase') === current.code && typedPowers(form).includes(power);
  const isOverridden = form.has('_preview')
    ? form.raw('phase') === current.code && form.raw(`was.${power}`).replaceAll('\r', '') !== saved
    : contestedPowers(stored, form).includes(power);
  const settling = (text: string, meaning?: string): string =>
    String(new URLSearchParams({ power, text, ...(meaning === undefined ? {} : { meaning }) }));
  const ruled = (openEntry(stored)?.rulings?.[power] ?? []).map(({ text }) => text);
  const winter =
    builds > 0 ? say('may build {builds}', { builds }) : say('must remove {removals}', { removals });
  return {
    power,
    field: `orders.${power}`,
    label: `${nameOfPower(power)}${current.phase.kind === 'adjustments' ? ` ${winter}` : ''}`,
    text: isTyped ? form.raw(`orders.${power}`) : saved,
    // A preview must not make a stale box look fresh: only a refusal, which shows both, does.
    was: isTyped && form.has('_preview') ? form.raw(`was.${power}`) : saved,
    elsewhere: isOverridden && (saved.replaceAll('\n', ', ') || say('no orders')),
    rows: Math.max(2, Math.min(duty.units.length || builds + removals, 9)),
    unordered:
      unordered.length > 0 &&
      say('{units, plural, one {# unit} other {# units}} with no order: {unordered}', {
        units: unordered.length,
        unordered: unordered.map(unitLabel).join(', '),
      }),
    readings: duty.readings.map(({ text, verdict, order, reason, meanings }) => ({
      text,
      verdict,
      shown: order ? orderLabel(order) : text,
      reason: verdict === 'clear' ? '' : reason,
      options: [
        ...meanings
          .filter((meaning) => verdict !== 'clear' && (!order || formatOrder(meaning) !== formatOrder(order)))
          .map((meaning) => ({ label: orderLabel(meaning), value: settling(text, formatOrder(meaning)) })),
        ...(verdict === 'repaired' && !ruled.includes(text)
          ? [{ label: say('Do not follow it'), value: settling(text, '') }]
          : []),
        ...(ruled.includes(text) ? [{ label: say('Take back my ruling'), value: settling(text) }] : []),
      ],
    })),
  };
}

function positionFields({ phase, position, code }: CurrentPhase): object {
  const { units, centres } = formatPosition(position);
  return {
    seasons: labelled({
      'S-M': say('Spring'),
      'S-R': say('Spring retreats'),
      'F-M': say('Fall'),
      'F-R': say('Fall retreats'),
      'W-A': say('Winter'),
    }),
    season: code.replace(String(phase.year), '-'),
    year: phase.year,
    powers: POWERS.map((power) => ({
      name: nameOfPower(power),
      unitsField: `units.${power}`,
      units: units[power],
      centresField: `centres.${power}`,
      centres: centres[power],
      rows: Math.floor((units[power]?.length ?? 0) / LETTERS_IN_A_ROW) + 1,
    })),
  };
}
