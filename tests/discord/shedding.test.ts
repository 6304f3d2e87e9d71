import { setImmediate as nextTurn } from 'node:timers/promises';
import { InteractionResponseType as Response } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Admission, DEADLINE_MS, Lateness, UNACKNOWLEDGED_AT_ONCE } from '../../src/discord/admission.js';
import { Interactions, MAX_BACKLOG } from '../../src/discord/interactions.js';
import { idAt } from '../../src/discord/snowflake.js';
import { MAX_WAITING, paint } from '../../src/render/pictures/painter.js';
import { behindCommands, TRANSACTIONS_AT_ONCE } from '../../src/schedule/pace.js';
import { ENGLISH, openCommunity } from '../support/community.js';
import { openDiscord } from '../support/live-bot.js';

const NOON = Date.parse('2027-01-10T12:00:00Z');

/** A bot whose clock can be moved apart from Discord's. */
async function openWithOwnClock() {
  const opened = await openDiscord();
  const time = { discord: NOON, bot: NOON };
  const bot = await opened.startBot(() => time.bot);
  opened.discord.clock = () => time.discord;
  await opened.ada.slash('start');
  return { ...opened, bot, time };
}

test('a guess that arrives too late to be acknowledged does not count', async () => {
  const { discord, ada, ben, bot, time } = await openWithOwnClock();
  time.bot += 10_000;
  discord.faults.push({ route: /callback$/, response: [404, { code: 10062, message: 'Unknown' }], times: 1 });
  ben.send('wordle guess', { word: 'stain' });
  await expect.poll(bot.log).toContain('"outcome":"shed"');
  time.discord = time.bot;
  expect(await ada.guess('light')).toMatchObject({ kind: 'reply', text: expect.stringContaining('5 guesses left') });
});

test('a clock that jumps ahead costs no command, and only one deferral', async () => {
  const { ada, time } = await openWithOwnClock();
  time.bot += 3_600_000;
  expect(await ada.guess('stain')).toMatchObject({ kind: 'edit', text: expect.stringContaining('5 guesses left') });
  expect(await ada.guess('light')).toMatchObject({ kind: 'reply', text: expect.stringContaining('4 guesses left') });
});

test.for([-60_000, 0, 60_000])('lateness is the same on a clock that is off by %d ms', (error) => {
  const lateness = new Lateness(() => NOON + error);
  expect([100, 2100, 150, 50].map((ago) => lateness.of(NOON - ago))).toEqual([0, 2000, 50, 0]);
});

test.for([{}, { style: 'image' }])('a callback told to wait an hour is not tried again (%j)', async (settings) => {
  const { discord, ada, boss, startBot } = await openDiscord();
  const bot = await startBot();
  await boss.send('wordle-admin settings', { tidy: false, ...settings }).answer;
  await ada.slash('start');
  const fault = { route: /callback$/, response: [429, { message: 'Wait' }], retryAfter: 3600, times: 10 };
  const exchange = ada.send('wordle guess', { word: 'stain' });
  discord.faults.push({ ...fault, route: new RegExp(`${exchange.interaction.token}/callback$`) });
  await expect.poll(bot.log).toContain('"outcome":"undelivered"');
  // One try for the reply, and on a slow machine one for a deferral.
  expect(discord.faults[0].times).toBeGreaterThanOrEqual(8);
});

test('hundreds of first answers wait for Discord side by side', async () => {
  const { discord, seat, startBot } = await openDiscord();
  const bot = await startBot();
  onTestFinished(() => discord.stop());
  let waiting = 0;
  discord.onRequest = (route) => void (waiting += Number(route.endsWith('callback')));
  discord.faults.push({ route: /callback$/, response: null });
  for (let member = 0; member < 400; member += 1) seat(member).send('wordle help');
  await expect.poll(() => waiting).toBeGreaterThanOrEqual(400);
  expect(bot.log()).not.toContain('undelivered');
});

/** Interactions before a router that does nothing but count, with time and each first answer in the test's hands. */
function openRush() {
  vi.useFakeTimers({ toFake: ['performance', 'Date'], now: NOON });
  onTestFinished(() => void vi.useRealTimers());
  const rush = { acted: 0, outcomes: {}, answers: [], work: Promise.resolve() };
  const run = async () => {
    await rush.work;
    rush.acted += 1;
    return { outcome: 'answered', reply: { type: 'message', visibility: 'public', text: 'Done' } };
  };
  const router = { route: () => ({ name: 'test', answers: 'public', translator: ENGLISH, run }) };
  const webhooks = { options: { api: 'http://127.0.0.1' }, patch: async () => ({ id: '1' }) };
  const interactions = new Interactions(router, webhooks, {
    finished: (_, outcome) => (rush.outcomes[outcome] = (rush.outcomes[outcome] ?? 0) + 1),
    report: (error) => expect.unreachable(String(error)),
  });
  let serial = 0n;
  function send(count: number, accepted: Promise<unknown> = Promise.resolve()) {
    const sendOne = () => {
      const id = String(BigInt(idAt(Date.now())) + ++serial);
      const place = { user: { id, username: 'ada' }, channel: { id: '1' }, authorizing_integration_owners: {} };
      return interactions.receive({ id, type: 2, data: { name: 'test' }, ...place }, async (answer) => {
        rush.answers.push(answer);
        await accepted;
        return { messageId: null };
      });
    };
    return Promise.all(Array.from({ length: count }, sendOne));
  }
  return Object.assign(rush, { send, drain: () => interactions.drain() });
}

function gate() {
  let open;
  return Object.assign(new Promise((resolve) => (open = resolve)), { open });
}

test('commands that outwait their deadline in line are not acted on, and the next is answered at once', async () => {
  const rush = openRush();
  const discord = gate();
  rush.send(UNACKNOWLEDGED_AT_ONCE + 500, discord);
  await nextTurn();
  vi.advanceTimersByTime(DEADLINE_MS);
  discord.open();
  await rush.drain();
  expect([rush.acted, rush.outcomes.shed]).toEqual([UNACKNOWLEDGED_AT_ONCE, 500]);

  await rush.send(1);
  expect(rush.answers.at(-1).type).toBe(Response.ChannelMessageWithSource);
});

test('a long line is acknowledged first, and past the backlog members are told that nothing was done', async () => {
  const rush = openRush();
  const database = (rush.work = gate());
  const total = MAX_BACKLOG + 3 * UNACKNOWLEDGED_AT_ONCE;
  rush.send(total);
  await expect.poll(() => rush.outcomes.busy).toBeGreaterThan(0);
  expect(rush.answers.filter(({ type }) => type === Response.DeferredChannelMessageWithSource)).toHaveLength(
    MAX_BACKLOG,
  );
  expect(rush.answers.at(-1).data).toMatchObject({ flags: 64, content: expect.stringContaining('I did nothing') });
  database.open();
  await rush.drain();
  expect(rush.acted + rush.outcomes.busy).toBe(total);
});

test('pictures past those that the thread can soon draw come back as none, for text to stand in', async () => {
  const board = { rows: [], size: { columns: 2, rows: 1 }, keyboard: [], legend: [] };
  const pictures = await Promise.all(Array.from({ length: MAX_WAITING + 5 }, () => paint({ board })));
  expect(pictures.map((bytes) => bytes?.toString('latin1', 1, 4))).toEqual([
    ...Array(MAX_WAITING).fill('PNG'),
    ...Array(5).fill(undefined),
  ]);
  expect(await paint({ board })).not.toBeNull();
});

test('scheduled work waits out a rush of commands, and then runs a few transactions at a time', async () => {
  const { service, database } = await openCommunity('sqlite');
  const admission = new Admission();
  const acknowledged = gate();
  for (let n = 0; n < UNACKNOWLEDGED_AT_ONCE; n += 1) await admission.enter(acknowledged);
  let [open, most] = [0, 0];
  const transaction = database.transaction.bind(database);
  database.transaction = (...args) => ((most = Math.max(most, ++open)), transaction(...args).finally(() => open--));

  const paced = behindCommands(service, () => admission.lull());
  const done = Promise.all(Array.from({ length: 20 }, () => paced.probe()));
  await nextTurn();
  expect(most).toBe(0);
  acknowledged.open();
  await done;
  expect(most).toBe(TRANSACTIONS_AT_ONCE);
});
