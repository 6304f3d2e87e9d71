// How long a server's past takes to import, and what a live bot on the same database feels of it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createWriteStream, statSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { DatabaseLocation } from '../src/config.js';
import { guildId, Seat, userId } from '../tests/support/discord/seat.js';
import { exported, noonOf, pasted, said, summary, waffle } from '../tests/support/outside.js';
import { percentile } from './percentile.js';
import { BOT, openDiscord, withProcess, withScratch, type Rig } from './rig.js';

const LAST_PUZZLE = 1900;
const MEMBERS = 50;
/** The official app has not been there for longer. */
const DAYS_SUMMARIZED = 365;
const GUESS_GAP_MS = 10;

let players = 0;

/** A day has 300 messages, and 100 results: each member's Wordle and Waffle. */
function* messagesOf(days: number) {
  for (let puzzle = LAST_PUZZLE - days + 1; puzzle <= LAST_PUZZLE; puzzle += 1) {
    const guessesOf = (member: number): number => 1 + ((member * 7 + puzzle * (member + 3)) % 6);
    for (let member = 0; member < MEMBERS; member += 1) {
      const id = userId(member);
      yield pasted(id, puzzle, guessesOf(member));
      yield said(id, waffle(puzzle, 6 - guessesOf(member)), noonOf(puzzle));
      for (let n = member === 0 ? 1 : 0; n < 4; n += 1) yield said(id, 'that one took me far too long', noonOf(puzzle));
    }
    const rows = Array.from({ length: MEMBERS }, (_, member) => `${guessesOf(member)}/6: <@${userId(member)}>`);
    yield puzzle > LAST_PUZZLE - DAYS_SUMMARIZED
      ? summary(puzzle, ...rows)
      : said(userId(0), 'good night', noonOf(puzzle));
  }
}

function* exportOf(days: number) {
  yield `{"guild":{"id":"${guildId(0)}"},"channel":{"id":"1"},"messages":[\n`;
  let n = 0;
  for (const message of messagesOf(days))
    yield `${n > 0 ? ',\n' : ''}${JSON.stringify(exported(message, n++), null, 4)}`;
  yield ']}';
}

async function importWhilePlaying({ discord }: Rig, file: string, location: DatabaseLocation): Promise<object> {
  const env = { DATABASE_URL: location.dialect === 'sqlite' ? location.path : location.url };
  const started = performance.now();
  const child = spawn(process.execPath, ['--max-old-space-size=200', BOT[0], 'import', file], {
    env,
    stdio: ['ignore', 'inherit', 'inherit'],
  });
  const ended = once(child, 'exit').then(() => performance.now());

  const times: number[] = [];
  while (child.exitCode === null && child.signalCode === null) {
    const seat = new Seat(discord, 1000 + ++players, { guild: 0, channel: players });
    await seat.slash('start', { mode: 'practice' });
    const sent = performance.now();
    await seat.guess('stain');
    times.push(performance.now() - sent);
    await sleep(GUESS_GAP_MS);
  }
  if (child.exitCode !== 0) throw new Error('The import failed.');
  return {
    'file, MB': Math.round(statSync(file).size / 1e6),
    seconds: (((await ended) - started) / 1000).toFixed(1),
    'a guess, median / 99th percentile in ms': [0.5, 0.99]
      .map((share) => percentile(times, share).toFixed(0))
      .join(' / '),
  };
}

export async function benchImport(): Promise<void> {
  const discord = await openDiscord(1);
  const table: Record<string, object> = {};
  for (const days of [100, 1000]) {
    table[`${300 * days} messages`] = await withScratch(async (folder, location) => {
      const file = join(folder, 'past.json');
      await pipeline(exportOf(days), createWriteStream(file));
      return withProcess({ script: BOT, discord, folder, location }, (rig) => importWhilePlaying(rig, file, location));
    });
  }
  discord.stop();
  console.log('Import: a third of the messages are results, and a bot is played in the same server meanwhile');
  console.table(table);
}
