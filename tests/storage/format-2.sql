-- What the release of format 2 stored, at 08:59 UTC on 11 January 2027. It never changes.

insert into secrets (name, value) values
  ('words', '2c50f90fffb11fc08fad853552d8f2668c94b25ffe1da4e05cf01cbf8a5ebaab');

insert into servers (id, owner_id, shard_key, removed_at, day, day_starts_at, day_ends_at, day_zone, excused_days, run, best, last_won_day, settings, words, freeze_limits, freezes, greeted, visited_day) values
  ('guild', null, 0, null, 20829, 1799625600000, 1799712000000, 'UTC', '[]', 1, 1, 20828, '{}', '{"wacky":false}', '[]', 0, 1, null);

insert into won_days (server_id, board, day, kept) values
  ('guild', 'nyt', 20828, 0),
  ('guild', 'solo', 20828, 0),
  ('guild', 'wordle', 20828, 0);

insert into games (id, server_id, place, kind, rules, dictionary, word, clue, starter_id, status, day, expires_at, opened_at, ended_at, shared, guesses, language) values
  ('70003', 'guild', '@101', 'solo', 'standard', 0, 'edict', null, '101', 'won', 20828, 1799629200000, 1799582400000, 1799582400000, 0, '[["stain",1799582400000],["edict",1799582400000]]', 'en'),
  ('70005', 'guild', '@102', 'solo', 'standard', 0, 'edict', null, '102', 'running', 20828, 1799629200000, 1799582400000, null, 0, '[["stain",1799582400000]]', 'en'),
  ('70006', 'guild', '@103', 'solo', 'standard', 0, 'edict', null, '103', 'won', 20828, 1799629200000, 1799582400000, 1799582400000, 0, '[["stain",1799582400000],["light",1799582400000],["merit",1799582400000],["edict",1799582400000]]', 'en'),
  ('70017', 'guild', '@101/race', 'race', 'standard', 0, 'edict', null, '101', 'won', null, 1799583000000, 1799582400000, 1799582405000, 1, '[["edict",1799582405000]]', 'en'),
  ('70020', 'guild', '@102/race', 'race', 'standard', 0, 'edict', null, '102', 'won', null, 1799583000000, 1799582405000, 1799582410000, 1, '[["edict",1799582410000]]', 'en'),
  ('70023', 'guild', '@101', 'solo', 'standard', 0, 'edict', null, '101', 'running', 20829, 1799715600000, 1799657880000, null, 0, '[["stain",1799657880000]]', 'en'),
  ('70024', 'guild', '@103/private-practice', 'private-practice', 'standard', 0, 'edict', null, '103', 'running', null, null, 1799657880000, null, 0, '[["light",1799657880000]]', 'en'),
  ('70026', 'guild', '@101/race', 'race', 'standard', 0, 'edict', null, '101', 'won', null, 1799658510000, 1799657910000, 1799657914000, 0, '[["edict",1799657914000]]', 'en'),
  ('70029', 'guild', '@102/race', 'race', 'standard', 0, 'edict', null, '102', 'running', null, 1799658510000, 1799657914000, null, 0, '[["stain",1799657914000]]', 'en');

insert into players (member_id, game_id) values
  ('101', '70003'),
  ('101', '70017'),
  ('101', '70023'),
  ('101', '70026'),
  ('102', '70005'),
  ('102', '70020'),
  ('102', '70029'),
  ('103', '70006'),
  ('103', '70024');

insert into results (server_id, member_id, day, game, won, score, hard, game_id, open_until, beaten, edge, struck, language) values
  ('guild', '101', 20828, 'nyt', 1, 3, 0, null, null, 0, null, 0, null),
  ('guild', '101', 20828, 'solo', 1, 2, 0, '70003', null, 0, 100, 0, 'en'),
  ('guild', '101', 20829, 'solo', 0, null, 0, '70023', 1799715600000, 0, null, 0, 'en'),
  ('guild', '102', 20828, 'nyt', 0, 2, 0, null, null, 0, null, 1, null),
  ('guild', '102', 20828, 'solo', 0, null, 0, '70005', 1799629200000, 0, null, 0, 'en'),
  ('guild', '103', 20827, 'nyt', 0, 4, 0, null, null, 0, null, 1, null),
  ('guild', '103', 20828, 'solo', 1, 4, 0, '70006', null, 0, 0, 0, 'en');

insert into daily_words (server_id, deck, day, round, word, revealed) values
  ('guild', 'solo:en', 20828, 0, 'edict', 0),
  ('guild', 'solo:en', 20829, 1, 'edict', 0);

insert into members (server_id, member_id, reminder, name, named_at, reminded_day) values
  ('guild', '101', 0, null, null, 0),
  ('guild', '102', 0, null, null, 0),
  ('guild', '103', 0, null, null, 0);

insert into streaks (server_id, member_id, board, run, best, last_won_day, freezes) values
  ('guild', '101', 'nyt', 1, 1, 20828, 0),
  ('guild', '101', 'solo', 1, 1, 20828, 0),
  ('guild', '101', 'wordle', 1, 1, 20828, 0),
  ('guild', '103', 'solo', 1, 1, 20828, 0),
  ('guild', '103', 'wordle', 1, 1, 20828, 0);

insert into standings (server_id, board, last_day, period, member_id, days, points, wins, channel_wins, edge, contests) values
  ('guild', 'nyt', 20828, 'today', '101', 1, 8, 1, 0, 0, 0),
  ('guild', 'nyt', 20828, 'week', '101', 1, 8, 1, 0, 0, 0),
  ('guild', 'nyt', 20849, 'month', '101', 1, 8, 1, 0, 0, 0),
  ('guild', 'nyt', 2147483647, 'all', '101', 1, 8, 1, 0, 0, 0),
  ('guild', 'solo', 20828, 'today', '101', 1, 9, 1, 0, 100, 1),
  ('guild', 'solo', 20828, 'today', '103', 1, 7, 1, 0, 0, 1),
  ('guild', 'solo', 20828, 'week', '101', 1, 9, 1, 0, 100, 1),
  ('guild', 'solo', 20828, 'week', '103', 1, 7, 1, 0, 0, 1),
  ('guild', 'solo', 20849, 'month', '101', 1, 9, 1, 0, 100, 1),
  ('guild', 'solo', 20849, 'month', '103', 1, 7, 1, 0, 0, 1),
  ('guild', 'solo', 2147483647, 'all', '101', 1, 9, 1, 0, 100, 1),
  ('guild', 'solo', 2147483647, 'all', '103', 1, 7, 1, 0, 0, 1),
  ('guild', 'wordle', 20828, 'today', '101', 1, 9, 1, 0, 100, 1),
  ('guild', 'wordle', 20828, 'today', '103', 1, 7, 1, 0, 0, 1),
  ('guild', 'wordle', 20828, 'week', '101', 1, 9, 1, 0, 100, 1),
  ('guild', 'wordle', 20828, 'week', '103', 1, 7, 1, 0, 0, 1),
  ('guild', 'wordle', 20849, 'month', '101', 1, 9, 1, 0, 100, 1),
  ('guild', 'wordle', 20849, 'month', '103', 1, 7, 1, 0, 0, 1),
  ('guild', 'wordle', 2147483647, 'all', '101', 1, 9, 1, 0, 100, 1),
  ('guild', 'wordle', 2147483647, 'all', '103', 1, 7, 1, 0, 0, 1);

insert into reports (server_id, player, day, game, summary_at, weight, written_at, score, hard) values
  ('guild', '101', 20828, 'nyt', 0, 2, 1799582400000, 3, 0),
  ('guild', '102', 20828, 'nyt', 0, 2, 1799582400000, 2, 0),
  ('guild', '?Mira', 20827, 'nyt', 1799582400000, 3, 1799582400000, 4, 0);

insert into summaries (server_id, posted_at, streak, day) values
  ('guild', 1799582400000, 1030, 20827);

insert into names (server_id, name, member_id, linked) values
  ('guild', 'Mira', '103', 1);

insert into recaps (server_id, channel_id, hour, paused_because, wake_at, recap_day, first_tried_at, crowned_day, role_id, role_refused, live) values
  ('guild', 'general', 9, null, 1799658000000, 20828, null, 20826, null, 0, 1);

insert into cards (server_id, day, kind, channel_id, message_id, crowned, due_at, free_at) values
  ('guild', 20828, 'live', 'general', '1', 0, null, 1799582705000),
  ('guild', 20829, 'live', 'general', '2', 0, null, 1799657915000);

insert into races (server_id, id, channel_id, starter_id, duel, opponent_id, rules, language, dictionary, word, minutes, ends_at, ended_at, rematch_id, reply_key, reply_until, message_id, by_channel, revision, due_at, free_at) values
  ('guild', '70016', 'general', '101', 1, '102', 'standard', 'en', 0, 'edict', 10, 1799583000000, 1799582410000, null, null, 1799583240000, '2', 1, 4, null, 1799582703000),
  ('guild', '70025', 'general', '101', 0, null, 'standard', 'en', 0, 'edict', 10, 1799658510000, null, null, 'key-70024', 1799658750000, null, 1, 4, 1799657910000, 1799657910000);

insert into racers (game_id, race_id, rank, rivals) values
  ('70017', '70016', 1, 1),
  ('70020', '70016', 1, 1),
  ('70026', '70025', null, null),
  ('70029', '70025', null, null);
