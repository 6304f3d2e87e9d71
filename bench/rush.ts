// Whether commands meet Discord's three seconds when they come faster than the bot answers, and what it does past that.
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Exchange } from '../tests/support/discord/exchange.js';
import type { LoopbackDiscord } from '../tests/support/discord/loopback.js';
import { channelId, Seat } from '../tests/support/discord/seat.js';
import { freePort } from '../tests/support/free-port.js';
import { percentile } from './percentile.js';
import { ANSWER, askDatabase, BOT, measure, openDiscord, type Rig } from './rig.js';

const SERVERS = 100;
const ROUNDS = 3;
const DEADLINE_MS = 3000;
const GAME = ['start', 'stain', 'light', 'merit', ANSWER];
const ON_POSTGRES = Boolean(process.env.BENCH_POSTGRES_URL);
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
    if (exchanges.push(seat.send('wordle start')) % 1000 === 0) await nextTurn();
  }
  return exchanges;
}

async function settled(exchanges: Exchange[]): Promise<void> {
  const answers = Promise.all(exchanges.map(({ answer }) => answer));
  await Promise.race([answers, sleep(DEADLINE_MS + 1000)]);
  await Promise.all(exchanges.flatMap(({ deferred, answer }) => (deferred ? answer : [])));
}

const isBoard = ({ shown }: Exchange): boolean => shown[0]?.ephemeral === false;
const count = (exchanges: Exchange[], test: (exchange: Exchange) => unknown): number => exchanges.filter(test).length;

async function burst(rig: Rig, size: number, style: string): Promise<Record<string, number>> {
  const { discord } = rig;
  const admins = Array.from({ length: SERVERS }, (_, guild) => new Seat(discord, ++players, { guild, admin: true }));
  if (style === 'image')
    await Promise.all(admins.map((admin) => admin.send('wordle-admin settings', { style }).answer));
  const exchanges = await sendStarts(discord, size);
  await settled(exchanges);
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

export async function benchBurst(): Promise<void> {
  const size = ON_POSTGRES ? 3000 : 5000;
  const cases = [
    { size, style: 'text', latencyMs: 200, way: 'gateway' },
    { size: 2000, style: 'image', latencyMs: 200, way: 'gateway' },
    { size: 1000, style: 'text', latencyMs: 200, way: 'HTTP' },
    { size, style: 'text', latencyMs: 0, way: 'gateway' },
  ];
  const table: Record<string, object> = {};
  for (const { size, style, latencyMs, way } of cases) {
    const discord = await openDiscord(SERVERS, latencyMs);
    if (way === 'HTTP') discord.endpoint.url = `http://127.0.0.1:${await freePort()}/interactions`;
    const rounds = [];
    while (rounds.length < ROUNDS) rounds.push(await measure(BOT, discord, (rig) => burst(rig, size, style)));
    discord.stop();
    table[`${size} ${style}, ${latencyMs} ms, ${way}`] = Object.fromEntries(
      Object.keys(rounds[0] ?? {}).map((name) => [name, rounds.map((round) => round[name]).join(' ')]),
    );
  }
  console.log(`Burst: starts sent at once to a process that has just started, in each of ${ROUNDS} rounds`);
  console.table(table);
}

/** Commands go out by the clock, whether or not earlier ones have been answered. Each game's come a second apart. */
async function sustain(rig: Rig): Promise<void> {
  const { discord } = rig;
  const seats: Seat[] = [];
  const open: Exchange[] = [];
  const times: number[] = [];
  let [sent, unplayed, removed] = [0, 0, 0];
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
  await settled(open);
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
  await settled(exchanges);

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
