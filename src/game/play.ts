import { refuse, type Outcome } from '../outcome.js';
import { dodge, type WordPool } from './adversary.js';
import { isWin, scoreGuess } from './feedback.js';
import { end, isAuthor, type Game, type Guess } from './game.js';
import { checkGuess, checkShape, type GuessProblem } from './guess.js';
import { traitsOf } from './kinds.js';
import { normalizeWord, split } from './letters.js';
import { RULES } from './rules.js';

export type PlayRefusal =
  | GuessProblem
  | { code: 'slur' | 'obscene' | 'word-blocked' }
  | { code: 'already-guessed' }
  | { code: 'own-challenge' };

/** What the rules need to know of a language. */
export interface Words {
  /** In sorted order. */
  answers(length: number): WordPool;
  has(word: string): boolean;
  /** Why a word may not be shown, if it may not. */
  objectionTo(word: string): 'slur' | 'obscene' | 'word-blocked' | null;
}

/** An open game after one more guess, as its member typed it, or why that cannot be played. */
export function play(before: Game, typed: Guess, words: Words): Outcome<{ game: Game }, PlayRefusal> {
  if (isAuthor(before, typed.memberId)) return refuse({ code: 'own-challenge' });
  const guess = normalizeWord(typed.word);
  const { length } = split(before.word);
  const position = { word: before.word, rules: before.rules, guesses: before.guesses.map(({ word }) => word) };
  // A game must stay winnable, even if its word has since been blocked.
  const objection = guess === before.word ? null : words.objectionTo(guess);
  const refusal: PlayRefusal | null =
    checkShape(guess, length) ??
    (objection && { code: objection }) ??
    checkGuess(guess, { ...position, dictionary: before.dictionary ? words : null }) ??
    (position.guesses.includes(guess) ? { code: 'already-guessed' } : null);
  if (refusal) return refuse(refusal);

  const traits = traitsOf(before);
  const word =
    traits.word === 'dodging'
      ? dodge(guess, { ...position, rule: RULES[before.rules].rule }, words.answers(length))
      : before.word;
  const game = { ...before, word, guesses: [...before.guesses, { ...typed, word: guess }] };
  if (isWin(scoreGuess(guess, word))) return { game: end(game, 'won', typed.guessedAt) };
  return { game: game.guesses.length < traits.guesses ? game : end(game, 'lost', typed.guessedAt) };
}
