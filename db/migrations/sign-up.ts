// The event's page, sign-up, fees, announcements, and what is sent by mail and to Discord.
import { addColumn, type OldDatabase, runScript } from './steps.ts';

const TABLES = `
create table question (
  tournament text not null references tournament deferrable initially deferred,
  id text not null,
  position integer not null,
  text text not null,
  choices text not null,
  required integer not null,
  primary key (tournament, id)
) strict;

create table bulletin (
  tournament text not null references tournament deferrable initially deferred,
  id text not null,
  position integer not null,
  text text not null,
  board text,
  player text,
  primary key (tournament, id)
) strict;

create table erasure (
  tournament text not null references tournament deferrable initially deferred,
  id text not null,
  position integer not null,
  what text not null check (what in ('details', 'name')),
  player text,
  primary key (tournament, id)
) strict;

create table mailing (tournament text primary key, entry text not null) strict;

create table mail_stop (
  tournament text not null,
  address text not null,
  stopped integer not null,
  at integer not null,
  primary key (tournament, address)
) strict;

create table outbox (
  id integer primary key autoincrement,
  tournament text not null,
  channel text not null check (channel in ('mail', 'discord')),
  key text not null,
  player text,
  outgoing text not null,
  state text not null check (state in ('waiting', 'sent', 'failed', 'dropped')),
  at integer not null,
  due_at integer not null,
  tries integer not null,
  reason text,
  gist text,
  parts_sent integer not null
) strict;

create index outbox_by_key on outbox (tournament, key);
create index outbox_by_state on outbox (state, due_at);
`;

const COLUMNS: readonly (readonly [string, string, string, string | number | null])[] = [
  ['tournament', 'about', 'text not null', ''],
  ['tournament', 'contact', 'text not null', ''],
  ['tournament', 'time_zone', 'text', null],
  ['tournament', 'sign_up', 'text not null', '{"offered":false,"opensAt":"","closesAt":"","places":null}'],
  ['tournament', 'fees', 'text not null', '{"currency":"","amounts":[],"payAt":""}'],
  ['player', 'plans', 'text not null', 'null'],
  ['player', 'answers', 'text not null', '{}'],
  ['player', 'fee', 'text not null', ''],
  ['player', 'amount_paid', 'real', null],
  ['player', 'paid_by', 'text not null', ''],
  ['player', 'language', 'text', null],
  ['player', 'queued', 'integer', null],
  ['player', 'link_shown', 'integer not null', 0],
  ['player', 'claimed', 'integer not null', 0],
];

export async function signUps(database: OldDatabase): Promise<void> {
  await runScript(database, TABLES);
  for (const [table, column, definition, value] of COLUMNS)
    await addColumn(database, table, column, definition, value);
}
