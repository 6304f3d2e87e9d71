import { availableParallelism } from 'node:os';
import { DEFAULT_LENGTH, MAX_GUESSES, RULES, type RulesName } from '../../game/rules.js';
import { Failure } from '../../support/failure.js';
import { openWorkerPool } from '../../threads/worker-pool.js';
import type { WordFiles } from '../../words/pack.js';
import { countGuesses, partSizes, startOf, type Position } from '../position.js';
import { Vocabularies, type Vocabulary } from '../vocabulary.js';
import { toWordSet } from '../word-set.js';
import { OpenerSearch, type BestOpeners } from './opener-search.js';
import { IMPOSSIBLE, type Share } from './search.js';

interface Problem {
  wordFiles: WordFiles;
  rules: RulesName;
}

interface OpenerProblem extends Problem {
  /** The key of a five-letter word, which need not be in the lists. */
  opener: string;
}

export interface PartTask extends OpenerProblem {
  pattern: number;
  share: Share;
}

interface SolveSettings<Progress extends unknown[]> {
  /** All cores by default. */
  threads?: number;
  onProgress?: (...progress: Progress) => void;
  warn?: (message: string) => void;
}

export interface Solution {
  /** Null if every opener was tried, and none will do. */
  opener: string | null;
  answers: number;
  /** Null if no strategy finds every answer within the cap. */
  total: number | null;
}

// A part this large takes longer than all the others together, so every thread takes a share of it.
const SHARED_PART = 400;
const MAX_PATTERNS = 250_000_000;

function loadVocabularies({ wordFiles }: Problem, warn?: (message: string) => void): Vocabularies {
  const vocabularies = new Vocabularies(wordFiles, warn);
  if (!vocabularies.hasAnswers(DEFAULT_LENGTH)) {
    throw new Failure(`The word list ${String(wordFiles.answers)} has no ${DEFAULT_LENGTH}-letter word.`);
  }
  return vocabularies;
}

/** A search holds three bytes for each pair of a guess and one of its `candidates`. */
function requireRoom(vocabulary: Vocabulary, start: Position, candidates: number): void {
  if (!vocabulary.complete || candidates * countGuesses(start) > MAX_PATTERNS) {
    throw new Failure('The word lists are too long to solve exactly.');
  }
}

/** The best of all legal openers. Of equals, that is an answer first, then a familiar word, and a blocked word last. */
export async function solveBestOpener(
  problem: Problem,
  { threads, onProgress, warn }: SolveSettings<[tried: number, all: number, best: BestOpeners]> = {},
): Promise<Solution> {
  const vocabularies = loadVocabularies(problem, warn);
  const vocabulary = vocabularies.of(DEFAULT_LENGTH);
  const answers = vocabulary.answers.words.length;
  requireRoom(vocabulary, startOf(vocabulary, RULES[problem.rules]), answers);
  const search = new OpenerSearch({ length: DEFAULT_LENGTH, cap: MAX_GUESSES, ...problem }, threads);
  const report = (tried: number, all: number, { openers, total }: BestOpeners): void =>
    onProgress?.(tried, all, { openers: openers.map((word) => vocabularies.spellingOf(word)), total });
  const { openers, total } = await search.findBest(report).finally(() => search.close());
  const opener = vocabulary.tiers.flatMap(({ words }) => words).find((word) => openers.includes(word));
  if (opener === undefined) return { opener: null, answers, total: null };
  return { opener: vocabularies.spellingOf(opener), answers, total };
}

/** The least total of guesses over all five-letter answers, when every game starts with the opener and must be won. */
export async function solveOpener(
  problem: OpenerProblem,
  { threads = availableParallelism(), onProgress, warn }: SolveSettings<[solved: number, answers: number]> = {},
): Promise<Solution> {
  const { opener, rules } = problem;
  const vocabulary = loadVocabularies(problem, warn).of(DEFAULT_LENGTH);
  const answers = vocabulary.answers.words.length;
  const start = startOf(vocabulary, RULES[rules]);
  // The largest part goes first, so that the cores finish together.
  const parts = [...partSizes(start, toWordSet([opener], DEFAULT_LENGTH))].sort((a, b) => b[1] - a[1]);
  requireRoom(vocabulary, start, parts[0]?.[1] ?? 0);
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
  return { opener, answers, total: total < IMPOSSIBLE ? total : null };
}
