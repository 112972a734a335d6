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
import {
  contestedPowers,
  ORDERS_LANGUAGE,
  readTextByPower,
  readTypedOrders,
  withTypedOrders,
} from '../forms/orders.ts';
import { action, command, type Done, done } from '../http/actions.ts';
import { field, type ValuesOf } from '../http/fields.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { LinkVisit } from '../http/visit.ts';
import { PHASE_CHOICES, recorderPage } from './recorder-page.ts';
import { boardNotation, recordingRefusal } from './shown.ts';

/** The command of a change that only the recorder can see, so no other page needs to hear of it. */
export const WRITING_ORDERS = 'write-orders';

const ORDERS = { language: ORDERS_LANGUAGE, adjudicate: field.ticked, settle: field.ifSent(field.raw) };

const POSITION = {
  season: field.choice(Object.keys(PHASE_CHOICES)),
  year: field.text,
  seen: field.raw,
  language: ORDERS_LANGUAGE,
};

export const RECORDER_ROUTES: readonly Route[] = pageRoutes({
  path: '/r/:token',
  access: 'recorder',
  page: recorderPage,
  actions: {
    orders: action(ORDERS, (visit: LinkVisit, values) =>
      editGame(
        visit,
        (record) => takeOrders(record, visit, values),
        values.adjudicate ? undefined : WRITING_ORDERS,
      ),
    ),
    call: command({}, (tournament, _, { placed }: LinkVisit) =>
      callDirector(tournament, { board: placed.board.id }),
    ),
    back: action({ phase: field.raw, entries: field.number }, (visit: LinkVisit, seen) =>
      editGame(visit, (record) => goBack(record, seen)),
    ),
    position: action(POSITION, (visit: LinkVisit, values) =>
      editGame(visit, (record) => takePosition(record, visit, values)),
    ),
  },
});

async function editGame(
  visit: LinkVisit,
  edit: (record: GameRecord) => Checked<Edit>,
  command = 'record-game',
): Promise<Checked<Done>> {
  const { services, tournament, placed } = visit;
  const recordable = recordingRefusal(visit);
  if (!recordable.ok) return recordable;
  const written = await writeGame(
    services.store,
    tournament.slug,
    placed.board.id,
    visit.nextAuthor(),
    (record) => {
      const edited = edit(record ?? []);
      if (!edited.ok) return edited;
      const summary = say('{board}: {change}', {
        board: boardTitle(placed.board),
        change: edited.value.summary,
      });
      return accept({ command, summary, value: edited.value.record }, edited.warnings);
    },
  );
  return done(written);
}

function takeOrders(
  stored: GameRecord,
  visit: LinkVisit,
  { language, adjudicate, settle }: ValuesOf<typeof ORDERS>,
): Checked<Edit> {
  const typed = readTypedOrders(visit.form, boardNotation(visit).language);
  const { phase } = typed;
  const contested = contestedPowers(stored, typed);
  if (contested.length > 0) {
    const message = say(
      'Another phone has saved other orders for {powers}, so your orders were not saved. The other orders are shown under the box. Put the right orders in the box, and save again.',
      { powers: allOf(contested.map(nameOfPower)) },
    );
    return refuse('orders-differ', `orders.${contested[0]}`, message);
  }
  const written = withTypedOrders(stored, typed);
  if (!written.ok) return written;
  if (adjudicate && language !== undefined && language !== typed.language) {
    const message = say(
      'The director has changed the language of this board’s orders. Check how each order is read now, and adjudicate again.',
    );
    return refuse('language-changed', '', message);
  }
  if (adjudicate) return adjudicatePhase(written.value.record, { phase });
  if (settle === undefined) return written;
  const ruling = new URLSearchParams(settle);
  const meaning = ruling.has('meaning') ? ruling.get('meaning') || null : undefined;
  return settleOrder(written.value.record, {
    phase,
    power: ruling.get('power') ?? '',
    text: ruling.get('text') ?? '',
    meaning,
  });
}

/** It is read in the language in which the page wrote it out. */
function takePosition(
  stored: GameRecord,
  visit: LinkVisit,
  { season, year, seen, language }: ValuesOf<typeof POSITION>,
): Checked<Edit> {
  const units = readTextByPower(visit.form, 'units');
  const centres = readTextByPower(visit.form, 'centres');
  const lists = parsePosition({ units, centres }, language ?? boardNotation(visit).language);
  return lists.ok ? setPosition(stored, { ...lists.value, phase: season.replace('-', year), seen }) : lists;
}
