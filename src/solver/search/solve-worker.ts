import { DEFAULT_LENGTH, MAX_GUESSES, RULES } from '../../game/rules.js';
import { advance, startOf } from '../position.js';
import { leastTotal } from './search.js';
import type { PartTask } from './solve-opener.js';
import { Vocabularies } from '../vocabulary.js';
import { toWordSet } from '../word-set.js';

// A worker serves one run, and so one pair of lists.
let vocabularies: Vocabularies | undefined;

/** The least total of the answers that give the opener one pattern, not counting the opener. */
export default function solvePart({ wordFiles, opener, rules, pattern, share }: PartTask): number {
  vocabularies ??= new Vocabularies(wordFiles);
  const start = startOf(vocabularies.of(DEFAULT_LENGTH), RULES[rules]);
  const position = advance(start, toWordSet([opener], DEFAULT_LENGTH), pattern);
  return leastTotal(position, { guessesLeft: MAX_GUESSES - 1, share });
}
