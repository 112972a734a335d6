// Keys are checked at commit, so that a change may delete and insert its rows in any order.
const LATER = 'deferrable initially deferred';
const IN_TOURNAMENT = `tournament text not null references tournament ${LATER}`;

function refers(column: string, table: string): string {
  return `foreign key (tournament, ${column}) references ${table} ${LATER}`;
}

function flag(column: string): string {
  return `${column} integer not null check (${column} in (0, 1))`;
}

/** A table of things with an id and an order. */
function list(table: string, columns: string, ...constraints: string[]): string {
  const parts = [
    IN_TOURNAMENT,
    'id text not null',
    'position integer not null',
    columns,
    'primary key (tournament, id)',
  ];
  return `create table ${table} (${[...parts, ...constraints].join(', ')}) strict;`;
}

/** A table of the players who belong to each row of another. */
function members(table: string, owner: string): string {
  return `create table ${table} (
    ${IN_TOURNAMENT},
    ${owner} text not null,
    player text not null,
    position integer not null,
    primary key (tournament, ${owner}, player),
    ${refers(owner, owner)},
    ${refers('player', 'player')}
  ) strict;`;
}

const TOURNAMENT_FACTS = `
create table tournament (
  tournament text not null primary key,
  name text not null,
  venue text not null,
  variant text not null,
  revealed integer not null,
  ${flag('locked')}
) strict;

create table rule (
  ${IN_TOURNAMENT},
  name text not null,
  value text not null check (json_valid(value)),
  primary key (tournament, name)
) strict;

create table player (
  ${IN_TOURNAMENT},
  id text not null,
  position integer not null,
  name text not null check (name <> ''),
  email text not null,
  club text not null,
  wdr_id text not null,
  status text not null check (status in ('pending', 'registered', 'withdrawn')),
  ${flag('paid')},
  ${flag('unranked')},
  ${flag('newcomer')},
  ${flag('recorder')},
  ${flag('declines_top_board')},
  preferences text not null check (json_valid(preferences)),
  handicap real not null,
  person text,
  primary key (tournament, id)
) strict;

create table apart (
  ${IN_TOURNAMENT},
  first text not null,
  second text not null check (second <> first),
  position integer not null,
  primary key (tournament, first, second),
  ${refers('first', 'player')},
  ${refers('second', 'player')}
) strict;

create table round (
  ${IN_TOURNAMENT},
  number integer not null check (number > 0),
  state text not null check (state in ('planned', 'roll-call', 'draft', 'released', 'finished')),
  starts_at text not null,
  scoring text,
  multiplier real not null,
  ${flag('team_round')},
  last_year integer,
  seed integer,
  draw text not null check (json_valid(draw)),
  primary key (tournament, number)
) strict;

create table attendance (
  ${IN_TOURNAMENT},
  round integer not null,
  player text not null,
  answer text not null check (answer in ('playing', 'standby', 'two-boards', 'sitting-out')),
  primary key (tournament, player, round),
  ${refers('round', 'round')},
  ${refers('player', 'player')}
) strict;

create table board (
  ${IN_TOURNAMENT},
  id text not null,
  round integer not null,
  position integer not null,
  name text not null check (name <> ''),
  table_name text not null,
  variant text not null,
  scoring text,
  multiplier real not null,
  ${flag('counts')},
  ending text check (ending is null or json_valid(ending)),
  ${flag('time_called')},
  ${flag('calls_director')},
  primary key (tournament, id),
  unique (tournament, name),
  ${refers('round', 'round')}
) strict;

create table top_board (
  ${IN_TOURNAMENT},
  board text not null,
  decides integer not null check (decides > 0),
  method text not null,
  seeds text not null check (json_valid(seeds)),
  pick_order text not null check (json_valid(pick_order)),
  primary key (tournament, board),
  ${refers('board', 'board')}
) strict;

create table seat (
  ${IN_TOURNAMENT},
  board text not null,
  seat integer not null,
  power text,
  player text,
  ${flag('pinned')},
  override_score real,
  override_reason text check ((override_reason is null) = (override_score is null)),
  paired_with text,
  primary key (tournament, board, seat),
  unique (tournament, board, power),
  unique (tournament, player, board),
  ${refers('board', 'board')},
  ${refers('player', 'player')}
) strict;

create table replacement (
  ${IN_TOURNAMENT},
  board text not null,
  seat integer not null,
  turn integer not null,
  player text not null,
  year integer not null,
  credit text not null check (credit in ('starter', 'finisher', 'neither', 'split')),
  primary key (tournament, board, seat, turn),
  ${refers('board, seat', 'seat')},
  ${refers('player', 'player')}
) strict;

create table centre_count (
  ${IN_TOURNAMENT},
  board text not null,
  year integer not null,
  power text not null,
  centres integer not null check (centres >= 0),
  primary key (tournament, board, year, power),
  ${refers('board', 'board')}
) strict, without rowid;

create table fed_year (
  ${IN_TOURNAMENT},
  board text not null,
  year integer not null,
  replaced text not null check (json_valid(replaced)),
  primary key (tournament, board, year),
  ${refers('board', 'board')}
) strict;

create table elimination (
  ${IN_TOURNAMENT},
  board text not null,
  power text not null,
  year integer not null,
  primary key (tournament, board, power),
  ${refers('board', 'board')}
) strict;

create table vote (
  ${IN_TOURNAMENT},
  board text not null,
  position integer not null,
  year integer not null,
  proposal text not null check (json_valid(proposal)),
  ${flag('passed')},
  vetoes integer,
  primary key (tournament, board, position),
  ${refers('board', 'board')}
) strict;

create table swap (
  ${IN_TOURNAMENT},
  board text not null,
  position integer not null,
  year integer not null,
  first text not null,
  second text not null,
  primary key (tournament, board, position),
  ${refers('board', 'board')}
) strict;

create table report (
  ${IN_TOURNAMENT},
  board text not null,
  source text not null check (source in ('table', 'recorder')),
  year integer not null,
  position integer not null,
  counts text not null check (json_valid(counts)),
  ending text not null check (json_valid(ending)),
  primary key (tournament, board, source, year),
  ${refers('board', 'board')}
) strict;

${list('own_system', 'name text not null, formula text not null')}
${list('own_variant', 'definition text not null check (json_valid(definition))')}
${list('ruling', 'occasion text not null, outcome text not null check (json_valid(outcome)), remark text not null')}
${list('adjustment', 'player text not null, points real not null, reason text not null', refers('player', 'player'))}
${list('award', `name text not null, power text, ${flag('voting')}`)}
${members('award_winner', 'award')}
${list('team', 'name text not null')}
${members('team_member', 'team')}
`;

const CLUB_FACTS = `
create table person (
  club text not null,
  id text not null,
  position integer not null,
  name text not null check (name <> ''),
  wdr_id text not null,
  primary key (club, id)
) strict;

create table person_apart (
  club text not null,
  first text not null,
  second text not null check (second <> first),
  position integer not null,
  primary key (club, first, second),
  foreign key (club, first) references person ${LATER},
  foreign key (club, second) references person ${LATER}
) strict;

create table series (
  club text not null,
  id text not null,
  position integer not null,
  name text not null check (name <> ''),
  measure text not null check (measure in ('score', 'place')),
  best integer,
  place_points text not null check (json_valid(place_points)),
  primary key (club, id)
) strict;

create table series_event (
  club text not null,
  series text not null,
  slug text not null,
  position integer not null,
  primary key (club, series, slug),
  foreign key (club, series) references series ${LATER}
) strict;
`;

const HOUSEKEEPING = `
create table change (
  revision integer primary key autoincrement,
  subject text not null,
  at integer not null,
  actor text not null,
  command text not null,
  summary text not null,
  submission text unique,
  undoes integer references change ${LATER},
  edits text not null
) strict;
create index change_by_subject on change (subject, revision);
create index change_by_undone on change (undoes);

create table journal (
  subject text not null,
  place integer not null,
  entry text not null check (json_valid(entry)),
  primary key (subject, place)
) strict;

create table link (
  ${IN_TOURNAMENT},
  kind text not null check (kind in ('player', 'table', 'recorder')),
  holder text not null,
  token text not null unique,
  code text not null unique,
  primary key (tournament, kind, holder)
) strict;

create table api_token (
  ${IN_TOURNAMENT},
  name text not null,
  token_hash text not null,
  primary key (tournament, name)
) strict;

create table award_voter (
  ${IN_TOURNAMENT},
  award text not null,
  voter text not null,
  primary key (tournament, award, voter)
) strict, without rowid;

create table award_tally (
  ${IN_TOURNAMENT},
  award text not null,
  nominee text not null,
  votes integer not null,
  primary key (tournament, award, nominee)
) strict, without rowid;

create table setting (
  name text not null primary key,
  value text not null
) strict;

create table sign_in (
  token_hash text not null primary key,
  name text not null,
  assists text references tournament ${LATER},
  expires_at integer not null
) strict;
`;

export const FIRST_SCHEMA: string = TOURNAMENT_FACTS + CLUB_FACTS + HOUSEKEEPING;
