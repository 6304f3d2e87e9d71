#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { bundled } from '../bundled.js';
import { RULES_NAMES } from '../game/rules.js';
import { exitOnFailure } from './exit.js';
import type { PlayOptions } from './play.js';

const { version } = JSON.parse(readFileSync(bundled('package.json'), 'utf8')) as { version: string };
const program = new Command('wordle-bot').description('Wordle for Discord and the terminal').version(version);

// Each subcommand is imported when it runs: discord.js alone takes most of a second to load.

program
  .command('play')
  .description('play one game in the terminal')
  .argument('[seed]', 'an integer; the same seed and list always give the same word')
  .option('--word <word>', 'play this word')
  .addOption(new Option('--rules <rules>', 'the rules').choices(RULES_NAMES).default('standard'))
  .option('--length <letters>', 'the length of the word, 4 to 8')
  .option('--dictionary', 'accept only real words')
  .addOption(new Option('--mode <mode>', 'the kind of game').choices(['practice', 'adversarial']).default('practice'))
  .action(async (seed: string | undefined, options: PlayOptions) => (await import('./play.js')).play(seed, options));

program
  .command('hint')
  .description('print a HiddenWord hint for each guess')
  .argument('<word>')
  .argument('<guess...>')
  .action(async (word: string, guesses: string[]) => (await import('./hint.js')).hint(word, guesses));

await exitOnFailure(() => program.parseAsync());
