import { loadConfig } from '../config.js';
import { Failure } from '../failure.js';
import { isAlpha, lettersOf, normalizeWord } from '../game/letters.js';
import { MAX_LENGTH, MIN_LENGTH, type RulesName } from '../game/rules.js';
import { openPrompter } from '../terminal/prompter.js';
import { playInTerminal } from '../terminal/single-game.js';
import { loadLexicon, type Lexicon } from '../words/lexicon.js';
import { chooseAtRandom, chooseBySeed, pick } from '../words/pick.js';
import { warn } from './exit.js';

export interface PlayOptions {
  word?: string;
  rules: RulesName;
  length?: string;
  dictionary?: boolean;
  mode: 'practice' | 'adversarial';
}

function checkLength(length: number, what: string): number {
  if (Number.isInteger(length) && length >= MIN_LENGTH && length <= MAX_LENGTH) return length;
  throw new Failure(`${what} must be ${MIN_LENGTH} to ${MAX_LENGTH} letters.`);
}

function chooseWord(lexicon: Lexicon, seed: string | undefined, options: PlayOptions): string {
  if (seed !== undefined && !/^[+-]?\d+$/.test(seed)) throw new Failure(`The seed must be an integer, not "${seed}".`);
  if (options.mode === 'adversarial' && (seed ?? options.word) !== undefined) {
    throw new Failure('An adversarial game commits to no word, so it takes no seed and no --word.');
  }
  const asked = options.length === undefined ? undefined : checkLength(Number(options.length), '--length');

  if (options.word !== undefined) {
    const letters = lettersOf(options.word);
    if (!isAlpha(letters)) throw new Failure('--word must only contain letters of the alphabet.');
    checkLength(letters.length, '--word');
    if (asked && asked !== letters.length) throw new Failure(`--word has ${letters.length} letters, not ${asked}.`);
    return normalizeWord(options.word);
  }

  const length = asked ?? lexicon.defaultLength;
  const answers = lexicon.answers(length);
  if (answers.length === 0) {
    throw new Failure(`The word list has no ${length}-letter word. It has lengths ${lexicon.lengths.join(', ')}.`);
  }
  return pick(answers, seed === undefined ? chooseAtRandom : chooseBySeed(BigInt(seed)));
}

export async function play(seed: string | undefined, options: PlayOptions): Promise<void> {
  const lexicon = loadLexicon(loadConfig(warn).wordFiles, warn);
  const word = chooseWord(lexicon, seed, options);
  const prompter = openPrompter();
  try {
    await playInTerminal(prompter, {
      word,
      rules: options.rules,
      dictionary: options.dictionary ? lexicon : null,
      adversaryAnswers: options.mode === 'adversarial' ? lexicon.answers(lettersOf(word).length) : null,
    });
  } finally {
    prompter.close();
  }
}
