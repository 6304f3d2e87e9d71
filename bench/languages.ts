// What a language costs: a guess beside an English one, the memory of all ten, and an analysis.
import { Seat } from '../tests/support/discord/seat.js';
import { loadLexicon } from '../src/words/lexicon.js';
import { ENGLISH, LANGUAGES } from '../src/words/pack.js';
import { bundledFiles } from '../src/words/word-files.js';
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
  // As many games as follow, so that the heap has grown to its working size.
  for (let game = 0; game < ROUNDS * played.length; game += 1) await playGame(rig, ENGLISH, english.answers);
  const before = rig.memory().now;

  for (const [guild, language] of LANGUAGES.entries())
    await new Seat(rig.discord, ++players, { guild, admin: true }).send('wordle-admin settings', { language }).answer;
  // In turns, so that whatever else the machine does falls on all alike.
  for (let round = 0; round < ROUNDS; round += 1)
    for (const { language, answers, times } of played) times.push(...(await playGame(rig, language, answers)));

  const median = (times: number[]): number => percentile(times, 0.5);
  console.log(`Languages: ${ROUNDS * GUESSES} guesses each. All ten add ${(rig.memory().now - before).toFixed(0)} MB`);
  console.table(
    played.map(({ language, times }) => ({
      language,
      'median guess, ms': median(times).toFixed(2),
      'beside English': (median(times) / median(english.times)).toFixed(2),
    })),
  );
}

export async function benchLanguages(): Promise<void> {
  const discord = await openDiscord(LANGUAGES.length);
  await withScratch((folder, location) => withProcess({ script: BOT, discord, folder, location }, measure));
  discord.stop();
  for (const language of LANGUAGES) await benchAnalysis(bundledFiles(language), 'standard');
}
