// Leagues that weigh events by size, events that were run elsewhere, and people who were merged.
import { addColumn, type OldDatabase, runScript } from './steps.ts';

const LATER = 'deferrable initially deferred';

/** SQLite cannot alter a check, so the column is made again. Its values, and so the history, stay as they are. */
const THIRD_MEASURE = `
alter table series rename column measure to old_measure;
alter table series add column measure text not null default 'score' check (measure in ('score', 'place', 'size'));
update series set measure = old_measure;
alter table series drop column old_measure;
`;

const TABLES = `
create table person_merged (
  club text not null,
  former text not null,
  person text not null,
  position integer not null,
  primary key (club, former),
  foreign key (club, person) references person ${LATER}
) strict;

create table outside_event (
  club text not null,
  id text not null,
  position integer not null,
  name text not null check (name <> ''),
  date text not null,
  boards text not null check (json_valid(boards)),
  pasted text not null,
  primary key (club, id)
) strict;

create table outside_place (
  club text not null,
  event text not null,
  position integer not null,
  place integer not null check (place > 0),
  name text not null check (name <> ''),
  person text,
  primary key (club, event, position),
  foreign key (club, event) references outside_event ${LATER},
  foreign key (club, person) references person ${LATER}
) strict;

create table series_outside (
  club text not null,
  event text not null,
  series text not null,
  position integer not null,
  primary key (club, event, series),
  foreign key (club, event) references outside_event ${LATER},
  foreign key (club, series) references series ${LATER}
) strict;
`;

export async function circuits(database: OldDatabase): Promise<void> {
  await runScript(database, THIRD_MEASURE);
  await addColumn(database, 'series', 'least_events', 'integer', null);
  await addColumn(database, 'series', 'per_board', 'real not null', 10);
  await addColumn(database, 'series', 'largest_rounds', 'integer', null);
  await addColumn(database, 'series', 'most_worth', 'real', null);
  await addColumn(database, 'series', 'next_percent', 'real not null', 90);
  await addColumn(database, 'series', 'least_points', 'real not null', 0);
  await runScript(database, TABLES);
}
