import { availableParallelism } from 'node:os';
import { DEFAULT_LENGTH, RULES, type RulesName } from '../../game/rules.js';
import { Failure } from '../../support/failure.js';
import { openWorkerPool } from '../../threads/worker-pool.js';
import type { WordFiles } from '../../words/pack.js';
import { countGuesses, partSizes, startOf } from '../position.js';
import { Vocabularies } from '../vocabulary.js';
import { toWordSet } from '../word-set.js';
import { IMPOSSIBLE, type Share } from './search.js';

interface OpenerProblem {
  wordFiles: WordFiles;
  /** The key of a five-letter word, which need not be in the lists. */
  opener: string;
  rules: RulesName;
}

export interface PartTask extends OpenerProblem {
  pattern: number;
  share: Share;
}

interface SolveSettings {
  /** All cores by default. */
  threads?: number;
  onProgress?: (answersSolved: number, answers: number) => void;
  warn?: (message: string) => void;
}

interface OpenerSolution {
  answers: number;
  /** Null if no strategy finds every answer within the cap. */
  total: number | null;
}

// A part this large takes longer than all the others together, so every thread takes a share of it.
const SHARED_PART = 400;
const MAX_PATTERNS = 250_000_000;

/** The answers that each pattern of the opener leaves, largest part first, so that the cores finish together. */
function planParts(
  problem: OpenerProblem,
  warn: SolveSettings['warn'],
): { answers: number; parts: [number, number][] } {
  const vocabularies = new Vocabularies(problem.wordFiles, warn);
  if (!vocabularies.hasAnswers(DEFAULT_LENGTH)) {
    throw new Failure(`The word list ${String(problem.wordFiles.answers)} has no ${DEFAULT_LENGTH}-letter word.`);
  }
  const vocabulary = vocabularies.of(DEFAULT_LENGTH);
  const start = startOf(vocabulary, RULES[problem.rules]);
  const parts = [...partSizes(start, toWordSet([problem.opener], DEFAULT_LENGTH))].sort((a, b) => b[1] - a[1]);
  if (!vocabulary.complete || (parts[0]?.[1] ?? 0) * countGuesses(start) > MAX_PATTERNS) {
    throw new Failure('The word lists are too long to solve exactly.');
  }
  return { answers: vocabulary.answers.words.length, parts };
}

/** The least total of guesses over all five-letter answers, when every game starts with the opener and must be won. */
export async function solveOpener(problem: OpenerProblem, settings: SolveSettings = {}): Promise<OpenerSolution> {
  const { threads = availableParallelism(), onProgress, warn } = settings;
  const { answers, parts } = planParts(problem, warn);
  const pool = await openWorkerPool<PartTask, number>('solver/search/solve-worker', { maxThreads: threads });
  const tasks = parts.flatMap(([pattern, size]) => {
    const count = size >= SHARED_PART ? threads : 1;
    return Array.from({ length: count }, (_, index) => ({ pattern, share: { index, count }, words: size / count }));
  });
  const totals = new Map<number, number>();
  let unsolved = parts.reduce((sum, [, size]) => sum + size, 0);

  const work = async (): Promise<void> => {
    for (let task = tasks.shift(); task; task = tasks.shift()) {
      const { pattern, share, words } = task;
      const total = await pool.run({ ...problem, pattern, share });
      totals.set(pattern, Math.min(total, totals.get(pattern) ?? total));
      unsolved -= words;
      onProgress?.(Math.round(answers - unsolved), answers);
    }
  };
  try {
    onProgress?.(answers - unsolved, answers);
    await Promise.all(Array.from({ length: threads }, work));
  } finally {
    await pool.close();
  }
  const total = [...totals.values()].reduce((sum, partTotal) => sum + partTotal, answers);
  return { answers, total: total < IMPOSSIBLE ? total : null };
}
