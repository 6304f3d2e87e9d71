import { loadConfig, parseLanguageTag } from '../config.js';
import type { Alphabet } from '../game/alphabet.js';
import { isPlayableLength, MAX_LENGTH, MIN_LENGTH } from '../game/rules.js';
import { Failure } from '../support/failure.js';
import { filesFor, type WordFiles } from '../words/pack.js';
import { warn } from './exit.js';

/** The lists of `--language`, or else of WORDS_LANGUAGE. */
export function chooseWordFiles(language: string | undefined): WordFiles {
  const { wordFiles } = loadConfig(warn);
  return language === undefined ? wordFiles : filesFor(parseLanguageTag('--language', language), wordFiles);
}

export function checkLength(length: number, option: string): number {
  if (isPlayableLength(length)) return length;
  throw new Failure(`${option} must be ${MIN_LENGTH} to ${MAX_LENGTH} letters.`);
}

/** Fails unless a game could have this word. Returns its length. */
export function checkWord(spelling: string, option: string, alphabet: Alphabet): number {
  if (!alphabet.admits(alphabet.key(spelling)))
    throw new Failure(`${option} must only contain letters of the alphabet.`);
  return checkLength(alphabet.lengthOf(spelling), option);
}
