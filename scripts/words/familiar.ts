import { spokenWordsExceptNames } from './candidates.js';
import { readCuratedWords } from './curated.js';
import { inflectAll } from './inflections.js';
import { readScowl, readSpokenWords } from './sources.js';
import type { PartOfSpeech, Sense, WordNet } from './wordnet.js';

const BASIC_LEVEL: number = 20;
const COMMON_LEVEL: number = 35;
const INFLECTION_LEVEL: number = 50;

/** Goes by WordNet's tagged senses. A word with none is taken for a noun if it can be one. */
function isUsedAs(partOfSpeech: PartOfSpeech, senses: readonly Sense[]): boolean {
  const fits = (sense: Sense): boolean => sense.partOfSpeech === partOfSpeech && !sense.isName;
  const tagged: Sense[] = senses.filter((sense: Sense): boolean => sense.tagCount > 0);
  if (tagged.length > 0) return tagged.some(fits);
  return senses.some(fits) && (partOfSpeech === 'noun' || senses.every(fits));
}

/** SCOWL inflects freely, as in "balds" and "sames", so a form counts only if its stem is used that way. */
function everydayInflections(stems: ReadonlySet<string>, wordNet: WordNet): string[] {
  const usedAs = (partOfSpeech: PartOfSpeech): string[] =>
    [...stems].filter((stem: string): boolean => isUsedAs(partOfSpeech, wordNet.get(stem) ?? []));
  const attested: Set<string> = readScowl(INFLECTION_LEVEL);
  return [...inflectAll(usedAs('noun'), ['s']), ...inflectAll(usedAs('verb'), ['s', 'ed', 'ing'])].filter(
    (word: string): boolean => attested.has(word),
  );
}

/** The words that an ordinary speaker knows, of any length and whether blocked or not. */
export function selectFamiliar(answers: Iterable<string>, wordNet: WordNet): Set<string> {
  const spoken: Set<string> = readSpokenWords();
  const obscure: Set<string> = readCuratedWords('obscure.txt');
  const isKnown = (word: string): boolean => !obscure.has(word);
  const stems: Set<string> = new Set(
    [
      ...readScowl(BASIC_LEVEL),
      ...[...readScowl(COMMON_LEVEL)].filter((word: string): boolean => spoken.has(word)),
      ...spokenWordsExceptNames(wordNet, spoken),
    ].filter(isKnown),
  );
  return new Set([...answers, ...stems, ...everydayInflections(stems, wordNet).filter(isKnown)]);
}
