import { Failure } from '../failure.js';
import { isAlpha, lettersOf } from '../game/letters.js';
import { isPlayableLength, MAX_LENGTH, MIN_LENGTH } from '../game/rules.js';

export function checkLength(length: number, option: string): number {
  if (isPlayableLength(length)) return length;
  throw new Failure(`${option} must be ${MIN_LENGTH} to ${MAX_LENGTH} letters.`);
}

/** Fails unless a game could have this word. Returns its length. */
export function checkWord(word: string, option: string): number {
  const letters = lettersOf(word);
  if (!isAlpha(letters)) throw new Failure(`${option} must only contain letters of the alphabet.`);
  return checkLength(letters.length, option);
}

export function checkServerId(id: string): void {
  if (/^\d{15,20}$/.test(id)) return;
  throw new Failure("--server must be a server's ID: right-click the server and choose Copy Server ID.");
}
