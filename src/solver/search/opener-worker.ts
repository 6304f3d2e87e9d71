import { RULES } from '../../game/rules.js';
import { startOf } from '../position.js';
import { Vocabularies } from '../vocabulary.js';
import type { OpenerTask } from './opener-search.js';
import { Search } from './search.js';

// A worker serves one opening position, so what it learns about a group under one opener serves for all others.
let search: Search | undefined;

/** An opener's total, or without an opener, all that are worth trying. */
export default function searchOpeners({ opening, opener, limit }: OpenerTask): number | string[] {
  const { wordFiles, length, rules, cap } = opening;
  search ??= new Search(startOf(new Vocabularies(wordFiles).of(length), RULES[rules]), { guessesLeft: cap });
  return opener === undefined ? search.firstGuesses() : search.totalAfter(opener, limit);
}
