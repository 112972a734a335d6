import type { GameRecord } from '../adjudicator/game/record.ts';
import { countsByYear } from '../adjudicator/game/replay.ts';
import { accept, type Checked, refuse } from '../diplomacy/problem.ts';
import type { BoardId } from '../tournament/board.ts';
import { LOCKED } from '../tournament/locking.ts';
import { findBoard } from '../tournament/lookup.ts';
import { feedCounts } from '../tournament/reports/feed.ts';
import { versionOf } from '../tournament/version.ts';
import { say } from '../words/message.ts';
import type { Database } from './database.ts';
import { journalSubject, parseSubject } from './journal.ts';
import type { Decide, Receipt } from './ledger.ts';
import type { Author } from './log.ts';
import type { Store } from './store.ts';
import { running } from './tournaments.ts';

export async function readGame(store: Store, slug: string, board: BoardId): Promise<GameRecord> {
  return (await store.games.read(journalSubject(slug, 'games', board))) ?? [];
}

export async function recordedBoards(database: Database, slug: string): Promise<BoardId[]> {
  const rows = await database
    .selectFrom('journal')
    .select('subject')
    .where('subject', 'like', `${journalSubject(slug, 'games')}/%`)
    .where('position', '=', 0)
    .execute();
  return rows.map(({ subject }) => parseSubject(subject).board);
}

export async function readGames(store: Store, slug: string): Promise<Map<BoardId, GameRecord>> {
  const boards = await recordedBoards(store.database, slug);
  return new Map(
    await Promise.all(boards.map(async (board) => [board, await readGame(store, slug, board)] as const)),
  );
}

/** Changes a recorded game and, in the same transaction, passes on or withdraws the counts that follow from it. */
export function writeGame(
  store: Store,
  slug: string,
  board: BoardId,
  author: Author,
  decide: Decide<GameRecord>,
): Promise<Checked<Receipt>> {
  const { ledger } = store.tournaments;
  return store.queue.transact(async (transaction) => {
    const tournament = await ledger.readIn(transaction, slug);
    if (!tournament || !findBoard(tournament, board))
      return refuse('unknown-board', '', say('This board has been removed. Ask the director.'));
    if (tournament.locked) return LOCKED;
    const feed = { board, before: {}, after: {} };
    const written = await store.games.writeIn(
      transaction,
      journalSubject(slug, 'games', board),
      author,
      async (record) => {
        const step = await decide(record, transaction);
        if (step.ok)
          Object.assign(feed, { before: countsByYear(record ?? []), after: countsByYear(step.value.value) });
        return step;
      },
    );
    if (!written.ok || versionOf(feed.before) === versionOf(feed.after)) return written;
    const fed = await ledger.writeIn(
      transaction,
      slug,
      { actor: author.actor },
      running((current) => feedCounts(current, feed)),
    );
    return fed.ok ? accept(written.value, [...written.warnings, ...fed.warnings]) : fed;
  });
}
