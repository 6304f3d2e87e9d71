import { shortenGloss } from './gloss.js';
import { inflectAll } from './inflections.js';
import type { PartOfSpeech, Sense, WordNet } from './wordnet.js';

const UNFIT_LABELS: readonly string[] = ['ethnic_slur', 'disparagement', 'obscenity', 'trade_name'];
const UNFIT_GLOSS: RegExp =
  /\b(?:offensive (?:term|name|word)|derogatory|disparaging term|pejorative|slur for|obscene (?:term|word)|vulgar (?:term|slang)|street names?|sexual|have sex|homosexual|intercourse|copulat|erotic|genital|penis|vagina|prostitut|retard(?:ed|ation)|subnormal)/i;

/** WordNet often ranks these first, though a reader expects the tree or the animal, or a meaning that stands alone. */
const SIDE_GLOSS: RegExp =
  /^(?:\((?:baseball|American football)\)|(?:[\w-]+ ){0,4}(?:wood|flesh|fur) of |especially |used (?:of|especially)|native to |(?:widely )?cultivated |informal or slang terms)/;

/** Breaks ties between parts of speech. */
const PARTS_OF_SPEECH: readonly PartOfSpeech[] = ['noun', 'adj', 'verb', 'adv'];

const NOUN_ENDINGS: readonly string[] = ['ment', 'ance', 'ence', 'ion', 'ation', 'ness'];

function isFit(sense: Sense): boolean {
  const [definition = '']: string[] = sense.gloss.split('"');
  return (
    !sense.isName &&
    !UNFIT_GLOSS.test(definition) &&
    !sense.usageLabels.some((label: string): boolean => UNFIT_LABELS.includes(label))
  );
}

function totalTags(senses: readonly Sense[], partOfSpeech: PartOfSpeech): number {
  return senses
    .filter((sense: Sense): boolean => sense.partOfSpeech === partOfSpeech)
    .reduce((total: number, sense: Sense): number => total + sense.tagCount, 0);
}

/** Whether a definition leans on the word itself, as "fasten with a latch" and "make amendments to" do. */
export function isCircular(word: string, definition: string): boolean {
  const forms: Set<string> = new Set([
    word,
    ...inflectAll([word], ['s', 'ed', 'ing', 'er']),
    ...NOUN_ENDINGS.flatMap((ending: string): string[] => [word + ending, word.replace(/e$/, '') + ending]),
  ]);
  return definition
    .toLowerCase()
    .split(/[^a-z]+/)
    .some((used: string): boolean => forms.has(used) || forms.has(used.replace(/s$/, '')));
}

/**
 * The commonest fit sense of the word's commonest part of speech. If that is circular or too long there is none,
 * because the next sense is seldom the everyday one.
 */
export function defineFromWordNet(word: string, wordNet: WordNet): string | undefined {
  const senses: Sense[] = (wordNet.get(word) ?? []).filter(isFit);
  const [best]: (Sense | undefined)[] = senses.sort(
    (a: Sense, b: Sense): number =>
      Number(SIDE_GLOSS.test(a.gloss)) - Number(SIDE_GLOSS.test(b.gloss)) ||
      totalTags(senses, b.partOfSpeech) - totalTags(senses, a.partOfSpeech) ||
      PARTS_OF_SPEECH.indexOf(a.partOfSpeech) - PARTS_OF_SPEECH.indexOf(b.partOfSpeech) ||
      a.rank - b.rank,
  );
  const definition: string | undefined = best && shortenGloss(best.gloss);
  return definition === undefined || isCircular(word, definition) ? undefined : definition;
}
