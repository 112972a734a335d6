import { z } from 'zod';
import { checkRecord } from '../../adjudicator/game/check-record.ts';
import { isSameEntry } from '../../adjudicator/game/open-orders.ts';
import { type GameRecord, openEntry, withoutOpenOrders } from '../../adjudicator/game/record.ts';
import { replay } from '../../adjudicator/game/replay.ts';
import { readGame, writeGame } from '../../db/games.ts';
import type { Receipt } from '../../db/ledger.ts';
import { type Accepted, accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { describeResult, endingOf, NO_RESULT } from '../../diplomacy/result.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import type { SavedGame } from '../../formats/games/saved-game.ts';
import type { GivenFile } from '../../formats/given-file.ts';
import { conform, parseJson } from '../../formats/json.ts';
import { endingSchema } from '../../formats/result-json.ts';
import { sceneOfPosition } from '../../pictures/map/map.ts';
import { boardTitle } from '../../tournament/board-call.ts';
import { staleRefusal } from '../../tournament/editing.ts';
import { submitReport } from '../../tournament/reports/submit.ts';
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
import { endingLeftOut, endingReport, isNews } from './imported-ending.ts';
import { boardNotation, recordingRefusal, type ShownMap, shownMap } from './shown.ts';

export interface BoardGameData extends BoardHead, Warnings {
  readonly unplayable: Message | null;
  readonly recorder: string;
  readonly version: string;
  readonly isRecorded: boolean;
  readonly fault: Message | null;
  /** What was read adds nothing to what is stored. */
  readonly isKnown: boolean;
  /** A game that was read and is not yet stored. */
  readonly unstored: {
    /** As JSON. */
    readonly game: string;
    readonly ending: Message | null;
    /** It changes phases that are stored, and does not only add to them. */
    readonly replaces: boolean;
  } | null;
  readonly game: {
    readonly label: Message;
    readonly phases: number;
    readonly map: ShownMap;
    readonly chart: CentreChart;
  } | null;
}

const BOARD_GAME = template<BoardGameData>('director/game');

const MOST_MEGABYTES = 16;

const sentGameSchema = z.object({ record: z.unknown(), ending: endingSchema.nullable() });

export const GAME_IMPORT_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/boards/:board/game',
  access: 'director',
  page,
  actions: {
    store: action({ game: field.raw, version: field.raw }, (visit, { game, version }) => {
      const sent = parseSentGame(game);
      return sent.ok ? storeGame(visit, sent.value, version) : sent;
    }),
    erase: action({ version: field.raw }, async (visit, { version }) => {
      const summary = say('{board}: erased the recorded game', { board: boardTitle(visit.placed.board) });
      return done(await replaceGame(visit, () => [], version, summary));
    }),
  },
});

function parseSentGame(text: string): Checked<SavedGame> {
  const json = parseJson(text);
  const sent = json.ok ? conform(sentGameSchema, json.value) : json;
  if (!sent.ok) return sent;
  const record = checkRecord(sent.value.record);
  return record.ok ? accept({ record: record.value, ending: sent.value.ending }) : record;
}

/** The orders and counts are kept even if the event's rules refuse the ending. */
async function storeGame(visit: DirectorVisit, game: SavedGame, version: string): Promise<Checked<Done>> {
  const recordable = recordingRefusal(visit);
  if (!recordable.ok) return recordable;
  const { board } = visit.placed;
  const summary = say('{board}: imported the recorded game', { board: boardTitle(board) });
  const written = await replaceGame(
    visit,
    (stored) => (isSameEntry(game.record, withoutOpenOrders(stored)) ? stored : game.record),
    version,
    summary,
  );
  const report = endingReport(board.id, game);
  if (!written.ok || !report) return done(written);
  const ended = await visit.run((tournament) => submitReport(tournament, report));
  if (!ended.ok) return done(accept(written.value, [...written.warnings, endingLeftOut(ended.problem)]));
  return done(written.value.revision === null ? ended : written);
}

function replaceGame(
  visit: DirectorVisit,
  replace: (stored: GameRecord) => GameRecord,
  version: string,
  summary: Message,
): Promise<Checked<Receipt>> {
  const { services, tournament, placed } = visit;
  return writeGame(services.store, tournament.slug, placed.board.id, visit.nextAuthor(), (stored) =>
    version === versionOf(withoutOpenOrders(stored ?? []))
      ? accept({ command: 'replace-game', summary, value: replace(stored ?? []) })
      : staleRefusal(say('this board’s recorded game')),
  );
}

async function filesFrom({ form, uploads, services }: DirectorVisit): Promise<Checked<readonly GivenFile[]>> {
  const size = uploads.reduce((sum, { bytes }) => sum + bytes.length, 0);
  if (size > MOST_MEGABYTES * 2 ** 20)
    return refuse(
      'too-big',
      'file',
      say(
        'That is more than {most} MB, which is too much for one game. Choose fewer files, or another file.',
        {
          most: MOST_MEGABYTES,
        },
      ),
    );
  if (size > 0) return accept(uploads);
  const sent = form.read({ address: field.text });
  if (!sent.ok) return sent;
  return sent.value.address
    ? fetchBackstabbrGame(sent.value.address, services.backstabbr)
    : refuse('no-file', 'file', say('Choose a file, or give an address.'));
}

async function readGiven(visit: DirectorVisit, stored: GameRecord): Promise<Checked<SavedGame>> {
  const files = await filesFrom(visit);
  return files.ok ? visit.services.slowWork.run('readGame', { files: files.value, stored }) : files;
}

/** What storing the game would do to the board, whose record may end in orders that are being written. */
function review(
  { tournament, placed }: DirectorVisit,
  whole: GameRecord,
  { value: game, warnings }: Accepted<SavedGame>,
): Pick<BoardGameData, 'isKnown' | 'unstored' | 'warnings'> {
  const stored = withoutOpenOrders(whole);
  const isSame = isSameEntry(game.record, stored);
  const news = isNews(tournament, endingReport(placed.board.id, game));
  const messages = [...warnings, ...news.warnings].map(({ message }) => message);
  if (isSame && !news.value) return { isKnown: true, unstored: null, warnings: messages };
  if (!isSame && openEntry(whole))
    messages.push(
      say('The recorder has begun the orders for {phase}. They will be dropped.', {
        phase: replay(stored).current.label,
      }),
    );
  const result = { ...NO_RESULT, centres: replay(game.record).counts, ending: game.ending };
  const unstored = {
    game: JSON.stringify(game),
    ending: endingOf(result, STANDARD) && describeResult(result, STANDARD),
    replaces: warnings.some(({ code }) => code === 'game-replaced'),
  };
  return { isKnown: false, unstored, warnings: messages };
}

async function page(visit: DirectorVisit): Promise<Page> {
  const { services, tournament, placed, form } = visit;
  const whole = await readGame(services.store, tournament.slug, placed.board.id);
  const stored = withoutOpenOrders(whole);
  const read = form.raw('_form') === 'read' ? await readGiven(visit, stored) : null;
  const { current, reports, counts } = replay(read?.ok ? read.value.record : stored);
  const recordable = recordingRefusal(visit);
  return boardPage(
    visit,
    BOARD_GAME({
      ...boardHead(visit, 'game'),
      ...(read?.ok ? review(visit, whole, read) : { isKnown: false, unstored: null, warnings: [] }),
      unplayable: recordable.ok ? null : recordable.problem.message,
      recorder: (await shownLink(visit, 'recorder', placed.board.id)).href,
      version: versionOf(stored),
      isRecorded: stored.length > 0,
      fault: read && !read.ok ? read.problem.message : null,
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
