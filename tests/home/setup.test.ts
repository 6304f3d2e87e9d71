import { expect, test } from 'vitest';
import { openCommunity } from '../support/community.js';
import { share, summary, TODAY, waysIn } from '../support/outside.js';

const titles = (posts) => posts.map(({ text }) => text.split('\n')[0]);

test('Use recommended keeps what the server has chosen', async () => {
  const { boss } = await openCommunity('sqlite');
  await boss.admin('settings', { style: 'contrast' });
  await boss.admin('recap', { channel: 'news' });
  await boss.press(await boss.admin('setup'), 'Use recommended');
  expect((await boss.admin('settings')).text).toMatch(/Dictionary: on\nStyle: contrast[^]*Recap: in <#news> at 09:00$/);
});

test('a step that was left open does not turn a recap back on', async () => {
  const { boss } = await openCommunity('sqlite');
  await boss.admin('recap');
  const step = await boss.control('setup:step:recap');
  await boss.admin('recap', { off: true });
  expect((await boss.choose(step, 'Hour of the recap', '7')).text).toContain('Recap: off');
});

test('a zone that moves the date keeps the one live card', async () => {
  const { boss, posts, tickAt } = await openCommunity('sqlite', { at: '2027-01-10T02:00:00Z' });
  const setup = await boss.admin('setup');
  await boss.press(setup, 'Use recommended');
  await tickAt('2027-01-10T02:00:10Z');
  await boss.choose(setup, 'Time zone', 'America/New_York');
  await tickAt('2027-01-10T02:01:00Z');
  expect(titles(posts)).toEqual(['**Who has played** · 9 Jan']);
});

test.for([
  ['America/Los_Angeles', '12:00'],
  ['Europe/Moscow', '08:00'],
])('a server with only results from elsewhere that moves to %s at %s gets its recap once', async ([timezone, time]) => {
  const community = await openCommunity('sqlite', { at: '2027-01-09T12:00:00Z' });
  const { ada, boss, posts, tickAt } = community;
  await boss.admin('recap');
  await waysIn(community).paste(ada, share(TODAY - 1, 3));
  await tickAt(`2027-01-10T${time}:00Z`);
  await boss.admin('settings', { timezone });
  await tickAt('2027-01-10T18:00:00Z');
  expect(titles(posts)).toEqual(['**Wordle recap** · 9 Jan']);
});

test('a name that was given to the wrong member can be taken back', async () => {
  const community = await openCommunity('sqlite');
  const { boss } = community;
  await waysIn(community).menu(summary(TODAY - 1, '3/6: @Mira'));
  const linked = await boss.choose(await boss.control('setup-found'), 'Who is Mira?', 'ben');
  await boss.press(linked, 'Undo');
  expect((await boss.control('setup-found')).text).toContain('`Mira`: 1 result');
});
