// Database 3: what was announced, turned down or put to the vote, and what a draw asked of the roll.
import type { OldDatabase } from './steps.ts';
import { addColumn, runScript } from './steps.ts';

const TABLES = `
create table dropped_report (
  tournament text not null references tournament deferrable initially deferred,
  board text not null,
  source text not null check (source in ('table', 'recorder')),
  dropped_by text not null check (dropped_by in ('director', 'recorder')),
  year integer not null,
  position integer not null,
  counts text not null check (json_valid(counts)),
  ending text not null check (json_valid(ending)),
  primary key (tournament, board, source, year, dropped_by),
  foreign key (tournament, board) references board deferrable initially deferred
) strict;

create table motion (
  tournament text not null,
  board text not null,
  entry text not null check (json_valid(entry)),
  primary key (tournament, board)
) strict;
`;

export async function roomDecisions(database: OldDatabase): Promise<void> {
  await runScript(database, TABLES);
  await addColumn(database, 'tournament', 'announced', 'text not null', '[]');
  await addColumn(database, 'player', 'namesake', 'integer not null', 0);
  await addColumn(database, 'round', 'way', 'text not null', 'null');
  await addColumn(database, 'board', 'published', 'integer not null', 0);
  await addColumn(database, 'ruling', 'written', 'text not null', '[]');
  await addColumn(database, 'ruling', 'given_at', 'text not null', '');
}
