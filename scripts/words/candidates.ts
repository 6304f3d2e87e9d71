import { readCuratedWords } from './curated.js';
import { inflectAll } from './inflections.js';
import { readFirstNames, readScowl, readSpokenWords } from './sources.js';
import type { PartOfSpeech, Sense, WordNet } from './wordnet.js';

const COMMON_LEVEL: number = 35;
const SPOKEN_LEVEL: number = 50;
const STEM_LEVEL: number = 70;
const COMPARATIVE_LEVEL: number = 10;

function lemmas(wordNet: WordNet, partOfSpeech: PartOfSpeech): Set<string> {
  const fits = (sense: Sense): boolean => sense.partOfSpeech === partOfSpeech && !sense.isName;
  return new Set([...wordNet.keys()].filter((word: string): boolean => wordNet.get(word)?.some(fits) ?? false));
}

/** Subtitles are lower-cased, so a name's frequency would otherwise vouch for a rare word spelt like it. */
export function spokenWordsExceptNames(wordNet: WordNet, spoken: ReadonlySet<string>): string[] {
  const firstNames: Set<string> = readFirstNames();
  const isName = (word: string): boolean =>
    firstNames.has(word) ||
    (wordNet.get(word)?.some((sense: Sense): boolean => sense.isName && sense.rank === 1) ?? false);
  return [...readScowl(SPOKEN_LEVEL)].filter((word: string): boolean => spoken.has(word) && !isName(word));
}

/** Regular plurals and past forms, -ing forms that are rare or mean nothing new, and most comparatives. */
function dullForms(wordNet: WordNet, spoken: ReadonlySet<string>): Set<string> {
  const stems: string[] = [...readScowl(STEM_LEVEL)].filter((stem: string): boolean => stem.length > 1);
  const nouns: Set<string> = lemmas(wordNet, 'noun');
  const verbs: Set<string> = lemmas(wordNet, 'verb');
  const commonest: Set<string> = readScowl(COMPARATIVE_LEVEL);
  return new Set([
    ...inflectAll(stems, ['s', 'ed']),
    ...[...inflectAll(stems, ['ing'])].filter((word: string): boolean => !wordNet.has(word) || !spoken.has(word)),
    ...[...inflectAll(lemmas(wordNet, 'adj'), ['er', 'est'])].filter(
      (word: string): boolean => !nouns.has(word) && !verbs.has(word) && !commonest.has(word),
    ),
  ]);
}

/** The words that are familiar enough to be answers, before offensive and undefined ones are taken out. */
export function selectCandidates(wordNet: WordNet): string[] {
  const spoken: Set<string> = readSpokenWords();
  const dull: Set<string> = dullForms(wordNet, spoken);
  const excluded: Set<string> = readCuratedWords('excluded.txt');
  const familiar: string[] = [
    ...new Set([...readScowl(COMMON_LEVEL), ...spokenWordsExceptNames(wordNet, spoken)]),
  ].filter((word: string): boolean => !dull.has(word) && !excluded.has(word));
  return [...familiar, ...readCuratedWords('included.txt')];
}
