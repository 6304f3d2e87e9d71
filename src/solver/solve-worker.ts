import { DEFAULT_LENGTH, MAX_GUESSES, RULES } from '../game/rules.js';
import { advance } from './position.js';
import { Search } from './search.js';
import type { PartTask } from './solve-opener.js';
import { Vocabularies } from './vocabulary.js';
import { toWordSet } from './word-set.js';

// A worker serves one run, and so one pair of lists.
let vocabularies: Vocabularies | undefined;

/** The least total of the answers that give the opener one pattern, not counting the opener. */
export default function solvePart({ wordFiles, opener, rules, pattern }: PartTask): number {
  vocabularies ??= new Vocabularies(wordFiles);
  const { answers, tiers } = vocabularies.of(DEFAULT_LENGTH);
  const start = { rules: RULES[rules], candidates: answers, tiers };
  const position = advance(start, toWordSet([opener], DEFAULT_LENGTH), pattern);
  return new Search(position, { guessesLeft: MAX_GUESSES - 1 }).leastTotal();
}
