// Who would sit out or play two boards, and a player's note and fixed table.
import { addColumn, type OldDatabase, runScript } from './steps.ts';

const TABLES = `
create table offer (
  tournament text not null references tournament deferrable initially deferred,
  round integer not null,
  player text not null,
  kind text not null check (kind in ('sit-out', 'two-boards')),
  primary key (tournament, round, player, kind),
  foreign key (tournament, round) references round deferrable initially deferred,
  foreign key (tournament, player) references player deferrable initially deferred
) strict;
`;

export async function desk(database: OldDatabase): Promise<void> {
  await runScript(database, TABLES);
  await addColumn(database, 'player', 'note', 'text not null', '');
  await addColumn(database, 'player', 'table_name', 'text not null', '');
}
