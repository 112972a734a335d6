// Database 6: who holds a tournament that a laptop shares with a web home.
import { type OldDatabase, runScript } from './steps.ts';

const TABLES = `
create table pairing (
  tournament text not null primary key,
  entry text not null check (json_valid(entry))
) strict;

create table offered_copy (
  tournament text not null primary key,
  parts text not null check (json_valid(parts))
) strict;

create table pairing_code (
  code_hash text not null primary key,
  tournament text,
  expires_at integer not null
) strict;
`;

export function webHome(database: OldDatabase): Promise<void> {
  return runScript(database, TABLES);
}
