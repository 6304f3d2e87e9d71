import { loadConfig } from '../config.js';
import { Failure } from '../failure.js';
import { checkGuess, describeGuessProblem } from '../game/guess.js';
import { normalizeWord } from '../game/letters.js';
import { MAX_ADVERSARIAL_GUESSES, type RulesName } from '../game/rules.js';
import { loadTranslator } from '../i18n/translator.js';
import { analysisTable } from '../terminal/analysis-table.js';
import { verdict } from '../render/coach/verdict.js';
import type { PlayedGame, TurnAnalysis } from '../solver/analysis.js';
import { analyzeGame } from '../solver/coach/analyze-game.js';
import { Vocabularies } from '../solver/vocabulary.js';
import { warn } from './exit.js';
import { checkWord } from './option-checks.js';

export interface AnalyzeOptions {
  answer: string;
  hard?: boolean;
  json?: boolean;
  rules?: RulesName;
}

function chooseRules({ hard, rules = 'standard' }: AnalyzeOptions): RulesName {
  if (!hard) return rules;
  if (rules === 'standard' || rules === 'hard') return 'hard';
  throw new Failure(`--hard cannot be combined with --rules ${rules}.`);
}

function checkGame({ answer, guesses, rules }: PlayedGame): void {
  checkWord(answer, '--answer');
  if (guesses.length === 0 || guesses.length > MAX_ADVERSARIAL_GUESSES) {
    throw new Failure(`A game has 1 to ${MAX_ADVERSARIAL_GUESSES} guesses, not ${guesses.length}.`);
  }
  for (const [index, guess] of guesses.entries()) {
    const earlier = guesses.slice(0, index);
    const culprit = `Guess ${index + 1}, "${guess}",`;
    if (earlier.includes(answer)) throw new Failure(`${culprit} comes after the game was won.`);
    const problem = checkGuess(guess, { word: answer, rules, guesses: earlier, dictionary: null });
    if (problem) throw new Failure(`${culprit} cannot be played. ${describeGuessProblem(problem)}`);
  }
}

function toJson(turn: TurnAnalysis): Omit<TurnAnalysis, 'remaining' | 'lesson'> {
  const { guess, before, after, expected, best, bestExpected, proven, skill, luck } = turn;
  return { guess, before, after, expected, best, bestExpected, proven, skill, luck };
}

export function analyze(guesses: string[], options: AnalyzeOptions): void {
  const game = {
    answer: normalizeWord(options.answer),
    guesses: guesses.map(normalizeWord),
    rules: chooseRules(options),
  };
  checkGame(game);
  const analysis = analyzeGame(game, new Vocabularies(loadConfig(warn).wordFiles, warn));
  if (options.json) console.log(JSON.stringify({ turns: analysis.turns.map(toJson) }, null, 2));
  else
    console.log(
      `${analysisTable(analysis)}\n\n${verdict(loadTranslator('en'), analysis, game.guesses.includes(game.answer))}`,
    );
}
