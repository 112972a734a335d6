// What a table's report costs the server when players from other boards have their pages open.

import { Table, writeSteadily } from './crowd.ts';
import type { Figure } from './figures.ts';
import { prepare, Server } from './product.ts';
import { roomEvent } from './room-event.ts';

const BOARDS = { reporting: 3, watching: 6 };
/** The first are not timed, so that the timing begins and ends with news on its way round. */
const REPORTS = { untimed: 30, timed: 60 };

export async function* bystanders(): AsyncGenerator<Figure> {
  for (const isTrusted of [false, true]) {
    const [alone, watched] = [await costOfReport(isTrusted, false), await costOfReport(isTrusted, true)];
    yield {
      what: `A report that ${isTrusted ? 'counts at once' : 'waits'}, with ${BOARDS.watching * 7} others watching`,
      value: watched / alone,
      unit: 'times',
      atMost: 2,
      note: `${watched.toFixed(1)} ms of processor time against ${alone.toFixed(1)} ms`,
    };
  }
}

async function costOfReport(isTrusted: boolean, isWatched: boolean): Promise<number> {
  const event = roomEvent(BOARDS.reporting + BOARDS.watching, isTrusted);
  const prepared = await prepare(event);
  const server = await Server.ofProduct(prepared);
  const tables = await Promise.all(
    event.rounds[2]?.boards.map((board) => Table.open(server, prepared, board)) ?? [],
  );
  const watching = isWatched ? tables.slice(BOARDS.reporting).flatMap(({ players }) => players) : [];
  for (const page of watching) page.follow();
  const report = (count: number): Promise<number> =>
    writeSteadily(
      async (turn) => tables[turn % BOARDS.reporting]?.report(),
      (turn) => turn < count,
    );
  await report(REPORTS.untimed);
  const before = await server.processorTime();
  await report(REPORTS.timed);
  const used = (await server.processorTime()) - before;
  for (const page of watching) page.close();
  await server.stop();
  return used / REPORTS.timed;
}
