// Who owned each centre, as typed from a score sheet's grid.
import { type OldDatabase, runScript } from './steps.ts';

const TABLES = `
create table ownership (
  tournament text not null references tournament deferrable initially deferred,
  board text not null,
  year integer not null,
  owners text not null check (json_valid(owners)),
  primary key (tournament, board, year),
  foreign key (tournament, board) references board deferrable initially deferred
) strict;
`;

export function ownership(database: OldDatabase): Promise<void> {
  return runScript(database, TABLES);
}
