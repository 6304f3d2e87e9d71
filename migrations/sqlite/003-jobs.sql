-- All timed work moves to one table of jobs, voids get a record of their own, and names that had two meanings get one.

-- Step: renaming columns
-- A category is what a streak or a leaderboard is of: a game, or `wordle` for solo, channel and nyt together.
alter table streaks rename column board to category;
alter table standings rename column board to category;
alter table won_days rename column board to category;
alter table results rename column edge to percentile;
alter table standings rename column edge to percentile;
alter table results rename column struck to voided;
alter table solo_markers rename to markers;
alter table turns rename to leases;

-- Step: indexing open results
-- The ledger closes a result as a loss once its open_until has passed, and finds such results here.
create index open_results on results (server_id, day, open_until) where open_until is not null;

-- Step: listing the days won in each game
-- Format 2 left these to be added and removed along with a stale day's comparisons.
delete from won_days where category <> 'wordle' and kept = 0;
insert into won_days (server_id, category, day)
select distinct server_id, game, day from results where won = 1 and game <> 'channel'
on conflict do nothing;

-- Step: counting unbroken streaks
-- A run is unbroken unless a freeze has saved it. Where one may have, members' streaks are counted again in the
-- background, and the server's at its next win.
alter table streaks add column unbroken integer not null default 0;
alter table servers add column unbroken integer not null default 0;
update streaks set unbroken = run;
update servers set unbroken = run;
insert into stale_members
select distinct server_id, member_id from streaks join servers on servers.id = server_id where freeze_limits <> '[]'
on conflict do nothing;

-- Step: marking streaks that follow a member's own days
-- had_day is a date that the member had before they moved west of it, and which no later move can therefore skip.
alter table preferences add column had_day integer;
-- The database can rank all other streaks by itself, without looking up each member's preferences.
alter table streaks add column own_days integer not null default 0;
update streaks set own_days = 1
where member_id in (select member_id from preferences where time_zone is not null or excused_days <> '[]');
-- It holds every column, since SQLite would otherwise prefer the primary key and walk all of a server's streaks.
create index streaks_by_category on streaks (server_id, category, own_days, run, best, last_won_day, freezes, unbroken);

-- Step: recording voids
-- An admin's void of a member's result. It has a row for each player whose reports made up that result,
-- so it holds whoever those reports go to later. Once the member has deleted their data, a keyed hash replaces their ID.
-- named_day is the date that the admin named, and that their Undo carries. A summary's result can move to another day.
create table voids (
  server_id text not null references servers on delete cascade,
  member_id text not null,
  day integer not null,
  game text not null,
  player text not null,
  named_day integer not null,
  primary key (server_id, member_id, day, game, player)
) strict, without rowid;
insert into voids select server_id, member_id, day, game, member_id, day from results where voided = 1;
insert into voids
select distinct voids.server_id, voids.member_id, voids.day, voids.game, reports.player, voids.day
from voids
join names on names.server_id = voids.server_id and names.member_id = voids.member_id
join reports on reports.server_id = voids.server_id and reports.player = '?' || names.name
  and reports.day = voids.day and reports.game = voids.game
where names.linked = 1 or not exists (
  select 1 from names as others
  where others.server_id = names.server_id and others.name = names.name and others.member_id <> names.member_id);

-- Step: sealing the games of races that are on
-- A racer's game is sealed until its race is over. `shared` now says only that a game's grid has been posted.
alter table games add column sealed integer not null default 0;
update games set sealed = 1 - shared, shared = 0 where id in (select game_id from racers);

-- Step: gathering timed work into jobs
-- The subject tells a server's jobs of one kind apart. due_at is null while a job has nothing to do. A change makes it
-- due no sooner than free_at. Until leased_until it belongs to the process that claimed it. tried_at is set from the
-- first try at sending until Discord's answer is known, and tried_key says which post that try was at.
create table jobs (
  server_id text not null references servers on delete cascade,
  kind text not null,
  subject text not null,
  due_at integer,
  free_at integer not null default 0,
  leased_until integer not null default 0,
  tried_at integer,
  tried_key text,
  primary key (server_id, kind, subject)
) strict, without rowid;
create index jobs_by_due on jobs (kind, due_at);

insert into jobs (server_id, kind, subject, due_at, tried_at)
select server_id, 'recap-posts', '', wake_at, first_tried_at from recaps where wake_at is not null;
insert into jobs (server_id, kind, subject, due_at, free_at, tried_at)
select server_id, kind || '-card', cast(day as text), due_at, free_at,
  case when message_id is null and free_at > 0 then free_at end
from cards where due_at is not null;
insert into jobs (server_id, kind, subject, due_at, free_at)
select server_id, 'race-card', id, due_at, free_at from races where due_at is not null;

drop index recaps_by_wake;
alter table recaps drop column wake_at;
alter table recaps drop column first_tried_at;
drop index cards_by_due;
alter table cards drop column due_at;
alter table cards drop column free_at;
drop index races_by_due;
alter table races drop column revision;
alter table races drop column due_at;
alter table races drop column free_at;
create index races_on on races (server_id, channel_id) where ended_at is null;

-- Step: making room for hard rules by default, and for lettered tiles
alter table preferences add column hard integer not null default 0;
-- The languages whose tiles the bot is to install as emojis. Discord's own list says how far that is.
create table tile_sets (language text primary key) strict, without rowid;

-- Step: adding means to standings
-- played counts the days with a result that is ranked, and score_sum adds up the best winning score of each.
alter table standings add column played integer not null default 0;
alter table standings add column score_sum integer not null default 0;
update standings set (played, score_sum) = (
  select count(distinct day), case when category = 'wordle' then 11 * wins - points else coalesce(sum(score), 0) end
  from results
  where server_id = standings.server_id and member_id = standings.member_id and open_until is null and voided = 0
    and (game = category or (category = 'wordle' and game in ('solo', 'nyt')))
    and day <= last_day and day >= case period
      when 'today' then last_day when 'week' then last_day - 6
      when 'month' then unixepoch(last_day * 86400, 'unixepoch', 'start of month') / 86400 else 0 end);

-- Step: writing scorecards
-- A compact copy of a member's finished results in a game, for up to 256 days from first_day. Each day is a character: a
-- full stop if it was not played, a hyphen for a loss, or the score counted up from `0`.
create table scorecards (
  server_id text not null references servers on delete cascade,
  member_id text not null,
  game text not null,
  language text not null,
  first_day integer not null,
  scores text not null,
  primary key (server_id, member_id, game, language, first_day)
) strict, without rowid;
insert into scorecards
select server_id, member_id, game, language, first_day,
  string_agg(substr(printf('%.256c', '.'), 1, gap) || case when score is null then '-' else char(48 + min(score, 55247)) end, '' order by day)
from (
  select server_id, member_id, game, coalesce(language, '') as language, day - day % 256 as first_day, day, score,
    day % 256 - 1 - lag(day % 256, 1, -1) over (
      partition by server_id, member_id, game, language, day / 256 order by day) as gap
  from results where game <> 'channel' and open_until is null and voided = 0
) as days
group by server_id, member_id, game, language, first_day;

-- Step: making room for changed pastes, the official app's players and the year in review
-- improved_from is set on a paste that improves on an earlier one, and orders that one as the program orders scores.
alter table reports add column improved_from integer;
alter table results add column changed integer not null default 0;
alter table members add column playing_day integer not null default 0;
alter table recaps add column review_day integer not null default 0;
-- A card now keeps the last day of the earliest week or month that it crowned, or 0.
alter table cards rename column crowned to crowned_from;
update cards set crowned_from = day where crowned_from = 1;

-- Step: making room for tournaments
-- A race has the words of all its rounds, joined by spaces. It opens `starts` minutes after its card was posted. A
-- racer has a game for each round that they have reached, counted from 0, and the first of them holds their rank.
alter table races rename column word to words;
alter table races add column rounds integer not null default 1;
alter table races add column starts integer not null default 0;
alter table racers add column round integer not null default 0;
drop index racers_by_race;
create index racers_by_race on racers (race_id, round);

-- Step: making room for schedules
-- The games that start themselves in a channel. looked_at is when the clock was last checked for them. `starting` is the
-- kind of game whose board is yet to be posted, and started_at and game_id are the latest game's. thread_at is the
-- started_at of the game that thread_id was opened for.
create table schedules (
  server_id text not null references servers on delete cascade,
  channel_id text not null,
  hour integer,
  every_hours integer,
  role_id text,
  threaded integer not null,
  paused_because text,
  looked_at integer not null,
  waiting_day integer not null,
  starting text,
  started_at integer not null,
  game_id text,
  unplayed integer not null,
  thread_id text,
  thread_at integer not null,
  primary key (server_id, channel_id)
) strict, without rowid;

-- What each member's guesses earned in a channel's daily or a scheduled round.
create table points (
  server_id text not null references servers on delete cascade,
  day integer not null,
  member_id text not null,
  game_id text not null,
  points integer not null,
  primary key (server_id, day, member_id, game_id)
) strict, without rowid;

-- Step: making room for seasons
-- A season's scores come from results. teams is a JSON array of names. Its final table is posted in channel_id, unless the
-- server has a recap. opened_at is 0 for a season that repeats the one before it.
create table seasons (
  server_id text not null references servers on delete cascade,
  first_day integer not null,
  last_day integer not null,
  name text,
  number integer not null,
  category text not null,
  teams text not null,
  repeats integer not null,
  channel_id text,
  opened_at integer not null,
  posted_at integer,
  primary key (server_id, first_day)
) strict, without rowid;

create table team_members (
  server_id text not null,
  first_day integer not null,
  member_id text not null,
  team text not null,
  primary key (server_id, first_day, member_id),
  foreign key (server_id, first_day) references seasons on delete cascade
) strict, without rowid;

-- Step: making room for several boards, and for the archive
-- A game, and a deck's day, have a word for each board, joined by spaces.
alter table games rename column word to words;
alter table daily_words rename column word to words;
create index archive_games on games (server_id, day) where kind = 'archive';

-- Step: making room for the coach's ratings
-- A solo game's skill and luck, once the coach has rated it. opener_cost is in thousandths of a guess, and `shared` says
-- that the figures have been posted.
create table ratings (
  game_id text primary key references games on delete cascade,
  skill integer,
  luck integer,
  opener_cost integer not null,
  shared integer not null
) strict, without rowid;
