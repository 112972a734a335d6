import type { Duty } from '../../adjudicator/game/duties.ts';
import {
  adjudicatePhase,
  type Edit,
  goBack,
  setPosition,
  settleOrder,
  writeOrders,
} from '../../adjudicator/game/edits.ts';
import { piecesToMove } from '../../adjudicator/game/pieces.ts';
import { type GameRecord, openEntry } from '../../adjudicator/game/record.ts';
import { type CurrentPhase, replay } from '../../adjudicator/game/replay.ts';
import { formatOrder, orderLabel } from '../../adjudicator/order.ts';
import { orderChoices } from '../../adjudicator/order-choices.ts';
import { nameOfPower, POWERS } from '../../adjudicator/position.ts';
import { formatPosition, parsePosition } from '../../adjudicator/position-text.ts';
import { readGame, writeGame } from '../../db/games.ts';
import { unitLabel } from '../../diplomacy/map/unit.ts';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import { formatCount } from '../../diplomacy/wording.ts';
import { drawMap, sceneOf, sceneOfPosition } from '../../pictures/map/map.ts';
import { boardTitle } from '../../tournament/board-call.ts';
import { needPlayableBoard } from '../../tournament/results/settle.ts';
import { readTextByPower } from '../forms/orders.ts';
import type { Form } from '../http/form.ts';
import type { Route } from '../http/route.ts';
import { type Action, done, screen } from '../http/screen.ts';
import type { Visit } from '../http/visit.ts';
import { labelled } from '../presenters/choices.ts';
import { chipOf } from '../presenters/power.ts';
import { OWN_PAGE } from '../rendering/frame.ts';
import type { Page } from '../rendering/page.ts';
import { shownResults } from './shown.ts';

export const RECORDER_ROUTES: readonly Route[] = screen({
  path: '/r/:token',
  access: 'recorder',
  page,
  actions: {
    orders: editGame(takeOrders),
    back: editGame((record, form) =>
      goBack(record, { phase: form.raw('phase'), entries: form.number('entries') }),
    ),
    position: editGame((record, form) => {
      const lists = parsePosition({
        units: readTextByPower(form, 'units'),
        centres: readTextByPower(form, 'centres'),
      });
      const phase = form.raw('season').replace('-', form.text('year'));
      return lists.ok ? setPosition(record, { ...lists.value, phase, seen: form.raw('seen') }) : lists;
    }),
  },
});

/** The command of a change that only the recorder can see, and so need flush and wake nothing. */
export const WRITING_ORDERS = 'write-orders';

export function recordingRefusal({ tournament, placed: { board } }: Visit): Checked<unknown> {
  if (board.variant !== STANDARD.id)
    return refuse(
      'not-standard',
      '',
      'Only the standard game is adjudicated. Report this board’s counts from its table link.',
    );
  return needPlayableBoard(tournament, board.id);
}

function editGame(edit: (record: GameRecord, form: Form) => Checked<Edit>): Action {
  return async (visit) => {
    const { form, services, tournament, placed } = visit;
    const recordable = recordingRefusal(visit);
    if (!recordable.ok) return recordable;
    const isWriting = form.raw('_action') === 'orders' && !form.has('adjudicate');
    const written = await writeGame(
      services.store,
      tournament.slug,
      placed.board.id,
      visit.nextAuthor(),
      (record) => {
        const edited = edit(record ?? [], form);
        if (!edited.ok) return edited;
        const summary = `${boardTitle(placed.board)}: ${edited.value.summary}`;
        return accept(
          { command: isWriting ? WRITING_ORDERS : 'record-game', summary, value: edited.value.record },
          edited.warnings,
        );
      },
    );
    return done(written);
  };
}

/** Only the powers whose text was changed on this page are written, so two people can type at once. */
function withTypedOrders(stored: GameRecord, form: Form): Checked<Edit> {
  const lines = (text: string): string => text.replaceAll('\r', '').trim();
  const typed = POWERS.filter(
    (power) =>
      form.has(`orders.${power}`) && lines(form.raw(`orders.${power}`)) !== lines(form.raw(`was.${power}`)),
  );
  let record = stored;
  for (const power of typed) {
    const written = writeOrders(record, {
      phase: form.raw('phase'),
      power,
      text: form.raw(`orders.${power}`),
    });
    if (!written.ok) return written;
    record = written.value.record;
  }
  return accept({ record, summary: `Saved the orders of ${typed.map(nameOfPower).join(', ')}` });
}

function takeOrders(stored: GameRecord, form: Form): Checked<Edit> {
  const phase = form.raw('phase');
  const written = withTypedOrders(stored, form);
  if (!written.ok) return written;
  if (form.has('adjudicate')) return adjudicatePhase(written.value.record, { phase });
  if (!form.has('settle')) return written;
  const ruling = new URLSearchParams(form.raw('settle'));
  const meaning = ruling.has('meaning') ? ruling.get('meaning') || null : undefined;
  return settleOrder(written.value.record, {
    phase,
    power: ruling.get('power') ?? '',
    text: ruling.get('text') ?? '',
    meaning,
  });
}

async function page(visit: Visit): Promise<Page> {
  const { form, services, tournament, placed } = visit;
  const stored = await readGame(services.store, tournament.slug, placed.board.id);
  const typed = withTypedOrders(stored, form);
  const { current, reports, winner } = replay(typed.ok ? typed.value.record : stored);
  const last = current.isSetByHand ? undefined : reports.at(-1);
  const recordable = recordingRefusal(visit);
  const orders = current.duties.flatMap(({ readings }) =>
    readings.flatMap(({ order }) => (order && order.kind !== 'waive' ? [{ order }] : [])),
  );
  const data = {
    unplayable: !recordable.ok && recordable.problem.message,
    phase: current.code,
    label: current.label,
    winner: winner && nameOfPower(winner),
    entries: stored.length,
    canGoBack: reports.length > 0 || current.isSetByHand,
    map: drawMap({ ...sceneOfPosition(current.position), orders }, { tappable: true }),
    choices: JSON.stringify({ kind: current.phase.kind, ...orderChoices(current.position, current.phase) }),
    isMovement: current.phase.kind === 'movement',
    duties: current.duties
      .filter(({ hasWork }) => hasWork)
      .map((duty) => shownDuty(duty, current, form, stored)),
    ...gapsIn(current),
    last: last && {
      label: last.label,
      isFresh: visit.query.has('notice') && orders.length === 0,
      pieces: piecesToMove(last).map(({ power, words }) => ({ chip: chipOf(STANDARD, power), words })),
      powers: shownResults(last),
      map: drawMap(sceneOf(last)),
    },
    position: positionFields(current),
  };
  return {
    template: 'phones/recorder',
    title: boardTitle(placed.board),
    section: OWN_PAGE.recorder,
    script: 'recorder',
    live: false,
    data,
  };
}

function gapsIn({ duties }: CurrentPhase): object {
  const doubts = duties.flatMap(({ readings }) => readings).filter(({ order }) => !order).length;
  const outstanding = duties.reduce((total, duty) => total + duty.outstanding, 0);
  const question = `Still to come: ${formatCount(outstanding, 'order')}. Not understood or illegal: ${doubts}. Adjudicate all the same?`;
  return { doubts, outstanding, question: doubts + outstanding > 0 && question };
}

function shownDuty(duty: Duty, current: CurrentPhase, form: Form, stored: GameRecord): object {
  const { power, builds, removals, unordered } = duty;
  const saved = replay(stored).current.duties.find((other) => other.power === power)?.text ?? '';
  const settling = (text: string, meaning?: string): string =>
    String(new URLSearchParams({ power, text, ...(meaning === undefined ? {} : { meaning }) }));
  const ruled = (openEntry(stored)?.rulings?.[power] ?? []).map(({ text }) => text);
  const winter = builds > 0 ? `may build ${builds}` : `must remove ${removals}`;
  return {
    power,
    field: `orders.${power}`,
    label: `${nameOfPower(power)}${current.phase.kind === 'adjustments' ? ` ${winter}` : ''}`,
    text: duty.text,
    was: form.raw('phase') === current.code ? form.raw(`was.${power}`) : saved,
    rows: Math.max(2, Math.min(duty.units.length || builds + removals, 9)),
    unordered:
      unordered.length > 0 &&
      `${formatCount(unordered.length, 'unit')} with no order: ${unordered.map(unitLabel).join(', ')}`,
    readings: duty.readings.map(({ text, verdict, order, reason, meanings, unit }) => ({
      text,
      province: unit?.province,
      verdict,
      shown: order ? orderLabel(order) : text,
      reason: verdict === 'clear' ? '' : reason,
      options: [
        ...meanings
          .filter((meaning) => verdict !== 'clear' && (!order || formatOrder(meaning) !== formatOrder(order)))
          .map((meaning) => ({ label: orderLabel(meaning), value: settling(text, formatOrder(meaning)) })),
        ...(verdict === 'repaired' && !ruled.includes(text)
          ? [{ label: 'Do not follow it', value: settling(text, '') }]
          : []),
        ...(ruled.includes(text) ? [{ label: 'Take back my ruling', value: settling(text) }] : []),
      ],
    })),
  };
}

function positionFields({ phase, position, code }: CurrentPhase): object {
  const { units, centres } = formatPosition(position);
  return {
    seasons: labelled({
      'S-M': 'Spring',
      'S-R': 'Spring retreats',
      'F-M': 'Fall',
      'F-R': 'Fall retreats',
      'W-A': 'Winter',
    }),
    season: code.replace(String(phase.year), '-'),
    year: phase.year,
    powers: POWERS.map((power) => ({
      name: nameOfPower(power),
      unitsField: `units.${power}`,
      units: units[power],
      centresField: `centres.${power}`,
      centres: centres[power],
    })),
  };
}
