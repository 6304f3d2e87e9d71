import { execFileSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { DEFAULT_LENGTH, type RulesName } from '../src/game/rules.js';
import { loadLexicon } from '../src/words/lexicon.js';
import type { WordFiles } from '../src/words/pack.js';
import { percentile } from './percentile.js';
import { Coach, solveBestOpener, solveOpener } from './solver-build.js';
import { humanLikeGames } from './solver-games.js';

const OPENERS = ['salet', 'reast', 'crate', 'slate'];
const GAMES = 300;
const WARM_UP_GAMES = 10;

async function benchSolve(wordFiles: WordFiles, rules: RulesName, threads: number): Promise<void> {
  const totals: string[] = [];
  const start = performance.now();
  for (const opener of OPENERS) {
    const { total } = await solveOpener({ wordFiles, opener, rules }, { threads });
    totals.push(`${opener} ${total ?? 'impossible'}`);
  }
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  console.log(
    `Solve, ${rules}, ${threads} ${threads === 1 ? 'thread' : 'threads'}: ${seconds} s (${totals.join(', ')})`,
  );
}

export async function benchBestOpener(wordFiles: WordFiles): Promise<void> {
  for (const rules of ['standard', 'hard'] as const) {
    const start = performance.now();
    const { opener, total } = await solveBestOpener({ wordFiles, rules });
    const seconds = ((performance.now() - start) / 1000).toFixed(0);
    console.log(`Best opener, ${rules}, ${availableParallelism()} threads: ${seconds} s (${opener} ${total})`);
  }
}

export async function benchAnalysis(wordFiles: WordFiles, rules: RulesName): Promise<void> {
  const games = humanLikeGames(wordFiles, DEFAULT_LENGTH, rules, WARM_UP_GAMES + GAMES);
  const coach = new Coach(wordFiles, { workers: 1 });
  const results: { ms: number; proven: boolean }[] = [];
  for (const game of games) {
    const start = performance.now();
    const outcome = await coach.analyze(game, wordFiles.language, { ownGame: true });
    if (outcome.refusal) throw new Error(outcome.refusal.code, outcome.refusal);
    results.push({
      ms: performance.now() - start,
      proven: outcome.analysis.turns.slice(1).every((turn) => turn.proven),
    });
  }
  await coach.close();

  const warm = results.slice(WARM_UP_GAMES);
  const times = warm.map(({ ms }) => ms);
  const timeAt = (share: number): string => `${percentile(times, share).toFixed(0)} ms`;
  const proven = ((100 * warm.filter((result) => result.proven).length) / GAMES).toFixed(1);
  console.log(
    `Analysis, ${wordFiles.language}, ${rules}, ${GAMES} games: median ${timeAt(0.5)}, 99th percentile ${timeAt(0.99)}, ` +
      `longest ${timeAt(1)}; ${proven}% proven after the first turn; cold start ${results[0]?.ms.toFixed(0)} ms`,
  );
}

function benchMemory(files: WordFiles, lengths: number[]): void {
  const script = fileURLToPath(new URL('solver-memory.ts', import.meta.url));
  const args = [...process.execArgv, script, JSON.stringify(files), ...lengths.map(String)];
  const megabytes = execFileSync(process.execPath, args, { encoding: 'utf8' }).trim();
  console.log(`Worker memory, words of ${lengths.join(', ')} letters: ${megabytes} MB`);
}

export async function benchSolver(wordFiles: WordFiles): Promise<void> {
  const { lengths } = loadLexicon(wordFiles, console.warn);
  if (lengths.includes(DEFAULT_LENGTH)) {
    for (const rules of ['standard', 'hard'] as const) {
      for (const threads of new Set([1, availableParallelism()])) await benchSolve(wordFiles, rules, threads);
      await benchAnalysis(wordFiles, rules);
    }
  }
  for (const length of lengths) benchMemory(wordFiles, [length]);
  if (lengths.length > 1) benchMemory(wordFiles, lengths);
}
