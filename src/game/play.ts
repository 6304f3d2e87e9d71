import { refuse, type Outcome } from '../support/outcome.js';
import { dodge, type WordPool } from './adversary.js';
import type { Alphabet } from './alphabet.js';
import { isWin, scoreGuess } from './feedback.js';
import { end, isAuthor, type Game, type Guess } from './game.js';
import { checkGuess, checkShape, type GuessProblem } from './guess.js';
import { traitsOf } from './kinds.js';
import { split } from './letters.js';
import { RULES } from './rules.js';

export type PlayRefusal =
  | GuessProblem
  | { code: 'slur' | 'obscene' | 'word-blocked' }
  | { code: 'already-guessed' }
  | { code: 'own-challenge' };

/** What the rules need to know of a language. Its words are keys. */
export interface Words {
  alphabet: Alphabet;
  /** In sorted order. */
  answers(length: number): WordPool;
  has(word: string): boolean;
  /** The dictionary's spelling, if it has the word and that may differ. */
  spellingOf(word: string): string | undefined;
  /** Why a word or a sentence may not be shown, if it may not. */
  objectionTo(text: string): 'slur' | 'obscene' | 'word-blocked' | null;
}

/** An open game after one more guess, as its member typed it, or why that cannot be played. */
export function play(before: Game, typed: Guess, words: Words): Outcome<{ game: Game }, PlayRefusal> {
  if (isAuthor(before, typed.memberId)) return refuse({ code: 'own-challenge' });
  const { alphabet } = words;
  const spelled = alphabet.spell(typed.word);
  const guess = alphabet.key(spelled);
  const hidden = alphabet.key(before.word);
  const { length } = split(hidden);
  const guesses = before.guesses.map(({ word }) => alphabet.key(word));
  const position = { alphabet, word: hidden, rules: before.rules, guesses };
  // A game must stay winnable, even if its word has since been blocked.
  const objection = guess === hidden ? null : words.objectionTo(guess);
  const refusal: PlayRefusal | null =
    checkShape(guess, length, alphabet) ??
    (objection && { code: objection }) ??
    checkGuess(guess, { dictionary: before.dictionary ? words : null, ...position }) ??
    (guesses.includes(guess) ? { code: 'already-guessed' } : null);
  if (refusal) return refuse(refusal);

  const traits = traitsOf(before);
  const key =
    traits.source === 'adversary'
      ? dodge(guess, { ...position, rule: RULES[before.rules].rule }, words.answers(length))
      : hidden;
  const word = key === hidden ? before.word : (words.spellingOf(key) ?? key);
  const won = isWin(scoreGuess(guess, key));
  const played = { ...typed, word: won ? word : (words.spellingOf(guess) ?? spelled) };
  const game = { ...before, word, guesses: [...before.guesses, played] };
  if (won) return { game: end(game, 'won', typed.guessedAt) };
  return { game: game.guesses.length < traits.guesses ? game : end(game, 'lost', typed.guessedAt) };
}
