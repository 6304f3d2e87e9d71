import type { Alphabet } from '../game/alphabet.js';
import { checkGuess, describeGuessProblem } from '../game/guess.js';
import { MAX_ADVERSARIAL_GUESSES, type RulesName } from '../game/rules.js';
import { judgeGame } from '../history/verdicts.js';
import { loadTranslator } from '../i18n/translator.js';
import { skillAndLuck, verdict } from '../render/coach/verdict.js';
import { lines, paragraphs } from '../render/markup.js';
import type { PlayedGame, TurnAnalysis } from '../solver/analysis.js';
import { analyzeGame } from '../solver/coach/analyze-game.js';
import { Vocabularies } from '../solver/vocabulary.js';
import { Failure } from '../support/failure.js';
import { analysisTable } from '../terminal/analysis-table.js';
import { requireAnswers } from '../words/lexicon.js';
import { ENGLISH, packOf } from '../words/pack.js';
import { warn } from './exit.js';
import { checkWord, chooseWordFiles } from './option-checks.js';

export interface AnalyzeOptions {
  answer: string;
  hard?: boolean;
  json?: boolean;
  language?: string;
  rules?: RulesName;
}

function chooseRules({ hard, rules = 'standard' }: AnalyzeOptions): RulesName {
  if (!hard) return rules;
  if (rules === 'standard' || rules === 'hard') return 'hard';
  throw new Failure(`--hard cannot be combined with --rules ${rules}.`);
}

function checkGame({ answer, guesses, rules }: PlayedGame, alphabet: Alphabet): void {
  checkWord(answer, '--answer', alphabet);
  const word = alphabet.key(answer);
  if (guesses.length === 0 || guesses.length > MAX_ADVERSARIAL_GUESSES) {
    throw new Failure(`A game has 1 to ${MAX_ADVERSARIAL_GUESSES} guesses, not ${guesses.length}.`);
  }
  for (const [index, guess] of guesses.entries()) {
    const earlier = guesses.slice(0, index).map((each) => alphabet.key(each));
    const culprit = `Guess ${index + 1}, "${guess}",`;
    if (earlier.includes(word)) throw new Failure(`${culprit} comes after the game was won.`);
    const problem = checkGuess(guess, { alphabet, word, rules, guesses: earlier, dictionary: null });
    if (problem) throw new Failure(`${culprit} cannot be played. ${describeGuessProblem(problem)}`);
  }
}

function toJson(turn: TurnAnalysis): Omit<TurnAnalysis, 'remaining' | 'lesson'> {
  const { guess, before, after, expected, best, bestExpected, proven, skill, luck } = turn;
  return { guess, before, after, expected, best, bestExpected, proven, skill, luck };
}

export function analyze(guesses: string[], options: AnalyzeOptions): void {
  const files = chooseWordFiles(options.language);
  requireAnswers(files);
  const { language, alphabet } = packOf(files.language);
  const game = {
    answer: alphabet.spell(options.answer),
    guesses: guesses.map((guess) => alphabet.spell(guess)),
    rules: chooseRules(options),
  };
  checkGame(game, alphabet);
  const vocabularies = new Vocabularies(files, warn);
  const length = alphabet.lengthOf(game.answer);
  if (language !== ENGLISH && !vocabularies.hasAnswers(length))
    throw new Failure(`The word list has no ${length}-letter word. Bundled words of other lengths are English only.`);
  const analysis = analyzeGame(game, vocabularies);
  const won = analysis.turns.some(({ guess }) => guess === game.answer);
  const { skill, luck } = judgeGame(analysis.turns);
  if (options.json) {
    console.log(JSON.stringify({ turns: analysis.turns.map(toJson), skill, luck }, null, 2));
    return;
  }
  const t = loadTranslator();
  const headline = lines(skillAndLuck(t, { skill, luck }), verdict(t, analysis, { won, language }));
  console.log(paragraphs(analysisTable(analysis), headline));
}
