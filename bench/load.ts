// Commands a second, CPU, memory and start-up, each beside the floor.
import { setTimeout as sleep } from 'node:timers/promises';
import type { LoopbackDiscord } from '../tests/support/discord/loopback.js';
import { Seat } from '../tests/support/discord/seat.js';
import { percentile } from './percentile.js';
import { ANSWER, BOT, FLOOR, measure, openDiscord, type Rig } from './rig.js';

const SERVERS = 100;
/** By Discord's latency: enough to keep the bot busy while each game waits for its answer. */
const GAMES_AT_ONCE = new Map([
  [200, 1000],
  [0, 64],
]);
const GUESSES = ['stain', 'light', 'merit', ANSWER];
const ROUNDS = 3;

let players = 0;

function newPlayer(discord: LoopbackDiscord): Seat {
  players += 1;
  return new Seat(discord, players, { guild: players % SERVERS, channel: players });
}

async function command(discord: LoopbackDiscord, player: Seat, path: string, values = {}): Promise<string> {
  const exchange = player.send(path, values);
  const { ephemeral, text } = await exchange.answer;
  if (ephemeral) throw new Error(`The bot refused /${path}: ${text}`);
  return exchange.interaction.token;
}

/** Plays dailies, each a start and four guesses in a new channel, and returns the commands a second and the CPU of each. */
async function play({ discord, cpuMs }: Rig, seconds: number, rampMs = 0): Promise<{ rate: number; cpu: number }> {
  const cpuBefore = cpuMs();
  const started = performance.now();
  let commands = 0;
  const games = GAMES_AT_ONCE.get(discord.latencyMs) ?? 0;
  const playGames = async (_: unknown, n: number): Promise<void> => {
    await sleep((rampMs * n) / games);
    while (performance.now() - started < seconds * 1000) {
      const player = newPlayer(discord);
      const tokens = [await command(discord, player, 'wordle start')];
      for (const word of GUESSES) tokens.push(await command(discord, player, 'wordle guess', { word }));
      // By then the bot has removed the boards that it means to.
      setTimeout(() => tokens.forEach((token) => discord.exchanges.delete(token)), 3000).unref();
      commands += 1 + GUESSES.length;
    }
  };
  const played = Promise.all(Array.from({ length: games }, playGames));
  if (!(await Promise.race([played, sleep(1000 * (seconds + 20), null, { ref: false })])))
    throw new Error('A command missed its deadline. Run this on a quieter machine.');
  return { rate: commands / ((performance.now() - started) / 1000), cpu: (cpuMs() - cpuBefore) / commands };
}

/** With `tidy`, each guess costs a second request, which the floor does not make. */
async function switchTidyOff(rig: Rig): Promise<Rig> {
  const admins = Array.from(
    { length: SERVERS },
    (_, guild) => new Seat(rig.discord, ++players, { guild, admin: true }),
  );
  await Promise.all(admins.map((admin) => admin.send('wordle-admin settings', { tidy: false }).answer));
  return rig;
}

async function sustained(rig: Rig): Promise<{ rate: number; cpu: number; peak: number; startUp: number }> {
  // The games join one by one, since this measures a steady load and not a burst.
  await play(rig, 3, 2000);
  return { ...(await play(rig, 10)), peak: rig.memory().peak, startUp: rig.startUpMs };
}

const spread = (values: number[], digits = 0): string =>
  `${percentile(values, 0.5).toFixed(digits)} (${Math.min(...values).toFixed(digits)} to ${Math.max(...values).toFixed(digits)})`;

export async function benchLoad(latencyMs: number): Promise<void> {
  const discord = await openDiscord(SERVERS, latencyMs);
  const rounds = [];
  for (let round = 0; round < ROUNDS; round += 1) {
    // The bot goes first, since the floor registers no commands of its own.
    const bot = await measure(BOT, discord, sustained);
    const tidyOff = await measure(BOT, discord, (rig) => switchTidyOff(rig).then(sustained));
    const floor = await measure(FLOOR, discord, sustained);
    rounds.push({ bot, tidyOff, floor });
  }
  discord.stop();

  console.log(
    `Load at ${latencyMs} ms: ${GAMES_AT_ONCE.get(latencyMs)} games at a time, median (and range) of ${ROUNDS} rounds`,
  );
  const figures = (name: 'bot' | 'tidyOff' | 'floor'): object => ({
    'commands a second': spread(rounds.map((round) => round[name].rate)),
    'share of the floor': spread(
      rounds.map((round) => round[name].rate / round.floor.rate),
      2,
    ),
    'CPU a command, ms': spread(
      rounds.map((round) => round[name].cpu),
      2,
    ),
    'start-up, ms': spread(rounds.map((round) => round[name].startUp)),
    'peak memory, MB': spread(rounds.map((round) => round[name].peak)),
  });
  console.table({ default: figures('bot'), 'tidy off': figures('tidyOff'), floor: figures('floor') });
}

export async function benchSoak(): Promise<void> {
  const discord = await openDiscord(SERVERS);
  console.log('Soak: the same load for five minutes');
  await measure(BOT, discord, async (rig) => {
    for (let seconds = 30; seconds <= 300; seconds += 30) {
      const { rate } = await play(rig, 30);
      console.log(`${seconds} s: ${rate.toFixed(0)} commands a second, ${rig.memory().now.toFixed(0)} MB`);
    }
  });
  discord.stop();
}

/** The memory of an idle process on one full shard, whose servers each have 50 channels and 30 roles. */
export async function benchShard(): Promise<void> {
  const discord = await openDiscord(2500);
  const many = (count: number, fields: object): object[] =>
    Array.from({ length: count }, () => ({ id: discord.newId(), name: 'name', ...fields }));
  discord.gateway.guildContents = () => ({
    channels: many(50, { type: 0, permission_overwrites: [] }),
    roles: many(30, { permissions: '0' }),
  });
  for (const [name, script] of Object.entries({ bot: BOT, floor: FLOOR })) {
    const { now } = await measure(script, discord, (rig) => sleep(15_000).then(() => rig.memory()));
    console.log(`A shard of 2,500 servers, idle: the ${name} holds ${now.toFixed(0)} MB`);
  }
  discord.stop();
}
