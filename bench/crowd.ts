// Everyone in a full room but the director: the pages that they have open, and what they send.

import { setTimeout as sleep } from 'node:timers/promises';
import { boardPlayers, type PublicBoard } from '../tournament/board.ts';
import { OpenPage, timeToShow } from './open-page.ts';
import type { Prepared, Server } from './product.ts';
import { countFields, YEAR_REACHED } from './room-event.ts';

const WRITES_A_SECOND = 3;

export class Table {
  readonly board: PublicBoard;
  readonly page: OpenPage;
  readonly players: readonly OpenPage[];
  #year = YEAR_REACHED;

  private constructor(board: PublicBoard, page: OpenPage, players: readonly OpenPage[]) {
    this.board = board;
    this.page = page;
    this.players = players;
  }

  static async open(server: Server, { links }: Prepared, board: PublicBoard): Promise<Table> {
    const open = (holder: string): Promise<OpenPage> => OpenPage.at(server, links.get(holder) ?? '');
    const players = await Promise.all(boardPlayers(board).map((player) => open(`player ${player}`)));
    return new Table(board, await open(`table ${board.id}`), players);
  }

  report(): Promise<void> {
    const year = ++this.#year;
    return this.page.submit('report', { year, ...countFields('count', year) });
  }

  /** Until the last of its players sees it. */
  timeReport(): Promise<number> {
    return timeToShow(this.players, ` ${this.#year + 1}`, () => this.report());
  }
}

/** Four in ten watch the standings, and the others the front page, the round, or one board. */
export function spectatorPath(index: number, boards: number): string {
  const pages = ['/standings', '/standings', '', '/rounds/3', `/boards/3-${1 + (index % boards)}`];
  return `/t/invented${pages[index % pages.length]}`;
}

/** Saves a power's orders, and adjudicates every seventh time. */
export function recordOrders(recorder: OpenPage, turn: number): Promise<void> {
  const typed = { 'orders.france': turn % 2 ? 'A Par H\nF Bre H' : 'A Mar H' };
  return recorder.submit('orders', turn % 7 === 6 ? { ...typed, adjudicate: 'yes' } : typed);
}

/** Starts a write at a steady pace, however long the earlier ones take, for as long as `goesOn`. */
export async function writeSteadily(
  write: (turn: number) => Promise<unknown>,
  goesOn: (turn: number) => boolean,
): Promise<number> {
  const writes: Promise<unknown>[] = [];
  const start = performance.now();
  while (goesOn(writes.length)) {
    writes.push(write(writes.length));
    await sleep(start + (writes.length * 1000) / WRITES_A_SECOND - performance.now());
  }
  return (await Promise.all(writes)).length;
}
