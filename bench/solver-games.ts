import { scoreGuess } from '../src/game/feedback.js';
import { findHardRuleBreach } from '../src/game/guess.js';
import { MAX_GUESSES, type RulesName } from '../src/game/rules.js';
import type { PlayedGame } from '../src/solver/analysis.js';
import { loadLexicon } from '../src/words/lexicon.js';
import { chooseByKey, pick } from '../src/words/pick.js';
import type { WordFiles } from '../src/words/pack.js';

const POPULAR_OPENERS = 'adieu audio stare crane slate raise arise house train irate great heart'.split(' ');
const PERCENT_POPULAR_OPENER = 50;
const PERCENT_CARELESS = 25;

/**
 * A game as a person might play it: a popular opener or any common word, then mostly words that fit all the feedback,
 * and now and then one that ignores it, as far as the rules allow.
 */
function humanLikeGame(seed: number, answers: readonly string[], rules: RulesName): PlayedGame {
  let draws = 0;
  const choose = (limit: number): number => chooseByKey(`game:${seed}:${draws++}`)(limit);
  const answer = pick(answers, choose);
  const openers = POPULAR_OPENERS.filter((word) => answers.includes(word));
  const guesses = [pick(openers.length > 0 && choose(100) < PERCENT_POPULAR_OPENER ? openers : answers, choose)];

  let fitting = answers;
  while (!guesses.includes(answer) && guesses.length < MAX_GUESSES) {
    const last = guesses.at(-1) ?? answer;
    const marks = scoreGuess(last, answer).join();
    fitting = fitting.filter((word) => scoreGuess(last, word).join() === marks);
    const allowed = (word: string): boolean =>
      !guesses.includes(word) && (rules !== 'hard' || !findHardRuleBreach(word, guesses, answer));
    guesses.push(pick(choose(100) < PERCENT_CARELESS ? answers.filter(allowed) : fitting, choose));
  }
  return { answer, guesses, rules };
}

export function humanLikeGames(files: WordFiles, length: number, rules: RulesName, count: number): PlayedGame[] {
  const answers = loadLexicon(files, console.warn).answers(length);
  return Array.from({ length: count }, (_, seed) => humanLikeGame(seed, answers, rules));
}
