import { setImmediate as nextIteration } from 'node:timers/promises';
import { InteractionResponseType as Response } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  DEADLINE_MS,
  decide,
  DeliveryDelay,
  Limiter,
  MAX_BACKLOG,
  MAX_UNACKNOWLEDGED,
} from '../../src/discord/admission.js';
import { idAt } from '../../src/discord/ids.js';
import { Interactions } from '../../src/discord/interactions.js';
import { Uplink } from '../../src/discord/uplink.js';
import { MAX_WAITING, paint } from '../../src/render/pictures/painter.js';
import { behindCommands, TRANSACTIONS_AT_ONCE } from '../../src/jobs/scheduler.js';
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

test.for([-60_000, 0, 60_000])("a delivery's delay is the same on a clock that is off by %d ms", (error) => {
  const delay = new DeliveryDelay(() => NOON + error);
  expect([100, 2100, 150, 50].map((ago) => delay.of(NOON - ago))).toEqual([0, 2000, 50, 0]);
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

test.for([
  [{}, 'run'],
  [{ ageMs: 1500 }, 'defer'],
  [{ ageMs: 60_000 }, 'defer'],
  [{ queued: MAX_UNACKNOWLEDGED }, 'defer'],
  [{ queued: MAX_UNACKNOWLEDGED, ageMs: 2500 }, 'shed'],
  [{ queued: MAX_UNACKNOWLEDGED, ageMs: 2500, canDefer: false }, 'shed'],
  [{ backlog: MAX_BACKLOG }, 'busy'],
  [{ backlog: MAX_BACKLOG, ageMs: 2000, canDefer: false }, 'run'],
])('the decision for %j is to %s', ([load, decision]) => {
  expect(decide({ ageMs: 0, queued: 0, backlog: 0, canDefer: true, ...load }, 1500)).toBe(decision);
});

/** Interactions in front of a router that only counts. The test controls the time, and when Discord responds. */
function openBurst() {
  vi.useFakeTimers({ toFake: ['performance', 'Date'], now: NOON });
  onTestFinished(() => void vi.useRealTimers());
  const burst = { acted: 0, outcomes: {}, answers: [], work: Promise.resolve(), discord: Promise.resolve() };
  const run = async () => {
    await burst.work;
    burst.acted += 1;
    return { outcome: 'answered', reply: { type: 'message', visibility: 'public', text: 'Done' } };
  };
  const router = { route: () => ({ name: 'test', answers: 'public', translator: ENGLISH, run }) };
  const webhooks = { options: { api: 'http://127.0.0.1' }, patch: async () => ({ id: '1' }) };
  const post = async (_, callback) => {
    burst.answers.push(callback);
    await burst.discord;
    return { messageId: null };
  };
  const interactions = new Interactions({
    router,
    webhooks,
    callbacks: { post },
    uplink: new Uplink(1000),
    clock: Date.now,
    deferAfterMs: 60_000,
    finished: (_, outcome) => (burst.outcomes[outcome] = (burst.outcomes[outcome] ?? 0) + 1),
    report: (error) => expect.unreachable(String(error)),
  });
  let serial = 0n;
  function send(count: number) {
    const sendOne = () => {
      const id = String(BigInt(idAt(Date.now())) + ++serial);
      const place = { user: { id, username: 'ada' }, channel: { id: '1' }, authorizing_integration_owners: {} };
      return interactions.receive({ id, type: 2, data: { name: 'test' }, ...place });
    };
    return Promise.all(Array.from({ length: count }, sendOne));
  }
  return Object.assign(burst, { send, drain: () => interactions.drain() });
}

function gate() {
  let open;
  return Object.assign(new Promise((resolve) => (open = resolve)), { open });
}

test('a long queue sheds the commands that outwaited their deadline, and the next is answered at once', async () => {
  const burst = openBurst();
  const discord = (burst.discord = gate());
  burst.send(3 * MAX_UNACKNOWLEDGED);
  await expect.poll(() => burst.answers).toHaveLength(MAX_UNACKNOWLEDGED);
  vi.advanceTimersByTime(DEADLINE_MS);
  discord.open();
  await burst.drain();
  expect(burst.outcomes.shed).toBe(MAX_UNACKNOWLEDGED);
  expect(burst.acted).toBe(2 * MAX_UNACKNOWLEDGED);

  await burst.send(1);
  expect(burst.answers.at(-1).type).toBe(Response.ChannelMessageWithSource);
});

test('a long queue is deferred, and past the backlog members are told that nothing was done', async () => {
  const burst = openBurst();
  const database = (burst.work = gate());
  await burst.send(MAX_BACKLOG + 2 * MAX_UNACKNOWLEDGED);
  const deferrals = burst.answers.filter(({ type }) => type === Response.DeferredChannelMessageWithSource);
  expect(deferrals).toHaveLength(MAX_BACKLOG);
  expect(burst.answers.at(-1).data).toMatchObject({ flags: 64, content: expect.stringContaining('I did nothing') });
  database.open();
  await burst.drain();
  expect(burst.outcomes).toEqual({ answered: MAX_BACKLOG, busy: 2 * MAX_UNACKNOWLEDGED });
  expect(burst.acted).toBe(MAX_BACKLOG);
});

test('commands that arrive in consecutive iterations of the event loop start together', async () => {
  const limiter = new Limiter();
  let started = 0;
  for (let arrived = 0; arrived < 10; arrived += 1) {
    const next = nextIteration();
    void limiter.acquire().then(() => (started += 1));
    await next;
  }
  expect(started).toBe(0);
  await limiter.whenIdle();
  expect(started).toBe(10);
});

test('other work waits behind a queue of commands, but some of it goes ahead', async () => {
  const limiter = new Limiter();
  const order = [];
  const start = (name, count, wait) => Array.from({ length: count }, () => wait().then(() => order.push(name)));
  await Promise.all([
    ...start('other', 100, () => limiter.whenIdle()),
    ...start('command', 500, () => limiter.acquire()),
  ]);
  const wentAhead = order.lastIndexOf('command') + 1 - 500;
  expect(wentAhead).toBeGreaterThan(0);
  expect(wentAhead).toBeLessThan(10);
});

test('pictures past those that the thread can soon draw come back as none, for text to stand in', async () => {
  const board = { boards: [{ rows: [] }], size: { columns: 2, rows: 1 }, keyboard: [], legend: [] };
  const pictures = await Promise.all(Array.from({ length: MAX_WAITING + 5 }, () => paint({ board })));
  expect(pictures.map((bytes) => bytes?.toString('latin1', 1, 4))).toEqual([
    ...Array(MAX_WAITING).fill('PNG'),
    ...Array(5).fill(undefined),
  ]);
  expect(await paint({ board })).not.toBeNull();
});

test('scheduled work waits until the bot is idle, and then runs a few transactions at a time', async () => {
  const { service, database } = await openCommunity('sqlite');
  const idle = gate();
  let open = 0;
  let most = 0;
  const transaction = database.transaction.bind(database);
  database.transaction = (...args) => ((most = Math.max(most, ++open)), transaction(...args).finally(() => open--));

  const paced = behindCommands(service, () => idle);
  const done = Promise.all(Array.from({ length: 20 }, () => paced.probe()));
  await nextIteration();
  expect(most).toBe(0);
  idle.open();
  await done;
  expect(most).toBe(TRANSACTIONS_AT_ONCE);
});
