// How hard a word is for people. The coach's own game is no guide to that, since it steps round the traps that they fall
// into. So a plain player is simulated, who always guesses some word that fits the hints so far.
import { MAX_GUESSES } from '../../game/rules.js';
import { chooseByKey } from '../../words/pick.js';
import type { Difficulty } from '../analysis.js';
import { patternsOf } from '../facts.js';
import { advance, type Position } from '../position.js';
import { selectWords, spreadIndices, toWordSet, type WordSet } from '../word-set.js';

/** A mean of this many games is good to about 0.06 guesses. */
const GAMES = 300;
/** About a third of the bundled words are this far from the usual, one way or the other. */
const NOTABLE_GAP = 0.25;

const usualMeans = new WeakMap<WordSet, number>();

/** A loss counts one more than the last guess. */
function playPlainly(start: Position, answer: WordSet, seed: number): number {
  let position: Position = { ...start, tiers: [] };
  for (let turn = 1; turn <= MAX_GUESSES; turn++) {
    const { candidates, rules } = position;
    if (candidates.words.length === 0) return turn;
    const guess = selectWords(candidates, [chooseByKey(`${seed} ${turn}`)(candidates.words.length)]);
    if (guess.words[0] === answer.words[0]) return turn;
    position = advance(position, guess, patternsOf(guess, 0, answer, rules.rule)[0]!);
  }
  return MAX_GUESSES + 1;
}

function meanGuesses(start: Position, answers: readonly WordSet[]): number {
  return answers.reduce((sum, answer, seed) => sum + playPlainly(start, answer, seed), 0) / answers.length;
}

/** `start` may hold only a sample of `answers`. A word that it lacks is found once nothing else fits. */
export function difficultyOf(word: string, start: Position, answers: WordSet): Difficulty {
  const { candidates } = start;
  const sample = spreadIndices(candidates.words.length, 3 * GAMES).map((index) => selectWords(candidates, [index]));
  const usual = usualMeans.get(answers) ?? meanGuesses(start, sample);
  usualMeans.set(answers, usual);
  const mean = meanGuesses(start, Array<WordSet>(GAMES).fill(toWordSet([word], candidates.length)));
  const gap = mean - usual;
  return { mean, usual, level: gap >= NOTABLE_GAP ? 'hard' : gap <= -NOTABLE_GAP ? 'easy' : 'ordinary' };
}
