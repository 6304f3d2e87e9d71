import { dodge } from '../game/adversary.js';
import { isWin, notate, scoreGuess } from '../game/feedback.js';
import { checkGuess, describeGuessProblem } from '../game/guess.js';
import type { Words } from '../game/play.js';
import {
  LOSS_MESSAGE,
  MAX_ADVERSARIAL_GUESSES,
  MAX_GUESSES,
  revealWord,
  RULES,
  WIN_MESSAGE,
  type RulesName,
} from '../game/rules.js';
import { feedbackLine, writeToStdout as write } from './guess-lines.js';
import type { Prompter } from './prompter.js';

interface SingleGame {
  /** The word as it is spelt, with any accents. An adversarial game replaces it at the first guess. */
  word: string;
  rules: RulesName;
  words: Words;
  /** An answer as a sentence has it. */
  print: (spelling: string) => string;
  dictionary: boolean;
  adversarial: boolean;
}

/** Plays one game to its end, or to the end of input. */
export async function playInTerminal(prompter: Prompter, game: SingleGame): Promise<void> {
  const { words, rules, adversarial } = game;
  const { alphabet } = words;
  const { rule, notation } = RULES[rules];
  const chances = adversarial ? MAX_ADVERSARIAL_GUESSES : MAX_GUESSES;
  const length = alphabet.lengthOf(game.word);
  const language = new Intl.DisplayNames('en', { type: 'language' }).of(alphabet.language) ?? alphabet.language;
  const print = (key: string): string => game.print(key === alphabet.key(game.word) ? game.word : words.answerOf(key));
  const dictionary = game.dictionary ? words : null;
  const guesses: string[] = [];
  let word = alphabet.key(game.word);

  write('Welcome to Wordle!\n');
  write(`The mystery word is ${length === 8 ? 'an' : 'a'} ${length}-letter ${language} word.\n`);
  for (const [letter, tiles] of alphabet.announced) write(`The letter ${letter} counts as ${tiles}.\n`);
  if (adversarial) write('It changes to dodge your guesses, but always fits the hints so far.\n');
  write(`You have ${chances} chances to guess it.\n\n`);

  while (guesses.length < chances) {
    const line = await prompter.ask(`guess ${guesses.length + 1}: `);
    if (line === null) return;
    const typed = alphabet.spell(line);
    const guess = alphabet.key(typed);
    const problem = checkGuess(typed, { alphabet, word, rules, guesses, dictionary });
    if (problem) {
      write(`${describeGuessProblem(problem)}\n`);
      continue;
    }
    if (adversarial) word = dodge(guess, { word, guesses, rule }, words.answers(length));
    guesses.push(guess);
    const marks = scoreGuess(guess, word, rule);
    const spelling = guess === word ? alphabet.spell(print(word)) : (words.spellingOf(typed) ?? typed);
    write(feedbackLine(notate(alphabet.tiles(spelling), marks, notation, alphabet.language), notation));
    if (isWin(marks)) {
      write(`\n${WIN_MESSAGE}\n${alphabet.tiles(spelling) === spelling ? '' : `${revealWord(print(word))}\n`}`);
      return;
    }
  }
  write(`\n${LOSS_MESSAGE}\n${revealWord(print(word))}\n`);
}
