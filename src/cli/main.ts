#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { RULES_NAMES } from '../game/rules.js';
import { bundled } from '../support/bundled.js';
import type { AnalyzeOptions } from './analyze.js';
import { exitOnFailure } from './exit.js';
import type { ImportOptions } from './import.js';
import type { PlayOptions } from './play.js';
import type { SolveOptions } from './solve.js';

const { version } = JSON.parse(readFileSync(bundled('package.json'), 'utf8')) as { version: string };
const program = new Command('wordle-bot').description('Wordle for Discord and the terminal').version(version);
const language = new Option('--language <tag>', 'the language of the words, such as es; by default, WORDS_LANGUAGE');

// Each subcommand is imported only when it runs, so that none waits for the others' packages to load.

program
  .command('run')
  .description('run the Discord bot')
  .action(async () => (await import('./run.js')).run());

program
  .command('chat')
  .description("use the bot's commands in the terminal, with no Discord")
  .action(async () => (await import('./chat.js')).chat());

program
  .command('play')
  .description('play one game in the terminal')
  .argument('[seed]', 'an integer; the same seed and list always give the same word')
  .option('--word <word>', 'play this word')
  .addOption(new Option('--rules <rules>', 'the rules').choices(RULES_NAMES).default('standard'))
  .option('--length <letters>', 'the length of the word, 4 to 8')
  .option('--dictionary', 'accept only real words')
  .addOption(language)
  .addOption(new Option('--mode <mode>', 'the kind of game').choices(['practice', 'adversarial']).default('practice'))
  .action(async (seed: string | undefined, options: PlayOptions) => (await import('./play.js')).play(seed, options));

program
  .command('hint')
  .description('print a HiddenWord hint for each guess')
  .argument('<word>')
  .argument('<guess...>')
  .action(async (word: string, guesses: string[]) => (await import('./play.js')).hint(word, guesses));

program
  .command('analyze')
  .description('rate each guess of a game, and find the best one')
  .argument('<guess...>')
  .requiredOption('--answer <word>', "the game's word")
  .option('--hard', 'the game had hard rules')
  .addOption(new Option('--rules <rules>', "the game's rules").choices(RULES_NAMES))
  .option('--json', 'print JSON in place of a table')
  .addOption(language)
  .action(async (guesses: string[], options: AnalyzeOptions) =>
    (await import('./analyze.js')).analyze(guesses, options),
  );

program
  .command('solve')
  .description('find the best opener, and the fewest guesses that solve every five-letter answer')
  .option('--opener <word>', 'solve only this first guess')
  .option('--hard', 'play by hard rules')
  .option('--json', 'print JSON')
  .addOption(language)
  .action(async (options: SolveOptions) => (await import('./solve.js')).solve(options));

program
  .command('doctor')
  .description('check the settings, token, database and word lists')
  .option('--channel <id>', 'also try in this channel all that the bot does outside a reply, and then remove it')
  .action(async (options: { channel?: string }) => (await import('./doctor.js')).doctor(version, options));

program
  .command('backup')
  .description('save the database to a new file, even while the bot runs')
  .argument('<file>')
  .action(async (file: string) => (await import('./copy.js')).backup(file));

program
  .command('copy')
  .description('copy the database into an empty one, and verify it')
  .requiredOption('--to <url>', 'a postgres:// URL, or the path of a SQLite file')
  .action(async (options: { to: string }) => (await import('./copy.js')).copy(options));

program
  .command('import')
  .description("record the results in DiscordChatExporter's JSON or CSV, or in this bot's CSV")
  .argument('<file...>')
  .option('--server <id>', 'the server; by default, the one that a JSON file names')
  .option('--dry-run', 'count, and store nothing')
  .action(async (files: string[], options: ImportOptions) => (await import('./import.js')).importFiles(files, options));

program
  .command('export')
  .description("print all of a server's results as CSV")
  .requiredOption('--server <id>', 'the server')
  .action(async (options: { server: string }) => (await import('./results.js')).exportServer(options));

program
  .command('rebuild')
  .description("work out every server's streaks and standings again, from its results")
  .action(async () => (await import('./results.js')).rebuild());

await exitOnFailure(() => program.parseAsync());
