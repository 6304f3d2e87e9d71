-- Rows as format 1 stores them. Later formats must carry them over, so this file never changes.
insert into secrets values
  ('words', 'not-a-secret');
insert into receipts values
  (1799582400000, '1000001');
insert into servers values
  ('guild', null, 0, null, 20829, 1799625600000, 1799712000000, 'UTC', '[]', null, null, 'brackets', 5, 1, 1, 20828);
insert into server_wins values
  ('guild', 20828);
insert into games values
  ('1000004', 'guild', '@ada', 'solo', 'standard', 0, 'edict', null, 'ada', 'won', 20828, 1799629200000, 1799582400000, 1799582400000, 0),
  ('1000006', 'guild', 'general', 'daily', 'standard', 0, 'edict', null, 'ada', 'won', 20828, 1799629200000, 1799582400000, 1799582400000, 0),
  ('1000008', 'guild', 'general', 'daily', 'standard', 0, 'edict', null, 'ben', 'running', 20829, 1799715600000, 1799665200000, null, 0);
insert into guesses values
  ('1000004', 1, 'stain', 'ada', 1799582400000),
  ('1000004', 2, 'edict', 'ada', 1799582400000),
  ('1000006', 1, 'edict', 'ada', 1799582400000),
  ('1000008', 1, 'stain', 'ben', 1799665200000);
insert into daily_words values
  ('guild', 'general', 20828, 0, 'edict'),
  ('guild', 'general', 20829, 1, 'edict'),
  ('guild', 'solo', 20828, 0, 'edict'),
  ('guild', 'solo', 20829, 1, 'edict');
insert into members values
  ('guild', 'ada', 1, 1, 20828, 1);
insert into member_days values
  ('guild', 'ada', 20828, '1000006', 1),
  ('guild', 'ben', 20829, '1000008', 0);
insert into standings values
  ('guild', 20828, 'today', 'ada', 9, 1, 1),
  ('guild', 20828, 'week', 'ada', 9, 1, 1),
  ('guild', 20849, 'month', 'ada', 9, 1, 1),
  ('guild', 2147483647, 'all', 'ada', 9, 1, 1);
insert into preferences values
  ('ada', 'contrast');
insert into solo_markers values
  ('a7f4e17415f2eef804cd5dca1acef3341045f2e67a2d7685efabdccf1c585800', 1799715600000);
insert into recaps values
  ('guild', 'general', 8, null, 1799582400000, 20828, 20827, null);
