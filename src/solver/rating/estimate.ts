import { countFacts, factOf, isWinningPattern, patternLimit, patternsOf } from '../facts.js';
import type { Position } from '../position.js';
import { joinWords, selectWords, type WordSet } from '../word-set.js';

/** Guesses with their mean guesses to finish. */
export type Means = ReadonlyMap<string, number>;

// Up to about this many words, one guess can nearly always tell them all apart.
const EASY_PART = 6;

/** The legal words, none blocked, whose questions come closest to halving the candidates. */
export function promisingGuesses({ rules, candidates, tiers, isBlocked }: Position, limit: number): WordSet {
  const counts = countFacts(candidates, rules.rule);
  const pool = joinWords(candidates, ...tiers);
  const scores = new Float64Array(pool.words.length);
  for (let guess = 0; guess < scores.length; guess++) {
    for (let bit = 0; bit < 2 * pool.length; bit++) {
      const count = counts[factOf(pool, guess, bit)]!;
      scores[guess]! += count * (candidates.words.length - count);
    }
  }
  const cutoff = scores.toSorted().at(-limit) ?? 0;
  const chosen: number[] = [];
  for (let guess = 0; guess < scores.length && chosen.length < limit; guess++) {
    if (scores[guess]! >= cutoff && !isBlocked(pool.words[guess]!)) chosen.push(guess);
  }
  return selectWords(pool, chosen);
}

/**
 * Each guess's mean guesses to finish, judged by the sizes of its parts alone. A part of m words takes 2 - 1/m
 * guesses if it is easy, and one more for each time that it must be divided as finely as the best of these guesses
 * divides. The candidates may be a sample of `count` words.
 */
export function estimateMeans(guesses: WordSet, { candidates, rules }: Position, count: number): Means {
  const sampled = candidates.words.length;
  const hits = new Int32Array(patternLimit(candidates.length));
  const measures = guesses.words.map((_, guess) => {
    const patterns = patternsOf(guesses, guess, candidates, rules.rule);
    for (let at = 0; at < sampled; at++) hits[patterns[at]!]!++;
    const measure = { easy: 1, excess: 0, entropy: 0 };
    for (let at = 0; at < sampled; at++) {
      const pattern = patterns[at]!;
      const share = hits[pattern]! / sampled;
      if (share === 0) continue;
      hits[pattern] = 0;
      measure.entropy -= share * Math.log(share);
      if (isWinningPattern(pattern, candidates.length)) continue;
      measure.easy += 2 * share - 1 / count;
      measure.excess += share * Math.max(0, Math.log((share * count) / EASY_PART));
    }
    return measure;
  });
  const entropy = Math.max(1 / count, ...measures.map((measure) => measure.entropy));
  return new Map(measures.map(({ easy, excess }, guess) => [guesses.words[guess]!, easy + excess / entropy]));
}
