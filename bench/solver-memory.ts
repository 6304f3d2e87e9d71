// Run by solver.ts in a process of its own. Prints how many megabytes a worker adds to it at the peak.
import { Coach } from './solver-build.js';
import { humanLikeGames } from './solver-games.js';

const GAMES_A_LENGTH = 60;

const [answers = '', guesses = '', ...lengths] = process.argv.slice(2);
const games = lengths.flatMap((length) => humanLikeGames(answers, Number(length), 'standard', GAMES_A_LENGTH));
const coach = new Coach({ answers, guesses }, { workers: 1 });
const before = process.memoryUsage.rss();
for (const game of games) {
  const outcome = await coach.analyze(game);
  if (outcome.refusal) throw new Error(outcome.refusal.code, outcome.refusal);
}
console.log(Math.round((process.resourceUsage().maxRSS * 1024 - before) / 1e6));
