import { dodge } from '../game/adversary.js';
import { checkGuess, describeGuessProblem, type Position } from '../game/guess.js';
import { lettersOf, normalizeWord } from '../game/letters.js';
import { LOSS_MESSAGE, MAX_ADVERSARIAL_GUESSES, MAX_GUESSES, revealWord, RULES, WIN_MESSAGE } from '../game/rules.js';
import { writeFeedback, writeToStdout as write } from './guess-lines.js';
import type { Prompter } from './prompter.js';

export interface SingleGame extends Omit<Position, 'guesses'> {
  /** The words that an adversary may switch to, or null when the word is fixed. */
  adversaryAnswers: readonly string[] | null;
}

/** Plays one game to its end, or to the end of input. */
export async function playInTerminal(prompter: Prompter, game: SingleGame): Promise<void> {
  const { adversaryAnswers } = game;
  const rules = RULES[game.rules];
  const chances = adversaryAnswers ? MAX_ADVERSARIAL_GUESSES : MAX_GUESSES;
  const { length } = lettersOf(game.word);
  const guesses: string[] = [];
  let { word } = game;

  write('Welcome to Wordle!\n');
  write(`The mystery word is ${length === 8 ? 'an' : 'a'} ${length}-letter English word.\n`);
  if (adversaryAnswers) write('It changes to dodge your guesses, but always fits the hints so far.\n');
  write(`You have ${chances} chances to guess it.\n\n`);

  while (guesses.length < chances) {
    const line = await prompter.ask(`guess ${guesses.length + 1}: `);
    if (line === null) return;
    const guess = normalizeWord(line);
    const problem = checkGuess(guess, { ...game, word, guesses });
    if (problem) {
      write(`${describeGuessProblem(problem)}\n`);
      continue;
    }
    if (adversaryAnswers) word = dodge(guess, { word, guesses, rule: rules.rule }, adversaryAnswers);
    guesses.push(guess);
    if (writeFeedback(guess, word, rules, write)) {
      write(`\n${WIN_MESSAGE}\n`);
      return;
    }
  }
  write(`\n${LOSS_MESSAGE}\n${revealWord(word)}\n`);
}
