import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { FULL_DAY } from '../../src/game/calendar.js';
import { MISSES } from '../support/community.js';
import { openForTest } from '../support/databases.js';
import { channelId, guildId } from '../support/discord/seat.js';
import { freePort } from '../support/free-port.js';
import { openDiscord } from '../support/live-bot.js';
import { CAN_RUN_NGINX, putBehindNginx } from '../support/nginx.js';
import { CAN_RUN_PGBOUNCER, putBehindPgBouncer } from '../support/pgbouncer.js';

const SERVERS = Array.from({ length: 30 }, (_, n) => n + 1);
const PLAYERS = 12;

/** A zone in which it is now about noon, so that yesterday's recap is due and today does not end during the test. */
function zoneAtNoon() {
  const behind = new Date().getUTCHours() - 12;
  return `Etc/GMT${behind < 0 ? '' : '+'}${behind}`;
}

test.runIf(CAN_RUN_NGINX && CAN_RUN_PGBOUNCER)(
  'three processes behind nginx and PgBouncer lose no answered guess and post each recap once, through a kill and a restart',
  { timeout: 180_000 },
  async () => {
    const { discord, env, location, seat, startBot, spawnBot } = await openDiscord({ dialect: 'postgres' });
    discord.gateway.guilds = SERVERS.map(guildId);
    Object.assign(env, { TIME_ZONE: zoneAtNoon(), DATABASE_URL: await putBehindPgBouncer(env.DATABASE_URL) });
    const yesterday = await startBot(new Date(Date.now() - FULL_DAY).toISOString());
    for (const n of SERVERS) {
      const boss = seat(n, { guild: n, channel: n, admin: true });
      await boss.send('wordle-admin recap').answer;
      await boss.slash('solo', { word: 'edict' });
    }
    await yesterday.stop();

    const ports = [await freePort(), await freePort(), await freePort()];
    discord.endpoint.url = `${await putBehindNginx(ports)}/interactions`;
    Object.assign(discord, { clock: Date.now, latencyMs: 200 });
    const start = (port) => spawnBot({ INTERACTIONS_PORT: String(port), LOG_LEVEL: 'debug' });
    const [killed, restarted, steady] = await Promise.all(ports.map(start));

    const guesses = [];
    let [members, playing] = [1000, true];
    async function play() {
      while (playing) {
        const player = seat(++members, { guild: SERVERS[members % SERVERS.length], channel: members });
        for (const word of MISSES.slice(0, 3)) {
          const exchange = player.send('wordle solo', { word });
          guesses.push({ exchange, key: `${player.id} ${word}` });
          await Promise.race([exchange.answer, sleep(5000, null, { ref: false })]);
        }
      }
    }
    const players = Array.from({ length: PLAYERS }, play);
    const hasAnswered = (bot) => expect.poll(() => bot.output.stdout.split('"answered"').length).toBeGreaterThan(20);

    await Promise.all([killed, restarted, steady].map(hasAnswered));
    await killed.stop('SIGKILL');
    expect(await restarted.stop('SIGTERM')).toMatchObject({ status: 0 });
    await hasAnswered(await start(ports[1]));
    playing = false;
    await Promise.all(players);

    const database = await openForTest(location);
    const games = await database.sql('select starter_id, guesses from games');
    const stored = games.flatMap((game) => JSON.parse(game.guesses).map(([word]) => `${game.starterId} ${word}`));
    const answered = guesses.filter(({ exchange }) => exchange.shown.length > 0);
    expect(answered.filter(({ key }) => !stored.includes(key))).toEqual([]);
    expect(new Set(stored).size).toBe(stored.length);
    // Only a command that was in the killed process can go unanswered.
    expect(guesses.length - answered.length).toBeLessThanOrEqual(PLAYERS);

    // A recap that the killed process had claimed waits out its lease.
    const recaps = () =>
      discord.posts.filter(({ text }) => text.includes('Wordle recap')).map((post) => post.channelId);
    const inDoubt = () => database.sql('select server_id from jobs where tried_at is not null');
    await expect.poll(() => recaps().length, { timeout: 100_000 }).toBeGreaterThanOrEqual(SERVERS.length);
    await expect.poll(inDoubt, { timeout: 100_000, interval: 200 }).toEqual([]);
    expect(recaps().toSorted()).toEqual(SERVERS.map(channelId));
  },
);
