import { refuse, type Outcome } from '../support/outcome.js';
import { dodge, type WordPool } from './adversary.js';
import type { Alphabet } from './alphabet.js';
import { isWin, scoreGuess } from './feedback.js';
import { end, guessLimit, isAuthor, turnOf, type Game, type Guess, type Hidden } from './game.js';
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
  /** A guess as it was typed if the dictionary spells a word so, or else its key's usual spelling, if there is one. */
  spellingOf(typed: string): string | undefined;
  /** The spelling of one of the `answers`. */
  answerOf(word: string): string;
  /** Why a word or a sentence may not be shown, if it may not. */
  objectionTo(text: string): 'slur' | 'obscene' | 'word-blocked' | null;
}

/** An open game after one more guess, as its member typed it, or why that cannot be played. */
export function play(before: Game, typed: Guess, words: Words): Outcome<{ game: Game }, PlayRefusal> {
  if (isAuthor(before, typed.memberId)) return refuse({ code: 'own-challenge' });
  const { alphabet } = words;
  const spelled = alphabet.spell(typed.word);
  const guess = alphabet.key(spelled);
  const keys = before.words.map((word) => alphabet.key(word));
  // A game must stay winnable, even if one of its words has since been blocked or has left the dictionary.
  const isHidden = keys.includes(guess);
  const hidden = isHidden ? guess : alphabet.key(before.words[0]);
  const { length } = split(hidden);
  const guesses = before.guesses.map(({ word }) => alphabet.key(word));
  const position = { alphabet, word: hidden, rules: before.rules, guesses };
  const objection = isHidden ? null : words.objectionTo(guess);
  const refusal: PlayRefusal | null =
    checkShape(spelled, length, alphabet) ??
    (objection && { code: objection }) ??
    checkGuess(guess, { dictionary: before.dictionary ? words : null, ...position }) ??
    (guesses.includes(guess) ? { code: 'already-guessed' } : null);
  if (refusal) return refuse(refusal);

  const dodged =
    traitsOf(before).source === 'adversary'
      ? dodge(guess, { ...position, rule: RULES[before.rules].rule }, words.answers(length))
      : hidden;
  const answers: Hidden = dodged === hidden ? before.words : [words.answerOf(dodged)];
  const found = answers.find((answer) => isWin(scoreGuess(guess, alphabet.key(answer))));
  const played = { ...typed, word: found ?? words.spellingOf(spelled) ?? spelled };
  const game = { ...before, words: answers, guesses: [...before.guesses, played] };
  if (answers.every((answer) => turnOf(game, answer) !== null)) return { game: end(game, 'won', typed.guessedAt) };
  return { game: game.guesses.length < guessLimit(game) ? game : end(game, 'lost', typed.guessedAt) };
}
