import { Failure } from '../failure.js';
import { HiddenWord } from '../game/hidden-word.js';
import { isAlpha, lettersOf } from '../game/letters.js';

export function hint(word: string, guesses: string[]): void {
  const notAWord = [word, ...guesses].find((text) => !isAlpha(lettersOf(text)));
  if (notAWord !== undefined) throw new Failure(`"${notAWord}" must only contain letters of the alphabet.`);
  const tooLong = guesses.find((guess) => lettersOf(guess).length > lettersOf(word).length);
  if (tooLong !== undefined) throw new Failure(`The guess "${tooLong}" is longer than the word.`);

  const hidden = new HiddenWord(word);
  for (const guess of guesses) console.log(hidden.getHint(guess));
}
