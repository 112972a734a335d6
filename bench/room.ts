// A championship's room: everyone has a page open, and the director works among them.

import { setTimeout as sleep } from 'node:timers/promises';
import type { PublicBoard } from '../tournament/board.ts';
import { recordOrders, spectatorPath, Table, writeSteadily } from './crowd.ts';
import { type Figure, median, milliseconds } from './figures.ts';
import { OpenPage, timeToShow } from './open-page.ts';
import { asDirector, type Prepared, prepare, Server } from './product.ts';
import { countFields, roomEvent } from './room-event.ts';

const BOARDS = 29;
const PROJECTORS = 2;
const SPECTATORS = 500;
const SAVES = { untimed: 20, timed: 31, apartMs: 870 };
const PROCESSOR_TIMED_MS = 30_000;
const TRIES = 3;
const DESK = '/director/t/invented';

interface Room {
  readonly tables: readonly Table[];
  readonly players: readonly OpenPage[];
  readonly everyone: readonly OpenPage[];
  readonly recorder: OpenPage;
}

type Desk = (path: string) => Promise<OpenPage>;

export async function* room(): AsyncGenerator<Figure> {
  // Reports count at once, so that each one moves the standings on every page.
  const event = roomEvent(BOARDS, true);
  const prepared = await prepare(event);
  const server = await Server.ofProduct(prepared);
  const desk: Desk = (path) => OpenPage.at(server, `${DESK}/${path}`, asDirector(server, prepared));
  const result = await desk(`boards/b3-${BOARDS}`);
  await timeSaves(result, SAVES.untimed, 0);
  const empty = await timeSaves(result, SAVES.timed, SAVES.apartMs);

  const opened = await openRoom(server, prepared, event.rounds[2]?.boards ?? []);
  const reportsShown: number[] = [];
  let recording = Promise.resolve();
  let isOpen = true;
  let isAtRollCall = true;
  const writing = writeSteadily(
    async (turn) => {
      const own = Math.floor(turn / 3);
      if (turn % 3 === 0) reportsShown.push((await opened.tables[own % 20]?.timeReport()) ?? 0);
      else if (turn % 3 === 1 && isAtRollCall)
        await opened.players[own]?.submit('check-in', { answer: 'playing' });
      else {
        // One phone sends one form at a time.
        recording = recording.then(() => recordOrders(opened.recorder, turn));
        await recording;
      }
    },
    () => isOpen,
  );
  const full = await timeSaves(result, SAVES.timed, SAVES.apartMs);
  const [began, used] = [performance.now(), await server.processorTime()];
  await sleep(PROCESSOR_TIMED_MS);
  const share = ((await server.processorTime()) - used) / (performance.now() - began);
  for (const step of ['save', 'next page'] as const) {
    const note = `${full[step].toFixed(1)} ms against ${empty[step].toFixed(1)} ms`;
    const what = `Full room against empty: the director’s ${step}`;
    yield { what, value: full[step] / empty[step], unit: 'times', atMost: 3, note };
  }
  yield { what: 'Full room: processor time', value: 100 * share, unit: '% of a core', atMost: 33 };

  yield slowest('your own board’s report', reportsShown, 1000);
  yield* timeNews(opened, desk);
  isAtRollCall = false;
  yield slowest('a released round', [await timeRelease(opened, desk)], 2000);
  yield { what: 'Full room: memory', value: server.memory(), unit: 'MB', atMost: 200 };
  isOpen = false;
  await writing;
  for (const page of [...opened.everyone, opened.recorder]) page.close();
  await server.stop();
}

async function openRoom(server: Server, prepared: Prepared, boards: readonly PublicBoard[]): Promise<Room> {
  const tables: Table[] = [];
  for (const board of boards) tables.push(await Table.open(server, prepared, board));
  const players = tables.flatMap((table) => table.players);
  const everyone = [...players, ...tables.map(({ page }) => page)];
  const paths = [
    ...Array<string>(PROJECTORS).fill('/t/invented/screens/main'),
    ...Array.from({ length: SPECTATORS }, (_, index) => spectatorPath(index, BOARDS)),
  ];
  for (const path of paths) everyone.push(await OpenPage.at(server, path));
  const recorder = await OpenPage.at(server, prepared.links.get(`recorder b3-${BOARDS - 1}`) ?? '');
  for (const page of [...everyone, recorder]) page.follow();
  // A real room does not open every stream in one instant.
  await sleep(2000);
  return { tables, players, everyone, recorder };
}

let saves = 0;

/** The medians, of correcting a board's counts and of the page that follows. */
async function timeSaves(
  result: OpenPage,
  count: number,
  apartMs: number,
): Promise<Record<'save' | 'next page', number>> {
  const times = { save: [0], next: [0] };
  for (let turn = 0; turn < count; turn++) {
    const start = performance.now();
    const goOn = await result.send('result', countFields('count.0', saves++));
    times.save[turn] = performance.now() - start;
    times.next[turn] = await milliseconds(goOn);
    await result.reload();
    await sleep(apartMs);
  }
  return { save: median(times.save), 'next page': median(times.next) };
}

async function* timeNews({ tables, everyone }: Room, desk: Desk): AsyncGenerator<Figure> {
  const times: Record<'seat' | 'vote' | 'other', number[]> = { seat: [], vote: [], other: [] };
  for (const [turn, { board, page, players }] of tables.slice(20, 20 + TRIES).entries()) {
    const [settings, event] = [await desk(`boards/${board.id}/settings`), await desk('event')];
    const [table, name] = [`Annexe ${turn}`, `Invented Championship ${turn}`];
    times.seat.push(await timeToShow(players, table, () => settings.submit('edit', { table })));
    times.vote.push(await timeToShow(players, 'In favour', () => page.submit('propose')));
    times.other.push(await timeToShow(everyone, name, () => event.submit('details', { name })));
  }
  yield slowest('your own seat', times.seat, 1000);
  yield slowest('your own vote', times.vote, 1000);
  yield slowest('anything else', times.other, 10_000);
}

async function timeRelease({ players }: Room, desk: Desk): Promise<number> {
  await (await desk('rounds/4/roll-call')).submit('roll-call', { everyone: 'yes' });
  const roll = await desk('rounds/4/roll-call');
  await roll.submit('roll-call', { way: /name="way" value="([^"]*)"/.exec(roll.html)?.[1] ?? '' });
  const draft = await desk('rounds/4');
  return timeToShow(players, '/boards/4-', () => draft.submit('release'));
}

function slowest(what: string, times: readonly number[], atMost: number): Figure {
  const note = `slowest of ${times.length}, with a median of ${Math.round(median(times))} ms`;
  return { what: `Full room: time to show ${what}`, value: Math.max(...times), unit: 'ms', atMost, note };
}
