-- Results get a record of their own, games played elsewhere included. Guesses move into their games, and a server's
-- settings become one document.

-- Step: recording results
-- Streaks and standings are caches of these rows. A member's game `channel` is the first channel daily that they guessed
-- in on that day. open_until is set from the first guess until the game is finished; if it passes, the result is a loss.
-- A member_id of ? and a name holds the results that wait under it. beaten and edge compare a result with its rivals.
-- One that an admin has struck keeps its score, so that it can be restored, but is not won and counts for nothing.
-- language is null for a game played elsewhere.
create table results (
  server_id text not null,
  member_id text not null,
  day integer not null,
  game text not null,
  won integer not null,
  score integer,
  hard integer not null,
  game_id text,
  open_until bigint,
  beaten integer not null default 0,
  edge integer,
  struck integer not null default 0,
  language text default 'en',
  primary key (server_id, member_id, day, game)
);

-- A clock that stepped back could give a member two solo games on one date. The first stands.
insert into results (server_id, member_id, day, game, won, score, hard, game_id, open_until)
select server_id, starter_id, day, 'solo', case when status = 'won' then 1 else 0 end,
  case when status = 'won' then (select count(*) from guesses where game_id = games.id) end,
  case when rules = 'hard' then 1 else 0 end, id,
  case when status in ('running', 'paused', 'expired') then expires_at end
from games
where kind = 'solo' and starter_id is not null and exists (select 1 from guesses where game_id = games.id)
order by server_id, starter_id, day, opened_at
on conflict do nothing;

insert into results (server_id, member_id, day, game, won, score, hard, game_id, open_until)
select games.server_id, member_id, games.day, 'channel', case when status = 'won' then 1 else 0 end,
  case when status = 'won' then (select count(*) from guesses where game_id = games.id) end,
  case when rules = 'hard' then 1 else 0 end, id,
  case when status in ('running', 'paused', 'expired') then expires_at end
from member_days join games on games.id = first_game_id;

-- Added last, since one check of all rows is many times faster than one for each.
alter table results add foreign key (server_id) references servers on delete cascade;
create index results_by_day on results (server_id, day);
drop table member_days;

-- Step: carrying over streaks
-- A board is a game, or `wordle` for solo, channel and nyt together.
create table streaks (
  server_id text not null references servers on delete cascade,
  member_id text not null,
  board text not null,
  run integer not null,
  best integer not null,
  last_won_day integer,
  freezes integer not null,
  primary key (server_id, member_id, board)
);
insert into streaks select server_id, member_id, 'wordle', run, best, last_won_day, 0 from members where best > 0;

-- A row for whoever has a reminder, a name or an outside result in a server, waiting names included.
alter table members drop column run;
alter table members drop column best;
alter table members drop column last_won_day;
alter table members add column name text;
alter table members add column named_at bigint;
alter table members add column reminded_day integer not null default 0;
update members set reminded_day = coalesce((select reminder_day from recaps where server_id = members.server_id), 0)
where reminder = 1;
alter table recaps drop column reminder_day;

-- excused_days is a JSON array of the dates that the member's changes of zone have skipped or cut short.
alter table preferences rename to old_preferences;
alter index preferences_pkey rename to old_preferences_pkey;
create table preferences (
  member_id text primary key,
  style text,
  time_zone text,
  excused_days text not null default '[]',
  language text
);
insert into preferences (member_id, style) select member_id, style from old_preferences;
drop table old_preferences;

-- The days that a server has won are a cache too, but for those kept: their winners have deleted their results.
create table won_days (
  server_id text not null references servers on delete cascade,
  board text not null,
  day integer not null,
  kept integer not null default 0,
  primary key (server_id, board, day)
);
insert into won_days
select server_id, 'wordle', day,
  case when exists (select 1 from results where server_id = server_wins.server_id and day = server_wins.day and won = 1)
  then 0 else 1 end
from server_wins;
drop table server_wins;

-- Caches that wait to be worked out: a day's comparisons of its results, and a member's streaks.
create table stale_days (
  server_id text not null references servers on delete cascade,
  day integer not null,
  primary key (server_id, day)
);
insert into stale_days select distinct server_id, day from results where game = 'solo';

create table stale_members (
  server_id text not null references servers on delete cascade,
  member_id text not null,
  primary key (server_id, member_id)
);
insert into stale_members select distinct server_id, member_id from results where game = 'solo';

-- Step: adding up standings
-- Running totals, so that a leaderboard reads one row a member. `days` counts the days that they are made of.
drop table standings;
create table standings (
  server_id text not null references servers on delete cascade,
  board text not null,
  last_day integer not null,
  period text not null,
  member_id text not null,
  days integer not null,
  points integer not null,
  wins integer not null,
  channel_wins integer not null,
  edge integer not null,
  contests integer not null,
  primary key (server_id, board, last_day, period, member_id)
);

-- Day 3 was a Sunday. Periods that are too old to keep go at each server's next midnight.
insert into standings
select server_id, board, last_day, period, member_id, count(distinct day),
  sum(case when game = 'solo' then coalesce(11 - score, 0) else 0 end),
  sum(case when game = 'solo' then won else 0 end), sum(case when game = 'channel' then won else 0 end), 0, 0
from (
  select results.*, period, case period
    when 'today' then results.day
    when 'week' then results.day + (10 - results.day % 7) % 7
    when 'month' then (date_trunc('month', timestamp 'epoch' + results.day * interval '1 day') + interval '1 month')::date
      - date 'epoch' - 1
    else 2147483647 end as last_day
  from results
  join servers on servers.id = server_id
  join (
    select 'today' as period, 3 as reach union all select 'week', 13 union all select 'month', 62
    union all select 'all', 1000000
  ) as periods on results.day >= servers.day - reach
  where open_until is null and (game = 'solo' or won = 1)
) as counted
join (select 'wordle' as board union all select 'solo') as boards on board in ('wordle', game)
group by server_id, board, last_day, period, member_id;

-- Step: moving guesses into their games
-- A place is a channel's ID, or @ and a member's ID for their private games. `guesses` is a JSON array: [word, instant]
-- for a guess by the starter, and [word, instant, member's ID or null] for any other.
alter table games rename to old_games;
alter index games_pkey rename to old_games_pkey;
alter table old_games drop constraint games_server_id_fkey;
create table games (
  id text primary key,
  server_id text not null,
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
  guesses text not null,
  language text not null
);

insert into games
select old_games.*, (
  select '[' || coalesce(string_agg(
    '[' || to_json(guesses.word) || ',' || guessed_at ||
    case when member_id = starter_id then ']' else ',' || coalesce(to_json(member_id)::text, 'null') || ']' end,
    ',' order by turn), '') || ']'
  from guesses where game_id = old_games.id), 'en'
from old_games;

-- Step: listing the players of each game
-- Whoever started a game or guessed in it, so that a member's games can be found. A reference to the game would need a
-- second index, as large as the table, so whatever deletes a game deletes these rows too.
create table players (
  member_id text not null,
  game_id text not null,
  primary key (member_id, game_id)
);

insert into players
select starter_id, id from old_games where starter_id is not null
union select member_id, game_id from guesses where member_id is not null;

-- Step: dropping the old tables
drop table guesses;
drop table old_games;

-- Step: indexing games
alter table games add foreign key (server_id) references servers on delete cascade;
create index games_by_place on games (server_id, place, ended_at);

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
-- JSON too: the words that are blocked (false) or allowed (true), and each [first day, limit] of the setting `freezes`.
alter table servers add column words text not null default '{}';
alter table servers add column freeze_limits text not null default '[]';
alter table servers add column freezes integer not null default 0;
-- Whether a manager has been pointed to the set-up.
alter table servers add column greeted integer not null default 0;

-- Step: making room for games played elsewhere
-- What messages and files say of a result. The best report stands in `results`; the rest are kept because a summary's
-- date, or a name's owner, can change. A player is a member's ID, or ? and a name. summary_at is 0 outside a summary.
create table reports (
  server_id text not null references servers on delete cascade,
  player text not null,
  day integer not null,
  game text not null,
  summary_at bigint not null,
  weight integer not null,
  written_at bigint not null,
  score integer,
  hard integer not null,
  primary key (server_id, player, day, game, summary_at)
);
create index reports_by_summary on reports (server_id, summary_at) where summary_at > 0;

-- The official app's summaries name no puzzle, so each one's day is worked out from all of them.
create table summaries (
  server_id text not null references servers on delete cascade,
  posted_at bigint not null,
  streak integer,
  day integer not null,
  primary key (server_id, posted_at)
);

-- The display names that members have been seen under, and those that an admin has linked to them.
create table names (
  server_id text not null references servers on delete cascade,
  name text not null,
  member_id text not null,
  linked integer not null,
  primary key (server_id, name, member_id, linked)
);
create index names_by_member on names (server_id, member_id);

-- Members who have opted out or deleted their data, or with a server_id, whom it has barred or removed. They and their
-- names are known only by keyed hashes.
create table exclusions (
  member_hash text primary key,
  server_id text references servers on delete cascade,
  ongoing integer not null default 0,
  erased_at bigint
);
create index exclusions_by_server on exclusions (server_id) where server_id is not null;

create table excluded_names (
  server_id text not null references servers on delete cascade,
  name_hash text not null,
  member_hash text not null,
  primary key (server_id, name_hash, member_hash)
);

-- read_to is the ID of the last message read, and read_whole says that the past before it has been.
create table tracked_channels (
  server_id text not null references servers on delete cascade,
  channel_id text not null,
  read_to text not null,
  read_whole integer not null,
  primary key (server_id, channel_id)
);

-- crowned_day is the last day of the latest week or month whose champions have been dealt with.
alter table recaps add column crowned_day integer not null default 0;
alter table recaps add column role_id text;
alter table recaps add column role_refused integer not null default 0;
update recaps set crowned_day = recap_day - 2;

create table role_holders (
  server_id text not null references servers on delete cascade,
  member_id text not null,
  role_id text not null,
  primary key (server_id, member_id, role_id)
);

-- Step: making room for cards and tidy boards
-- A solo word that a recap has named can no longer be played, in any zone. Format 1 did not note which those were.
alter table daily_words add column revealed integer not null default 0;
update daily_words set revealed = 1
where deck = 'solo' and day = (select recap_day - 1 from recaps where server_id = daily_words.server_id);

-- Each language has its own solo words.
update daily_words set deck = 'solo:en' where deck = 'solo';

-- Messages about one day that are kept up to date: its `live` card, and its `recap`. due_at is set while one is behind.
alter table recaps add column live integer not null default 0;
create table cards (
  server_id text not null references servers on delete cascade,
  day integer not null,
  kind text not null,
  channel_id text not null,
  message_id text,
  crowned integer not null,
  due_at bigint,
  free_at bigint not null,
  primary key (server_id, day, kind)
);
create index cards_by_due on cards (due_at) where due_at is not null;

-- The latest public board of each game, and how far the game had got on it. With no message_id, it is there to stay.
create table boards (
  game_id text primary key,
  server_id text not null references servers on delete cascade,
  message_id text,
  progress integer not null,
  expires_at bigint not null
);
create index boards_by_expiry on boards (expires_at);

-- Step: making room for races and typed guesses
-- A race's card is edited by reply_key, the key of the interaction that it last answered, until reply_until; and after
-- that in its channel, if by_channel allows. due_at is when it next needs the clock: to be edited, or to end.
create table races (
  server_id text not null references servers on delete cascade,
  id text not null,
  channel_id text not null,
  starter_id text,
  duel integer not null,
  opponent_id text,
  rules text not null,
  language text not null,
  dictionary integer not null,
  word text not null,
  minutes integer not null,
  ends_at bigint not null,
  ended_at bigint,
  rematch_id text,
  reply_key text,
  reply_until bigint not null,
  message_id text,
  by_channel integer not null,
  revision integer not null,
  due_at bigint,
  free_at bigint not null,
  primary key (server_id, id)
);
create index races_by_due on races (due_at) where due_at is not null;
create index races_by_starter on races (starter_id);
create index races_by_opponent on races (opponent_id) where opponent_id is not null;

-- Each racer has a game of their own. When the race ends, one who found the word gets a rank among so many rivals.
create table racers (
  game_id text primary key references games on delete cascade,
  race_id text not null,
  rank integer,
  rivals integer
);
create index racers_by_race on racers (race_id);

create table typing_channels (
  server_id text not null references servers on delete cascade,
  channel_id text not null,
  primary key (server_id, channel_id)
);

-- The last day on which a place was played in without the bot, through a member's own install.
alter table servers add column visited_day integer;
create index servers_by_visit on servers (visited_day) where visited_day is not null;

-- What processes do one at a time, such as logging in, and when the last turn that was booked ends.
create table turns (
  name text primary key,
  free_at bigint not null
);
