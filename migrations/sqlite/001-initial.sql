-- Discord's IDs are text, since they pass 2^53. Instants are milliseconds and days are dates, both counted from 1970.

create table secrets (
  name text primary key,
  value text not null
) strict, without rowid;

-- The interactions already acted on. The time leads the key, so old rows go in one sweep.
create table receipts (
  sent_at integer not null,
  interaction_id text not null,
  primary key (sent_at, interaction_id)
) strict, without rowid;

-- A server, or a direct conversation, which has an owner and no shard.
create table servers (
  id text primary key,
  owner_id text,
  shard_key integer,
  removed_at integer,
  day integer not null,
  day_starts_at integer not null,
  day_ends_at integer not null,
  day_zone text not null,
  excused_days text not null,
  time_zone text,
  dictionary integer,
  style text not null,
  cooldown integer not null,
  run integer not null,
  best integer not null,
  last_won_day integer
) strict, without rowid;
create index servers_by_owner on servers (owner_id) where owner_id is not null;
create index servers_by_removal on servers (removed_at) where removed_at is not null;

-- Kept apart from the members' days, so that deleting a member leaves the server's streak whole.
create table server_wins (
  server_id text not null references servers on delete cascade,
  day integer not null,
  primary key (server_id, day)
) strict, without rowid;

-- A place is a channel's ID, or @ and a member's ID for their solo games.
create table games (
  id text primary key,
  server_id text not null references servers on delete cascade,
  place text not null,
  kind text not null,
  rules text not null,
  dictionary integer not null,
  word text not null,
  clue text,
  starter_id text,
  status text not null,
  day integer,
  expires_at integer,
  opened_at integer not null,
  ended_at integer,
  shared integer not null
) strict, without rowid;
create index games_by_place on games (server_id, place, ended_at);
create index games_by_day on games (server_id, day) where day is not null;
create index games_by_starter on games (starter_id);

create table guesses (
  game_id text not null references games on delete cascade,
  turn integer not null,
  word text not null,
  member_id text,
  guessed_at integer not null,
  primary key (game_id, turn)
) strict, without rowid;
create index guesses_by_member on guesses (member_id);

-- A deck is a channel's ID, or 'solo'. It deals each word once a round.
create table daily_words (
  server_id text not null references servers on delete cascade,
  deck text not null,
  day integer not null,
  round integer not null,
  word text not null,
  primary key (server_id, deck, day)
) strict, without rowid;
create index daily_words_by_day on daily_words (server_id, day, word);

create table members (
  server_id text not null references servers on delete cascade,
  member_id text not null,
  run integer not null default 0,
  best integer not null default 0,
  last_won_day integer,
  reminder integer not null default 0,
  primary key (server_id, member_id)
) strict, without rowid;
create index members_by_member on members (member_id);

create table member_days (
  server_id text not null references servers on delete cascade,
  member_id text not null,
  day integer not null,
  first_game_id text,
  won integer not null default 0,
  primary key (server_id, member_id, day)
) strict, without rowid;

-- Running totals, so that a leaderboard reads one row a member.
create table standings (
  server_id text not null references servers on delete cascade,
  last_day integer not null,
  period text not null,
  member_id text not null,
  points integer not null,
  solo_wins integer not null,
  channel_wins integer not null,
  primary key (server_id, last_day, period, member_id)
) strict, without rowid;

create table preferences (
  member_id text primary key,
  style text not null
) strict, without rowid;

-- What a deleted member leaves until the day closes: a keyed hash that says only "has had this solo word".
create table solo_markers (
  hash text primary key,
  expires_at integer not null
) strict, without rowid;

create table recaps (
  server_id text primary key references servers on delete cascade,
  channel_id text not null,
  hour integer not null,
  paused_because text,
  wake_at integer,
  recap_day integer not null,
  reminder_day integer not null,
  first_tried_at integer
) strict, without rowid;
create index recaps_by_wake on recaps (wake_at);
