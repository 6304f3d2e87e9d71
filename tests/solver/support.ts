import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { onTestFinished } from 'vitest';
import { RULES, type RulesName } from '../../src/game/rules.js';
import type { Position } from '../../src/solver/position.js';
import { toWordSet } from '../../src/solver/word-set.js';
import type { WordFiles } from '../../src/words/pack.js';
import { isBlocked } from '../support/english.js';

export interface Lists {
  answers: string[];
  dictionary: string[];
}

export const searchedRules = fc.constantFrom<RulesName>('standard', 'hard', 'simple');

export function wordOf(alphabet: Iterable<string>, length: number): fc.Arbitrary<string> {
  return fc.string({ unit: fc.constantFrom(...alphabet), minLength: length, maxLength: length });
}

/** Few letters, so that repeats are common, or few endings, so that words are hard to tell apart. */
export const smallLists: fc.Arbitrary<Lists> = fc
  .constantFrom(
    wordOf('bcd', 4),
    wordOf('bcdfg', 4),
    fc.tuple(wordOf('bcdfghjk', 1), fc.constantFrom('bbc', 'bcc', 'bbd')).map((parts) => parts.join('')),
  )
  .chain((answer) =>
    fc.record({
      answers: fc.uniqueArray(answer, { minLength: 1, maxLength: 11, size: 'max' }),
      dictionary: fc.uniqueArray(fc.oneof(answer, wordOf('bcdfghjk', 4)), { minLength: 1, maxLength: 8, size: 'max' }),
    }),
  );

export function positionOf({ answers, dictionary }: Lists, rules: RulesName, length = 4): Position {
  return {
    rules: RULES[rules],
    candidates: toWordSet(answers, length),
    tiers: [toWordSet(dictionary, length)],
    isBlocked,
  };
}

/** Writes lists to files that last as long as the test. */
export function writeLists({ answers, dictionary }: Lists): WordFiles {
  const folder = mkdtempSync(join(tmpdir(), 'wordle-solver-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = { language: 'en', answers: join(folder, 'answers.txt'), guesses: join(folder, 'guesses.txt') };
  writeFileSync(files.answers, answers.join('\n'));
  writeFileSync(files.guesses, dictionary.join('\n'));
  return files;
}
