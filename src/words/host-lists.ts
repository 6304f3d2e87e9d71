// Checks of a host's lists that only matter when games are to be dealt from them.
import { Failure } from '../support/failure.js';
import { loadLexicon, type Lexicon } from './lexicon.js';
import { ENGLISH, LANGUAGES } from './pack.js';
import { bundledFiles, type WordFiles } from './word-files.js';

/** A shorter list is more likely a themed one than a language. */
const FEWEST_TO_JUDGE = 20;
const SAMPLE = 200;

export function requireAnswers({ language, answers }: WordFiles, alternative = ''): void {
  if (answers !== null) return;
  throw new Failure(
    `There are no bundled words in the language ${language}, only in ${LANGUAGES.join(', ')}. ` +
      `Set WORDS_LANGUAGE=${language} and WORDS_FILE to a list of your own${alternative}.`,
  );
}

/** Whether a list would be played with the English dictionary and coach, though most of it is not English. */
function isMistakenForEnglish(files: WordFiles, lexicon: Lexicon): boolean {
  const english = bundledFiles(ENGLISH);
  const answers = lexicon.answers(lexicon.defaultLength);
  if (files.guesses !== english.guesses || files.answers === english.answers || answers.length < FEWEST_TO_JUDGE)
    return false;
  const dictionary = loadLexicon(english, () => undefined);
  const sample = answers.filter((_, at) => at % Math.ceil(answers.length / SAMPLE) === 0);
  return sample.filter((word) => dictionary.has(word)).length < sample.length / 2;
}

export function loadHostsLexicon(files: WordFiles, warn: (message: string) => void): Lexicon {
  requireAnswers(files);
  const lexicon = loadLexicon(files, warn);
  if (isMistakenForEnglish(files, lexicon))
    warn(
      'Most words of WORDS_FILE are not English, but its dictionary and coach are. Set WORDS_LANGUAGE, such as to es.',
    );
  return lexicon;
}
