// Whether commands meet Discord's three seconds when they come faster than the bot answers, and what it does past that.
import { resolve } from 'node:path';
import { setImmediate as nextIteration, setTimeout as sleep } from 'node:timers/promises';
import type { Exchange } from '../tests/support/discord/exchange.js';
import type { LoopbackDiscord } from '../tests/support/discord/loopback.js';
import { channelId, Seat } from '../tests/support/discord/seat.js';
import { freePort } from '../tests/support/free-port.js';
import { percentile } from './percentile.js';
import { ANSWER, askDatabase, BOT, FLOOR, measure, openDiscord, type Rig } from './rig.js';

const SERVERS = 100;
const ROUNDS = 3;
const DEADLINE_MS = 3000;
/** A deferred command that has had no answer by then counts as not played. */
const PATIENCE_MS = 30_000;
const GAME = ['start', 'stain', 'light', 'merit', ANSWER];
const BURST = Number(process.env.BENCH_BURST ?? 2000);
const RATE = Number(process.env.BENCH_RATE ?? 1500);
const SECONDS = 60;
const OVERLOAD = 30_000;

let players = 0;

function newPlayer(discord: LoopbackDiscord): Seat {
  players += 1;
  return new Seat(discord, players, { guild: players % SERVERS, channel: players });
}

/** The stand-in shares a thread with the senders, and must go on answering while a large burst goes out. */
async function sendStarts(discord: LoopbackDiscord, count: number): Promise<Exchange[]> {
  const exchanges: Exchange[] = [];
  for (const seat of Array.from({ length: count }, () => newPlayer(discord))) {
    if (exchanges.push(seat.send('wordle start')) % 1000 === 0) await nextIteration();
  }
  return exchanges;
}

async function waitForAnswers(exchanges: Exchange[]): Promise<void> {
  const answers = Promise.all(exchanges.map(({ answer }) => answer));
  await Promise.race([answers, sleep(DEADLINE_MS + 1000)]);
  const deferredAnswers = Promise.all(exchanges.flatMap(({ deferred, answer }) => (deferred ? answer : [])));
  await Promise.race([deferredAnswers, sleep(PATIENCE_MS, null, { ref: false })]);
}

const isBoard = ({ shown }: Exchange): boolean => shown[0]?.ephemeral === false;
const count = (exchanges: Exchange[], test: (exchange: Exchange) => unknown): number => exchanges.filter(test).length;

async function burst(rig: Rig, size: number, style = 'text'): Promise<Record<string, number>> {
  const { discord } = rig;
  const admins = Array.from({ length: SERVERS }, (_, guild) => new Seat(discord, ++players, { guild, admin: true }));
  if (style === 'image')
    await Promise.all(admins.map((admin) => admin.send('wordle-admin settings', { style }).answer));
  const exchanges = await sendStarts(discord, size);
  await waitForAnswers(exchanges);
  discord.exchanges.clear();
  return {
    missed: count(exchanges, ({ acknowledgedAfterMs }) => acknowledgedAfterMs === undefined),
    'not played': size - count(exchanges, isBoard),
    deferred: count(exchanges, ({ deferred }) => deferred),
    pictures: count(exchanges, ({ shown }) => shown[0]?.files.length),
    'slowest, ms': Math.round(Math.max(...exchanges.map(({ acknowledgedAfterMs = 0 }) => acknowledgedAfterMs))),
    'peak MB': Math.round(rig.memory().peak),
  };
}

/** The loopback's own code is slow until it is compiled, which would count against whichever bot went first. */
async function warmUp(discord: LoopbackDiscord): Promise<void> {
  await measure(BOT, discord, (rig) => burst(rig, 1000));
}

/** Runs the scripts alternately, and gives each one's figures for all rounds as a row. */
async function burstRounds(
  scripts: Record<string, string[]>,
  { size = BURST, latencyMs = 200, style = 'text', overHttp = false },
): Promise<Record<string, object>> {
  const discord = await openDiscord(SERVERS, latencyMs);
  if (overHttp) discord.endpoint.url = `http://127.0.0.1:${await freePort()}/interactions`;
  await warmUp(discord);
  const rows: Record<string, Record<string, string>> = {};
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const [name, script] of Object.entries(scripts)) {
      const figures = await measure(script, discord, (rig) => burst(rig, size, style));
      const row = (rows[`${size} ${name}, ${latencyMs} ms`] ??= {});
      for (const [figure, value] of Object.entries(figures)) row[figure] = `${row[figure] ?? ''} ${value}`.trim();
    }
  }
  discord.stop();
  return rows;
}

export async function benchBurst(): Promise<void> {
  const other = process.env.BENCH_COMPARE;
  const compared = other ? { [other]: [resolve(other, 'dist/src/cli/main.js'), 'run'] } : {};
  console.log(`Burst: starts sent at once to a process that has just started, in each of ${ROUNDS} rounds`);
  console.table({
    ...(await burstRounds({ default: BOT, ...compared }, { latencyMs: 0 })),
    ...(await burstRounds({ default: BOT, ...compared }, {})),
    ...(await burstRounds({ 'in the image style': BOT }, { style: 'image' })),
    ...(await burstRounds({ 'over HTTP': BOT }, { size: BURST / 2, overHttp: true })),
  });
}

/** Doubles the size until a burst fails, and then bisects to within a tenth. Each try gets a new process. */
async function findLargestBurst(script: string[], discord: LoopbackDiscord): Promise<number> {
  let held = 0;
  let failed = Infinity;
  while (failed - held > Math.max(held / 10, 100)) {
    const size = failed === Infinity ? Math.max(2 * held, BURST) : Math.round((held + failed) / 200) * 100;
    const figures = await measure(script, discord, (rig) => burst(rig, size).finally(() => rig.kill()));
    if (figures['not played'] === 0) held = size;
    else failed = size;
  }
  return held;
}

export async function benchLargestBurst(latencyMs: number): Promise<void> {
  const discord = await openDiscord(SERVERS, latencyMs);
  await warmUp(discord);
  const bot = await findLargestBurst(BOT, discord);
  const floor = await findLargestBurst(FLOOR, discord);
  discord.stop();
  console.log(
    `Largest burst held at ${latencyMs} ms: ${bot}, and ${floor} by the floor. That is ${(bot / floor).toFixed(2)} of it`,
  );
}

/** Commands go out by the clock, whether or not earlier ones have been answered. Each game's come a second apart. */
async function sustain(rig: Rig): Promise<void> {
  const { discord } = rig;
  const seats: Seat[] = [];
  const open: Exchange[] = [];
  const times: number[] = [];
  let sent = 0;
  let unplayed = 0;
  let removed = 0;
  const tally = (exchange: Exchange): void => {
    if (exchange.acknowledgedAfterMs !== undefined) times.push(exchange.acknowledgedAfterMs);
    if (!isBoard(exchange)) unplayed += 1;
    if (exchange.deleted) removed += 1;
    discord.exchanges.delete(exchange.interaction.token);
  };

  for (const started = performance.now(); sent < RATE * SECONDS; await sleep(5)) {
    for (; sent < Math.min((performance.now() - started) / 1000, SECONDS) * RATE; sent += 1) {
      const table = sent % RATE;
      const word = GAME[(Math.floor(sent / RATE) + table) % GAME.length];
      const starts = word === 'start' || !seats[table];
      const seat = (seats[table] = starts ? newPlayer(discord) : seats[table]);
      open.push(starts ? seat.send('wordle start') : seat.send('wordle guess', { word }));
    }
    if (open.length > 11 * RATE) open.splice(0, RATE).forEach(tally);
  }
  await waitForAnswers(open);
  // The last boards are still being tidied.
  await sleep(2000);
  open.forEach(tally);
  const [median, tail] = [0.5, 0.99].map((share) => Math.round(percentile(times, share)));
  console.log(
    `Sustained: ${RATE} a second for ${SECONDS} s at ${discord.latencyMs} ms. Of ${sent}, ${sent - times.length} missed and ${unplayed} were not played.`,
    `Acknowledged in ${median} ms, or ${tail} at the 99th percentile. ${removed} old boards were removed. Peak ${rig.memory().peak.toFixed(0)} MB`,
  );
}

export async function benchSustained(): Promise<void> {
  const discord = await openDiscord(SERVERS, 300);
  await measure(BOT, discord, sustain);
  discord.stop();
}

async function overload({ discord, location, memory }: Rig): Promise<void> {
  const first = players + 1;
  const exchanges = await sendStarts(discord, OVERLOAD);
  const endedAt = performance.now();
  for (let isPrompt = false; !isPrompt;) {
    const probe = newPlayer(discord).send('wordle start');
    isPrompt = await Promise.race([probe.answer.then(() => isBoard(probe)), sleep(500, false)]);
  }
  const recovery = (performance.now() - endedAt) / 1000;
  await waitForAnswers(exchanges);

  const started = new Set((await askDatabase(location, 'select place from games')).map(({ place }) => place));
  const unanswered = exchanges.filter((exchange, n) => !isBoard(exchange) && started.has(channelId(first + n)));
  console.log(
    `Overload: of ${OVERLOAD} starts at ${discord.latencyMs} ms, ${count(exchanges, isBoard)} were played,`,
    `${count(exchanges, ({ shown }) => shown[0]?.ephemeral)} were told to try again, and ${unanswered.length} were acted on without an answer.`,
    `A new command was played within half a second ${recovery.toFixed(1)} s after the last. Peak ${memory().peak.toFixed(0)} MB`,
  );
}

export async function benchOverload(): Promise<void> {
  const discord = await openDiscord(SERVERS, 200);
  await measure(BOT, discord, overload);
  discord.stop();
}
