import { groupBy } from '../../src/support/group-by.js';
import type { Curated } from './curated.js';
import type { Ranks } from './frequencies.js';
import type { Letters } from './letters.js';
import type { Lexicon } from './lexicons/lexicon.js';

/** Words rarer than these places in the subtitles are not answers, or not familiar, unless they are included. */
const ANSWER_RANK: number = 30_000;
const FAMILIAR_RANK: number = 15_000;

export interface Inputs {
  readonly letters: Letters;
  readonly lexicon: Lexicon;
  readonly curated: Curated;
  readonly ranks: Ranks;
  readonly englishRanks: Ranks;
  readonly firstNames: ReadonlySet<string>;
}

export interface Lists {
  readonly answers: readonly string[];
  /** In the order of their keys. Of several spellings with one key, the usual one is first. */
  readonly dictionary: readonly string[];
  readonly familiar: readonly string[];
}

function rankOf(word: string, ranks: Ranks): number {
  // Russian subtitles seldom write ё.
  return Math.min(ranks.get(word) ?? Number.MAX_SAFE_INTEGER, ranks.get(word.replaceAll('ё', 'е')) ?? Infinity);
}

/** Keeps the first spelling of each key. */
function onePerKey(words: readonly string[], letters: Letters): string[] {
  const spellings: Map<string, string> = new Map();
  for (const word of words) if (!spellings.has(letters.key(word))) spellings.set(letters.key(word), word);
  return [...spellings.values()];
}

/** Spellings that share a key keep their order. */
function sortByKey(words: readonly string[], letters: Letters): string[] {
  const byKey: Map<string, string[]> = groupBy(words, letters.key);
  return [...byKey.keys()].sort().flatMap((key: string): string[] => byKey.get(key) ?? []);
}

/** Whether a word may owe its place in the subtitles to a character's name or to untranslated English. */
function isBorrowed(word: string, { ranks, englishRanks, firstNames }: Inputs): boolean {
  return firstNames.has(word) || rankOf(word, englishRanks) < rankOf(word, ranks);
}

export function selectLists(inputs: Inputs): Lists {
  const { letters, lexicon, curated, ranks }: Inputs = inputs;
  const added: string[] = [...curated.included, ...curated.supplement];
  const unplayable: string[] = added.filter((word: string): boolean => !letters.isPlayable(word));
  if (unplayable.length > 0) throw new Error(`These curated words are not five tiles long: ${unplayable.join(' ')}`);

  const offensive: Set<string> = new Set([...curated.blocked, ...curated.slurs].map(letters.key));
  const isFit = (word: string): boolean => !offensive.has(letters.key(word)) && !curated.obscure.has(word);
  // Ties go to the later code units, which puts ё before е.
  const commonestFirst = (words: readonly string[]): string[] =>
    [...words].sort((a: string, b: string): number => rankOf(a, ranks) - rankOf(b, ranks) || (a < b ? 1 : -1));

  const common: string[] = commonestFirst(lexicon.headwords).filter(
    (word: string): boolean => rankOf(word, ranks) < ANSWER_RANK && !curated.excluded.has(word),
  );
  const answers: string[] = onePerKey([...curated.included, ...common].filter(isFit), letters);
  const spellings: string[] = [...new Set([...answers, ...commonestFirst([...lexicon.forms, ...added])])];
  const known: string[] = onePerKey(spellings, letters).filter(
    (word: string): boolean => rankOf(word, ranks) < FAMILIAR_RANK && isFit(word) && !isBorrowed(word, inputs),
  );
  return { answers, dictionary: sortByKey(spellings, letters), familiar: [...new Set([...answers, ...known])] };
}
