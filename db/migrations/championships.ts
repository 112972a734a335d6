// Rounds that always count, the cut, the final's own rules, and votes by name.
import { addColumn, type OldDatabase, rewriteRows, runScript } from './steps.ts';

const TABLES = `
create table cut_player (
  tournament text not null references tournament deferrable initially deferred,
  player text not null,
  primary key (tournament, player),
  foreign key (tournament, player) references player deferrable initially deferred
) strict;
`;

export async function championships(database: OldDatabase): Promise<void> {
  await runScript(database, TABLES);
  await addColumn(database, 'player', 'declines_cut', 'integer not null', 0);
  await addColumn(database, 'round', 'always_counts', 'integer not null', 0);
  await addColumn(database, 'board', 'last_year', 'integer', null);
  await addColumn(database, 'vote', 'ballots', 'text', null);
  await addColumn(database, 'top_board', 'ties', 'text', null);
  await rewriteRows(database, 'rule', (row) => {
    const rule = row.name === 'topBoard' && JSON.parse(String(row.value));
    return [
      rule
        ? { ...row, value: JSON.stringify({ ...rule, ties: null, qualifyBy: null, lastYear: null }) }
        : row,
    ];
  });
}
