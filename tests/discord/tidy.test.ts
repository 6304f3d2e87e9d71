import { expect, onTestFinished, test, vi } from 'vitest';
import { swapBoards } from '../../src/service/play/tidy.js';
import { openCommunity } from '../support/community.js';
import { countQueries } from '../support/count-queries.js';
import { DIALECTS, openForTest } from '../support/databases.js';
import { freePort } from '../support/free-port.js';
import { openDiscord } from '../support/live-bot.js';

const boardsLeft = (discord) =>
  [...discord.exchanges.values()]
    .filter(({ deleted, shown: [first] }) => !deleted && first?.kind !== 'modal' && !first?.ephemeral)
    .map(({ shown }) => shown[0].text);

test('a game leaves one board, through the form and a restart too', async () => {
  const { discord, ada, startBot } = await openDiscord();
  const bot = await startBot();
  await ada.submit(await ada.press(await ada.slash('start'), 'Guess'), 'stain');
  await bot.stop();
  await startBot();
  await Promise.all(['light', 'merit', 'edict'].map((word) => ada.guess(word)));
  await expect.poll(() => boardsLeft(discord)).toEqual([expect.stringContaining('Congrats')]);
});

test('an expired token is not used to remove a board', async () => {
  const { discord, ada, startBot } = await openDiscord();
  await startBot();
  await ada.slash('start');
  const later = Date.now() + 15 * 60_000;
  const clock = vi.spyOn(Date, 'now').mockReturnValue(later);
  onTestFinished(() => clock.mockRestore());
  const byToken = {
    route: /^DELETE \/webhooks/,
    response: [401, { code: 50027, message: 'Invalid Webhook Token' }],
    times: 1,
  };
  discord.faults.push(byToken);
  await ada.guess('stain');
  await expect.poll(() => boardsLeft(discord)).toHaveLength(1);
  expect(byToken.times).toBe(1);
});

test('with tidy off every board stays, but a cancelled game still loses its last', async () => {
  const { discord, ada, boss, startBot } = await openDiscord();
  await startBot();
  await boss.send('wordle-admin settings', { tidy: false }).answer;
  await ada.slash('start');
  await ada.guess('stain');
  expect(boardsLeft(discord)).toHaveLength(2);
  await boss.send('wordle-admin cancel').answer;
  await expect
    .poll(() => boardsLeft(discord))
    .toEqual([expect.stringContaining('6 guesses'), expect.stringContaining('cancelled')]);

  await ada.submit(await ada.slash('challenge'), 'planet');
  await expect.poll(() => discord.posts).toHaveLength(1);
  await boss.send('wordle-admin cancel').answer;
  await expect.poll(() => discord.posts).toEqual([]);
});

test('each old board is deleted once, by its own token, and only the latest is stored', async () => {
  const { discord, location, ada, startBot } = await openDiscord();
  const bot = await startBot();
  const deletions = [];
  discord.onRequest = (route) => void (route.startsWith('DELETE') && deletions.push(route.split('/')[1]));
  const database = await openForTest(location);
  const stored = () => database.sql('select message_id from boards');
  await ada.slash('start');
  await expect.poll(stored).toHaveLength(1);
  await ada.guess('stain');
  const last = ada.send('wordle guess', { word: 'light' });
  await last.answer;
  await bot.stop();
  expect(deletions).toEqual(['webhooks', 'webhooks']);
  expect(await stored()).toEqual([{ messageId: last.messageId }]);
});

test.for(DIALECTS)('processes that share a game on %s leave one board between them', async (dialect) => {
  const { discord, ada, startBot } = await openDiscord({ dialect });
  const ports = [await freePort(), await freePort()];
  for (const port of ports) await startBot(undefined, { INTERACTIONS_PORT: String(port) });
  const sendTo = (n) => (discord.endpoint.url = `http://127.0.0.1:${ports[n % 2]}/interactions`);
  sendTo(1);
  await ada.slash('start');
  for (const [n, word] of ['stain', 'light', 'merit', 'edict'].entries()) {
    sendTo(n);
    await ada.guess(word);
  }
  await expect.poll(() => boardsLeft(discord)).toEqual([expect.stringContaining('Congrats')]);
});

test.for(DIALECTS)('on %s, a batch names the outdated boards, and skips a server that is gone', async (dialect) => {
  const { service, member } = await openCommunity(dialect);
  await member('ada').start();
  const board = (messageId, progress, serverId = 'guild') => ({
    serverId,
    gameId: serverId,
    messageId,
    progress,
    over: false,
  });
  const swap = (...boards) => service.run((context) => swapBoards(context, boards));
  expect(await swap(board('x', 1, 'gone'), board('second', 2))).toEqual([null, null]);
  expect(await swap(board('first', 1))).toEqual(['first']);
  expect(await swap(board('y', 2, 'gone'), board('third', 3))).toEqual([null, 'second']);
});

test.for(DIALECTS)(
  'on %s, tidying asks nothing of the database until one transaction stores many games',
  async (dialect) => {
    const { database, router, member } = await openCommunity(dialect);
    const players = ['ada', 'ben', 'cyd'].map((name) => member(name, { channel: name }));
    const replies = [];
    for (const player of players) replies.push(await player.start(), await player.guess('stain'));
    const removed = [];
    const sent = (at) => ({ messageId: String(at), remove: async () => removed.push(at) > 0 });
    const tidy = () => Promise.all(replies.map(({ afterwards }, at) => afterwards.run(sent(at))));
    expect(await countQueries(database, tidy)).toMatchObject({ transactions: 0 });
    expect(removed).toEqual([0, 2, 4]);
    expect(await countQueries(database, () => router.boards.flush())).toMatchObject({ transactions: 1, statements: 6 });
  },
);
