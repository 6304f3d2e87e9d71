// What a language costs: a guess beside an English one, the memory of all ten, and an analysis.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { loadTranslator } from '../src/i18n/translator.js';
import { Seat } from '../tests/support/discord/seat.js';
import { Lexicons, loadLexicon } from '../src/words/lexicon.js';
import { bundledFiles, ENGLISH, LANGUAGES, packOf } from '../src/words/pack.js';
import { percentile } from './percentile.js';
import { BOT, openDiscord, withProcess, withScratch, type Rig } from './rig.js';
import { benchAnalysis } from './solver.js';

const ROUNDS = 200;
const GUESSES = 5;

let players = 0;

/** Plays one game with the dictionary on, in a server of that language, and returns each guess's milliseconds. */
async function playGame({ discord }: Rig, language: string, answers: readonly string[]): Promise<number[]> {
  players += 1;
  const player = new Seat(discord, players, { guild: LANGUAGES.indexOf(language), channel: players });
  await player.slash('start', { mode: 'practice', dictionary: true });
  const times: number[] = [];
  for (let turn = 0; turn < GUESSES; turn += 1) {
    const sentAt = performance.now();
    await player.guess(answers[(players * GUESSES + turn) % answers.length] ?? '');
    times.push(performance.now() - sentAt);
  }
  return times;
}

async function measure(rig: Rig): Promise<void> {
  const played = LANGUAGES.map((language) => ({
    language,
    answers: loadLexicon(bundledFiles(language), console.warn).answers(5),
    times: [] as number[],
  }));
  const [english] = played;
  if (!english) return;
  for (let game = 0; game < ROUNDS; game += 1) await playGame(rig, ENGLISH, english.answers);

  for (const [guild, language] of LANGUAGES.entries())
    await new Seat(rig.discord, ++players, { guild, admin: true }).send('wordle-admin settings', { language }).answer;
  // In turns, so that whatever else the machine does falls on all alike.
  for (let round = 0; round < ROUNDS; round += 1)
    for (const { language, answers, times } of played) times.push(...(await playGame(rig, language, answers)));

  const median = (times: number[]): number => percentile(times, 0.5);
  console.log(`Languages: ${ROUNDS * GUESSES} guesses each`);
  console.table(
    played.map(({ language, times }) => ({
      language,
      'median guess, ms': median(times).toFixed(2),
      'beside English': (median(times) / median(english.times)).toFixed(2),
    })),
  );
}

/** What stays in memory once every language's words, lists and messages have been used. */
function measureMemory(): void {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as () => void;
  const megabytes = (): number[] => (
    collect(),
    [process.memoryUsage().heapUsed / 1e6, process.memoryUsage.rss() / 1e6]
  );
  const [lexicons, t] = [new Lexicons(loadLexicon(bundledFiles(ENGLISH), console.warn)), loadTranslator()];
  const before = megabytes();
  const useAll = (): unknown[] =>
    LANGUAGES.map((language) => [
      lexicons.of(language).has(''),
      lexicons.of(language).objectionTo(''),
      packOf(language).define(''),
      t.in(language)('apology'),
    ]);
  useAll();
  const [heap, resident] = megabytes().map((after, at) => (after - (before[at] ?? 0)).toFixed(0));
  console.log(`${useAll().length} languages add ${heap} MB of heap, and ${resident} MB of resident memory`);
}

export async function benchLanguages(): Promise<void> {
  measureMemory();
  const discord = await openDiscord(LANGUAGES.length);
  await withScratch((folder, location) => withProcess({ script: BOT, discord, folder, location }, measure));
  discord.stop();
  for (const language of LANGUAGES) await benchAnalysis(bundledFiles(language), 'standard');
}
