import { loadConfig } from '../config.js';
import { Failure } from '../failure.js';
import { lettersOf, normalizeWord } from '../game/letters.js';
import type { RulesName } from '../game/rules.js';
import { openPrompter } from '../terminal/prompter.js';
import { playInTerminal } from '../terminal/single-game.js';
import { loadLexicon, type Lexicon } from '../words/lexicon.js';
import { chooseAtRandom, chooseBySeed, pick } from '../words/pick.js';
import { warn } from './exit.js';
import { checkLength, checkWord } from './option-checks.js';

export interface PlayOptions {
  word?: string;
  rules: RulesName;
  length?: string;
  dictionary?: boolean;
  mode: 'practice' | 'adversarial';
}

function chooseWord(lexicon: Lexicon, seed: string | undefined, options: PlayOptions): string {
  if (seed !== undefined && !/^[+-]?\d+$/.test(seed)) throw new Failure(`The seed must be an integer, not "${seed}".`);
  if (options.mode === 'adversarial' && (seed ?? options.word) !== undefined) {
    throw new Failure('An adversarial game commits to no word, so it takes no seed and no --word.');
  }
  const asked = options.length === undefined ? undefined : checkLength(Number(options.length), '--length');

  if (options.word !== undefined) {
    const length = checkWord(options.word, '--word');
    if (asked && asked !== length) throw new Failure(`--word has ${length} letters, not ${asked}.`);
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
