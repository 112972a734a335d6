import { sql } from 'kysely';
import type { BoardId } from '../tournament/board.ts';
import type { Database } from './database.ts';

/** The commands by which counts arrive. Accepting a report is not one: the table has said nothing new. */
const ARRIVALS = ['submit-report', 'feed-counts', 'record-result', 'record-year'];

/** When counts last came from each board, among the changes since that instant. The history alone knows. */
export async function readReportTimes(
  database: Database,
  slug: string,
  since: number,
): Promise<Map<BoardId, number>> {
  const { rows } = await sql<{ board: BoardId; at: number }>`
    select edit.value ->> '$.after.board' as board, max(change.at) as at
    from change, json_each(change.edits) as edit
    where change.subject = ${slug} and change.at > ${since} and change.command in (${sql.join(ARRIVALS)})
      and edit.value ->> '$.table' in ('report', 'centre_count') and board is not null
      and not exists (select 1 from change as later where later.undoes = change.revision)
    group by board`.execute(database);
  return new Map(rows.map(({ board, at }) => [board, at]));
}
