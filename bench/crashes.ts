import { setTimeout as sleep } from 'node:timers/promises';
import { readPragma } from '../db/database.ts';
import { openStore } from '../db/store.ts';
import { seededRandom } from '../diplomacy/random.ts';
import type { BoardResult } from '../diplomacy/result.ts';
import { findBoardNamed } from '../tournament/lookup.ts';
import { inventedEvent } from './invented-event.ts';
import { type Prepared, postCentres, prepare, Server } from './product.ts';

const BOARDS = ['5-1', '5-2', '5-3'];
const LONGEST_LIFE_MS = 120;
const YEARS = 30;

interface Survival {
  readonly acknowledged: number;
  /** Writes that were stored, though the server died before it could say so. */
  readonly unacknowledged: number;
  readonly faults: readonly string[];
}

/** Write number N rewrites a couple of hundred rows, and no two in a row share one, so half a write would show. */
function resultNumbered(write: number): BoardResult['centres'] {
  const counts = {
    austria: 1 + (write % 7),
    england: 8 - (write % 7),
    france: 5,
    germany: 5,
    italy: 5,
    russia: 5,
    turkey: 5,
  };
  const first = 1901 + (write % 5) * YEARS;
  return Object.fromEntries(Array.from({ length: YEARS }, (_, year) => [first + year, counts]));
}

/** Kills the server while three boards are being written to without pause, and looks at what is left each time. */
export async function killRepeatedly(kills: number): Promise<Survival> {
  const prepared = await prepare(inventedEvent(1));
  const random = seededRandom(kills);
  const stored = new Map(BOARDS.map((board) => [board, 0]));
  const survival = { acknowledged: 0, unacknowledged: 0, faults: [] as string[] };
  for (let kill = 1; kill <= kills; kill++) {
    const server = await Server.ofProduct(prepared);
    const write = async (board: string): Promise<boolean> => {
      const centres = resultNumbered((stored.get(board) ?? 0) + 1);
      const answer = await postCentres(server, prepared, board, centres).catch(() => null);
      if (answer?.status !== 200) return false;
      stored.set(board, (stored.get(board) ?? 0) + 1);
      survival.acknowledged++;
      return true;
    };
    for (const board of BOARDS) {
      if (!(await write(board))) survival.faults.push(`Start ${kill}: board ${board} took no write`);
    }
    const writers = BOARDS.map(async (board) => {
      while (await write(board));
    });
    await sleep(random() * LONGEST_LIFE_MS);
    await Promise.all([server.stop('SIGKILL'), ...writers]);
    const found = await inspect(prepared, stored);
    survival.unacknowledged += found.unacknowledged;
    survival.faults.push(...found.faults.map((fault) => `Kill ${kill}: ${fault}`));
  }
  return survival;
}

async function inspect(
  { folder }: Prepared,
  stored: Map<string, number>,
): Promise<{ unacknowledged: number; faults: string[] }> {
  const store = await openStore(folder);
  const tournament = await store.tournaments.read('invented');
  const faults =
    (await readPragma(store.database, 'integrity_check')) === 'ok' ? [] : ['the integrity check failed'];
  let unacknowledged = 0;
  for (const [board, last] of stored) {
    const centres = JSON.stringify(tournament && findBoardNamed(tournament, board)?.board.result.centres);
    const write = [last, last + 1].find((number) => JSON.stringify(resultNumbered(number)) === centres);
    if (write === undefined) faults.push(`board ${board} holds neither write ${last} nor the next`);
    unacknowledged += (write ?? last) - last;
    stored.set(board, write ?? last);
  }
  const logged = await store.database
    .selectFrom('change')
    .select('revision')
    .where('command', '=', 'record-result')
    .execute();
  if (logged.length !== [...stored.values()].reduce((total, writes) => total + writes))
    faults.push('the log and the results disagree');
  await store.close();
  return { unacknowledged, faults };
}
