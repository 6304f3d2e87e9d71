// Whether a guess that got its answer outlives kill -9. BENCH_KILLS says how many times to try.
import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Seat } from '../tests/support/discord/seat.js';
import { askDatabase, BOT, openDiscord, withProcess, withScratch, type Rig } from './rig.js';

const KILLS = Number(process.env.BENCH_KILLS ?? 500);
const SERVERS = 10;
const LATENCY_MS = 200;
const WORDS = ['stain', 'light', 'merit', 'round', 'plumb'];

let players = 0;
/** As `member word`. */
const answered: string[] = [];

async function play({ discord }: Rig, isAlive: () => boolean): Promise<void> {
  const number = ++players;
  const seat = new Seat(discord, number, { guild: number % SERVERS, channel: number });
  const inChannel = number % 2 === 0;
  if (inChannel) await seat.slash('start');
  for (const word of WORDS) {
    if (!isAlive()) return;
    const { text } = await seat.slash(inChannel ? 'guess' : 'solo', { word });
    if (!text.includes(word)) throw new Error(`The bot refused a guess: ${text}`);
    answered.push(`${seat.id} ${word}`);
  }
}

/** New players keep coming up to the kill, which follows the first answer, so that it finds commands at every stage. */
async function playUntilKilled(rig: Rig): Promise<void> {
  rig.discord.latencyMs = LATENCY_MS;
  const answeredBefore = answered.length;
  let killAt = Infinity;
  const isAlive = (): boolean => performance.now() < killAt;
  for (; isAlive(); await sleep(4)) {
    if (killAt === Infinity && answered.length > answeredBefore) killAt = performance.now() + randomInt(200);
    void play(rig, isAlive);
  }
  rig.kill();
  // Only to get through the next start sooner.
  rig.discord.latencyMs = 0;
}

export async function benchKills(): Promise<void> {
  const discord = await openDiscord(SERVERS);
  discord.gateway.loginLimit.remaining = 2 * KILLS;
  await withScratch(async (folder, location) => {
    for (let kills = 0; kills < KILLS; kills += 1)
      await withProcess({ script: BOT, discord, folder, location }, playUntilKilled);
    // What the last process sent before it died is still on its way.
    await sleep(2 * LATENCY_MS);
    const games = await askDatabase(location, 'select guesses, starter_id from games');
    const stored = new Set(
      games.flatMap(({ guesses, starterId }) => JSON.parse(String(guesses)).map(([word]) => `${starterId} ${word}`)),
    );
    const lost = answered.filter((guess) => !stored.has(guess)).length;
    console.log(`Kills: ${KILLS} on ${location.dialect}, ${answered.length} guesses answered, ${lost} lost`);
    if (lost > 0) process.exitCode = 1;
  });
  discord.stop();
}
