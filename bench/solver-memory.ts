// Run by solver.ts in a process of its own. Prints how many megabytes a worker adds to it at the peak.
import type { WordFiles } from '../src/words/pack.js';
import { Coach } from './solver-build.js';
import { humanLikeGames } from './solver-games.js';

const GAMES_A_LENGTH = 60;

const [json = '', ...lengths] = process.argv.slice(2);
const files = JSON.parse(json) as WordFiles;
const games = lengths.flatMap((length) => humanLikeGames(files, Number(length), 'standard', GAMES_A_LENGTH));
const coach = new Coach(files, { workers: 1 });
const before = process.memoryUsage.rss();
for (const game of games) {
  const outcome = await coach.analyze(game);
  if (outcome.refusal) throw new Error(outcome.refusal.code, outcome.refusal);
}
console.log(Math.round((process.resourceUsage().maxRSS * 1024 - before) / 1e6));
