import {
  adjudicatePhase,
  type Edit,
  goBack,
  setPosition,
  settleOrder,
} from '../../adjudicator/game/edits.ts';
import type { GameRecord } from '../../adjudicator/game/record.ts';
import { nameOfPower } from '../../adjudicator/position.ts';
import { parsePosition } from '../../adjudicator/position-text.ts';
import { writeGame } from '../../db/games.ts';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { boardTitle } from '../../tournament/board-call.ts';
import { callDirector } from '../../tournament/reports/calls.ts';
import { allOf, say } from '../../words/message.ts';
import { contestedPowers, readTextByPower, withTypedOrders } from '../forms/orders.ts';
import { type Action, command, done } from '../http/actions.ts';
import type { Form } from '../http/form.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { LinkVisit } from '../http/visit.ts';
import { recorderPage } from './recorder-page.ts';
import { recordingRefusal } from './shown.ts';

export const RECORDER_ROUTES: readonly Route[] = pageRoutes({
  path: '/r/:token',
  access: 'recorder',
  page: recorderPage,
  actions: {
    orders: editGame(takeOrders),
    call: command((tournament, _, { placed }) => callDirector(tournament, { board: placed.board.id })),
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

function editGame(edit: (record: GameRecord, form: Form) => Checked<Edit>): Action<LinkVisit> {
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

function takeOrders(stored: GameRecord, form: Form): Checked<Edit> {
  const phase = form.raw('phase');
  const contested = contestedPowers(stored, form);
  if (contested.length > 0) {
    const message = say(
      'Another phone has saved other orders for {contested}, so nothing of yours was saved. Theirs are shown under the box. Put the right orders in it, and save again.',
      { contested: allOf(contested.map(nameOfPower)) },
    );
    return refuse('orders-differ', `orders.${contested[0]}`, message);
  }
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
