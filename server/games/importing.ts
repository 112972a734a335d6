import { checkRecord } from '../../adjudicator/game/check-record.ts';
import { recordFromPhases, type SourcePhase } from '../../adjudicator/game/from-phases.ts';
import { type GameRecord, withoutOpenOrders } from '../../adjudicator/game/record.ts';
import { replay } from '../../adjudicator/game/replay.ts';
import { comparePhases, parsePhase } from '../../adjudicator/phase.ts';
import { readGame, writeGame } from '../../db/games.ts';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { NO_RESULT } from '../../diplomacy/result.ts';
import { parseBackstabbrPage } from '../../formats/games/backstabbr.ts';
import { parsePythonGame } from '../../formats/games/python-game.ts';
import { parseJson } from '../../formats/json.ts';
import { decodeText } from '../../formats/text.ts';
import { sceneOfPosition } from '../../pictures/map/map.ts';
import { boardTitle } from '../../tournament/board-call.ts';
import { staleRefusal } from '../../tournament/editing.ts';
import { versionOf } from '../../tournament/version.ts';
import { type Message, say } from '../../words/message.ts';
import { type BoardHead, boardHead, boardPage } from '../director/board-head.ts';
import { action, type Done, done } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import type { Warnings } from '../http/notices.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { type CentreChart, centreChart } from '../presenters/board.ts';
import { shownLink } from '../presenters/link.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';
import { fetchBackstabbrGame } from './backstabbr-fetch.ts';
import { boardNotation, recordingRefusal, type ShownMap, shownMap } from './shown.ts';

export interface BoardGameData extends BoardHead, Warnings {
  readonly unplayable: Message | null;
  readonly recorder: string;
  readonly version: string;
  readonly isRecorded: boolean;
  readonly fault: Message | null;
  /** A game that was read and is not yet stored, as JSON. */
  readonly record: string | null;
  readonly game: {
    readonly label: Message;
    readonly phases: number;
    readonly map: ShownMap;
    readonly chart: CentreChart;
  } | null;
}

const BOARD_GAME = template<BoardGameData>('director/game');

const MOST_MEGABYTES = 16;

export const GAME_IMPORT_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/boards/:board/game',
  access: 'director',
  page,
  actions: {
    store: action({ record: field.raw, version: field.raw }, (visit, { record, version }) => {
      const json = parseJson(record);
      const summary = say('{board}: imported the recorded game', { board: boardTitle(visit.placed.board) });
      return replaceGame(visit, json.ok ? checkRecord(json.value) : json, version, summary);
    }),
    erase: action({ version: field.raw }, (visit, { version }) =>
      replaceGame(
        visit,
        accept([]),
        version,
        say('{board}: erased the recorded game', { board: boardTitle(visit.placed.board) }),
      ),
    ),
  },
});

async function replaceGame(
  visit: DirectorVisit,
  record: Checked<GameRecord>,
  version: string,
  summary: Message,
): Promise<Checked<Done>> {
  const { services, tournament, placed } = visit;
  if (!record.ok) return record;
  const recordable = recordingRefusal(visit);
  if (!recordable.ok && record.value.length > 0) return recordable;
  const written = await writeGame(
    services.store,
    tournament.slug,
    placed.board.id,
    visit.nextAuthor(),
    (stored) => {
      if (version !== versionOf(withoutOpenOrders(stored ?? [])))
        return staleRefusal(say('this board’s recorded game'));
      return accept({
        command: 'replace-game',
        summary,
        value: record.value,
      });
    },
  );
  return done(written);
}

async function phasesFrom({
  form,
  uploads: [upload],
  services,
}: DirectorVisit): Promise<Checked<SourcePhase[]>> {
  if (!upload?.bytes.length) {
    const sent = form.read({ address: field.text });
    if (!sent.ok) return sent;
    return sent.value.address
      ? fetchBackstabbrGame(sent.value.address, services.backstabbr)
      : refuse('no-file', 'file', say('Choose a file, or give an address.'));
  }
  if (upload.bytes.length > MOST_MEGABYTES * 2 ** 20)
    return refuse(
      'too-big',
      'file',
      say('This file is larger than {most} MB, so it is not a game. Choose another file.', {
        most: MOST_MEGABYTES,
      }),
    );
  const { text } = decodeText(upload.bytes);
  return text.trimStart().startsWith('{') ? parsePythonGame(text) : parseBackstabbrPage(text);
}

/** A saved page holds one season, which carries on from the seasons that are here already. */
function continued(stored: GameRecord, read: Checked<GameRecord>): Checked<GameRecord> {
  const first = read.ok ? read.value[0] : undefined;
  const start = first?.type === 'position' ? parsePhase(first.phase) : null;
  if (!read.ok || !start || comparePhases(start, replay(stored).current.phase) < 0) return read;
  const joined = checkRecord([...stored, ...read.value]);
  return joined.ok ? accept(joined.value, read.warnings) : read;
}

async function page(visit: DirectorVisit): Promise<Page> {
  const { services, tournament, placed, form } = visit;
  const stored = withoutOpenOrders(await readGame(services.store, tournament.slug, placed.board.id));
  const phases = form.raw('_form') === 'read' ? await phasesFrom(visit) : null;
  const read = phases?.ok ? continued(stored, recordFromPhases(phases.value)) : phases;
  const { current, reports, counts } = replay(read?.ok ? read.value : stored);
  const recordable = recordingRefusal(visit);
  return boardPage(
    visit,
    BOARD_GAME({
      ...boardHead(visit, 'game'),
      unplayable: recordable.ok ? null : recordable.problem.message,
      recorder: (await shownLink(visit, 'recorder', placed.board.id)).href,
      version: versionOf(stored),
      isRecorded: stored.length > 0,
      fault: read && !read.ok ? read.problem.message : null,
      warnings: read?.ok ? read.warnings.map(({ message }) => message) : [],
      record: read?.ok ? JSON.stringify(read.value) : null,
      game:
        read?.ok || stored.length > 0
          ? {
              label: current.label,
              phases: reports.length,
              map: shownMap(visit, sceneOfPosition(current.position), boardNotation(visit)),
              chart: centreChart(tournament, { ...placed.board, result: { ...NO_RESULT, centres: counts } }),
            }
          : null,
    }),
  );
}
