-- Guesses move into their games, results get a record of their own, and a server's settings become one document.

-- Step: recording results
-- Streaks and standings are caches of these rows. A member's game `channel` is the first channel daily that they guessed
-- in on that day. open_until is set from the first guess until the game is finished; if it passes, the result is a loss.
create table results (
  server_id text not null references servers on delete cascade,
  member_id text not null,
  day integer not null,
  game text not null,
  won integer not null,
  score integer,
  hard integer not null,
  game_id text,
  open_until bigint,
  primary key (server_id, member_id, day, game)
);

-- A clock that stepped back could give a member two solo games on one date. The first stands.
insert into results
select server_id, starter_id, day, 'solo', case when status = 'won' then 1 else 0 end,
  case when status = 'won' then (select count(*) from guesses where game_id = games.id) end,
  case when rules = 'hard' then 1 else 0 end, id,
  case when status in ('running', 'paused', 'expired') then expires_at end
from games
where kind = 'solo' and starter_id is not null and exists (select 1 from guesses where game_id = games.id)
order by server_id, starter_id, day, opened_at
on conflict do nothing;

insert into results
select games.server_id, member_id, games.day, 'channel', case when status = 'won' then 1 else 0 end,
  case when status = 'won' then (select count(*) from guesses where game_id = games.id) end,
  case when rules = 'hard' then 1 else 0 end, id,
  case when status in ('running', 'paused', 'expired') then expires_at end
from member_days join games on games.id = first_game_id;

create index results_by_day on results (server_id, day);
drop table member_days;

-- Step: marking the days won by members who have deleted their data
-- The days that a server has won are a cache too, but for those kept: their winners' results are gone.
alter table server_wins add column kept integer not null default 0;
update server_wins set kept = 1
where not exists (select 1 from results where server_id = server_wins.server_id and day = server_wins.day and won = 1);

-- Step: moving guesses into their games
-- A place is a channel's ID, or @ and a member's ID for their private games. `guesses` is a JSON array: [word, instant]
-- for a guess by the starter, and [word, instant, member's ID or null] for any other.
alter table games rename to old_games;
alter index games_pkey rename to old_games_pkey;
alter table old_games drop constraint games_server_id_fkey;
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
  expires_at bigint,
  opened_at bigint not null,
  ended_at bigint,
  shared integer not null,
  guesses text not null
);

insert into games
select old_games.*, (
  select '[' || coalesce(string_agg(
    '[' || to_json(guesses.word) || ',' || guessed_at ||
    case when member_id = starter_id then ']' else ',' || coalesce(to_json(member_id)::text, 'null') || ']' end,
    ',' order by turn), '') || ']'
  from guesses where game_id = old_games.id)
from old_games;

-- Step: listing the players of each game
-- Whoever started a game or guessed in it, so that a member's games can be found.
create table players (
  game_id text not null references games on delete cascade,
  member_id text not null,
  primary key (game_id, member_id)
);

insert into players select id, starter_id from old_games where starter_id is not null;
insert into players select game_id, member_id from guesses where member_id is not null on conflict do nothing;

-- Step: dropping the old tables
drop table guesses;
drop table old_games;

-- Step: indexing games
create index games_by_place on games (server_id, place, ended_at);
create index players_by_member on players (member_id);

-- Step: gathering each server's settings
-- A JSON object of the settings that are not at their defaults, so that a new setting needs no migration.
alter table servers add column settings text not null default '{}';
update servers set settings = json_strip_nulls(json_build_object(
  'timezone', time_zone,
  'dictionary', dictionary = 1,
  'style', nullif(style, 'brackets'),
  'cooldown', nullif(cooldown, 0)));
alter table servers drop column time_zone;
alter table servers drop column dictionary;
alter table servers drop column style;
alter table servers drop column cooldown;
