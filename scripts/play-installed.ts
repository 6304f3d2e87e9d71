// Plays the package that is installed in a folder, in the terminal chat and against the loopback Discord.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LoopbackDiscord, TOKEN } from '../tests/support/discord/loopback.js';
import { guildId, Seat } from '../tests/support/discord/seat.js';

const [cwd = '.'] = process.argv.slice(2);
const program = join(cwd, 'node_modules/.bin/wordle-bot');
const installedFiles = (): string[] => readdirSync(join(cwd, 'node_modules'), { recursive: true, encoding: 'utf8' });
const before = installedFiles();

const chat = (input: string): string =>
  execFileSync(program, ['chat'], { cwd, input, env: { PATH: process.env.PATH }, encoding: 'utf8' });
const input = '/wordle start practice dictionary:true\n/wordle guess stain\n/wordle giveup\n/wordle analyze\n';
assert.match(chat(input), /The word was[^]*Analysis/);
const spanish = '/wordle-admin settings language:es dictionary:true\n/wordle start\n/wordle guess arbol\n';
assert.match(chat(spanish), /Wordle diario[^]*árbol/i);

const discord = await LoopbackDiscord.start([guildId(1)]);
const env = { PATH: process.env.PATH, DISCORD_TOKEN: TOKEN, DISCORD_API_URL: discord.apiUrl };
const bot = spawn(program, ['run'], { cwd, env, stdio: ['ignore', 'ignore', 'inherit'], timeout: 60_000 });
const exited = once(bot, 'exit');
while (discord.commands.length === 0) {
  assert.equal(bot.exitCode ?? bot.signalCode, null, 'The bot ended before it registered its commands.');
  await sleep(50);
}
const member = new Seat(discord, 1);
await member.slash('preferences', { style: 'image' });
assert.equal((await member.slash('solo', { word: 'stain' })).files[0]?.name, 'board.png');
bot.kill();
assert.deepEqual(await exited, [0, null]);
discord.stop();

assert.deepEqual(installedFiles(), before);
assert.deepEqual(
  readdirSync(cwd).filter((name) => name.endsWith('.db')),
  ['wordle-chat.db', 'wordle.db'],
);
