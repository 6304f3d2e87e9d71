import type { Rules } from '../game/rules.js';
import { isWinningPattern, patternsOf } from './facts.js';
import { FAMILIAR_TIERS, type Vocabulary } from './vocabulary.js';
import { filterWords, selectWords, spreadIndices, type WordSet } from './word-set.js';

/** What a player faces before a guess. */
export interface Position {
  readonly rules: Rules;
  /** Whether a word is one never to suggest. */
  readonly isBlocked: (word: string) => boolean;
  /** The words that fit all feedback so far. Each is a legal guess too. */
  readonly candidates: WordSet;
  /** The legal dictionary words, in tiers from the most fit to suggest to the least. */
  readonly tiers: readonly WordSet[];
}

const MAX_SAMPLE = 5000;

export function startOf({ pack, answers, tiers }: Vocabulary, rules: Rules): Position {
  return { rules, candidates: answers, tiers, isBlocked: (word) => pack.censor.isBlocked(word) };
}

/** The position with only a sample of its candidates, if they are very many. */
export function sampled(position: Position): Position {
  const { candidates } = position;
  if (candidates.words.length <= MAX_SAMPLE) return position;
  return { ...position, candidates: selectWords(candidates, spreadIndices(candidates.words.length, MAX_SAMPLE)) };
}

/** The position of a player who knows only the answers and the familiar words. */
export function withFamiliarWords(position: Position): Position {
  return { ...position, tiers: position.tiers.slice(0, FAMILIAR_TIERS) };
}

/** The position after `guess`, a set of one word, has been given `pattern`. */
export function advance({ rules, isBlocked, candidates, tiers }: Position, guess: WordSet, pattern: number): Position {
  const keep = (set: WordSet, fits: (pattern: number) => boolean): WordSet => {
    const patterns = patternsOf(guess, 0, set, rules.rule);
    return filterWords(set, (word) => fits(patterns[word]!));
  };
  return {
    rules,
    isBlocked,
    candidates: keep(candidates, (other) => other === pattern),
    tiers: rules.hard ? tiers.map((tier) => keep(tier, (other) => (other & pattern) === pattern)) : tiers,
  };
}

/** How many candidates each pattern of `guess` would leave to find. A win leaves none, and is not listed. */
export function partSizes({ rules, candidates }: Position, guess: WordSet): Map<number, number> {
  const sizes = new Map<number, number>();
  for (const pattern of patternsOf(guess, 0, candidates, rules.rule)) {
    if (!isWinningPattern(pattern, guess.length)) sizes.set(pattern, (sizes.get(pattern) ?? 0) + 1);
  }
  return sizes;
}

export function countGuesses({ candidates, tiers }: Position): number {
  return tiers.reduce((sum, tier) => sum + tier.words.length, candidates.words.length);
}
