import { HiddenWord } from '../game/hidden-word.js';
import { isAlpha, lettersOf } from '../game/letters.js';
import type { RulesName } from '../game/rules.js';
import { Failure } from '../support/failure.js';
import { openPrompter } from '../terminal/prompter.js';
import { playInTerminal } from '../terminal/single-game.js';
import { loadLexicon, requireAnswers, type Lexicon } from '../words/lexicon.js';
import { ENGLISH, packOf } from '../words/pack.js';
import { chooseAtRandom, chooseBySeed, pick } from '../words/pick.js';
import { warn } from './exit.js';
import { checkLength, checkWord, chooseWordFiles } from './option-checks.js';

export interface PlayOptions {
  word?: string;
  rules: RulesName;
  length?: string;
  dictionary?: boolean;
  language?: string;
  mode: 'practice' | 'adversarial';
}

function chooseWord(lexicon: Lexicon, seed: string | undefined, options: PlayOptions): string {
  if (seed !== undefined && !/^[+-]?\d+$/.test(seed)) throw new Failure(`The seed must be an integer, not "${seed}".`);
  if (options.mode === 'adversarial' && (seed ?? options.word) !== undefined) {
    throw new Failure('An adversarial game commits to no word, so it takes no seed and no --word.');
  }
  const asked = options.length === undefined ? undefined : checkLength(Number(options.length), '--length');

  if (options.word !== undefined) {
    const word = lexicon.alphabet.spell(options.word);
    const length = checkWord(word, '--word', lexicon.alphabet);
    if (asked && asked !== length) throw new Failure(`--word has ${length} letters, not ${asked}.`);
    return word;
  }

  const length = asked ?? lexicon.defaultLength;
  const answers = lexicon.answers(length);
  if (answers.length === 0) {
    const note = lexicon.language === ENGLISH ? '' : ' Bundled words of other lengths are English only.';
    throw new Failure(
      `The word list has no ${length}-letter word. It has lengths ${lexicon.lengths.join(', ')}.${note}`,
    );
  }
  const word = pick(answers, seed === undefined ? chooseAtRandom : chooseBySeed(BigInt(seed)));
  return lexicon.answerOf(word);
}

export async function play(seed: string | undefined, options: PlayOptions): Promise<void> {
  const files = chooseWordFiles(options.language);
  if (options.word === undefined) requireAnswers(files, ', or give --word');
  const lexicon = loadLexicon(files, warn);
  const word = chooseWord(lexicon, seed, options);
  const prompter = openPrompter();
  try {
    await playInTerminal(prompter, {
      word,
      rules: options.rules,
      words: lexicon,
      print: (spelling) => packOf(lexicon.language).print(spelling),
      dictionary: options.dictionary ?? false,
      adversarial: options.mode === 'adversarial',
    });
  } finally {
    prompter.close();
  }
}

export function hint(word: string, guesses: string[]): void {
  const notAWord = [word, ...guesses].find((text) => !isAlpha(lettersOf(text)));
  if (notAWord !== undefined) throw new Failure(`"${notAWord}" must only contain letters of the alphabet.`);
  const tooLong = guesses.find((guess) => lettersOf(guess).length > lettersOf(word).length);
  if (tooLong !== undefined) throw new Failure(`The guess "${tooLong}" is longer than the word.`);

  const hidden = new HiddenWord(word);
  for (const guess of guesses) console.log(hidden.getHint(guess));
}
