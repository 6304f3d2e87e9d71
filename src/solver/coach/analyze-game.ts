import { lettersOf } from '../../game/letters.js';
import { RULES } from '../../game/rules.js';
import { holds } from '../../words/sorted-words.js';
import type { Analysis, PlayedGame, TurnAnalysis, Wanted } from '../analysis.js';
import { sampled } from '../position.js';
import { isMasked, rateLastGuess, skillOf } from '../rating/rating.js';
import type { Vocabularies } from '../vocabulary.js';
import { difficultyOf } from './difficulty.js';
import { DEFAULT_EFFORT, Judge, type Effort } from './judge.js';
import { lessonOf } from './lesson.js';
import { playOwnGame } from './own-game.js';
import { openingOf, replay, type Turn } from './replay.js';

function respell(turn: TurnAnalysis, spell: (word: string) => string): TurnAnalysis {
  const { guess, best, remaining, lesson } = turn;
  return {
    ...turn,
    guess: spell(guess),
    best: spell(best),
    remaining: remaining.map(spell),
    lesson: lesson && { ...lesson, word: spell(lesson.word) },
  };
}

type Judged = Omit<TurnAnalysis, keyof Turn>;

function judgeLastGuess({ position, before, played }: Turn): Judged {
  const rating = rateLastGuess(position, before, played);
  if (rating.expected === rating.bestExpected) return { ...rating, skill: skillOf(rating), lesson: null };
  return { ...rating, skill: 0, lesson: isMasked(rating.best) ? null : { word: rating.best, why: 'might-win' } };
}

/** The search works on keys, and its words come back in their real spelling. */
export function analyzeGame(
  { answer, guesses, rules, guessLimit }: PlayedGame,
  vocabularies: Vocabularies,
  { effort = DEFAULT_EFFORT, ownGame, difficulty }: Wanted & { effort?: Effort } = {},
): Analysis {
  const { pack } = vocabularies;
  const { alphabet } = pack;
  const game = { answer: alphabet.key(answer), guesses: guesses.map((guess) => alphabet.key(guess)), rules };
  const { length } = lettersOf(game.answer);
  const vocabulary = vocabularies.of(length);
  const answers = vocabularies.hasAnswers(length) ? vocabulary.answers.words : [];
  const newJudge = (): Judge => new Judge(vocabulary, RULES[rules], effort);
  const spell = (word: string): string => (word === game.answer ? answer : vocabularies.spellingOf(word));
  const isFamiliar = (word: string): boolean => holds(answers, word) || pack.isFamiliar(word);

  const judge = newJudge();
  const judgeGuess = (turn: Turn): Judged => {
    const rating = judge.rate(turn);
    return { ...rating, skill: skillOf(rating), lesson: lessonOf(turn, rating, isFamiliar) };
  };
  // Later turns are cheaper, so they are rated first, before an early one can use up the allowance.
  const turns = [...replay(game, vocabulary).entries()].reverse().map(([index, turn]): TurnAnalysis => {
    const { guess, before, after, remaining, luck } = turn;
    return { guess, before, after, remaining, luck, ...(index + 1 === guessLimit ? judgeLastGuess : judgeGuess)(turn) };
  });
  const opening = openingOf(game, vocabulary);
  return {
    turns: turns.reverse().map((turn) => respell(turn, spell)),
    ...(ownGame && { ownGame: playOwnGame(game.answer, opening, newJudge, isFamiliar).map(spell) }),
    ...(difficulty && { difficulty: difficultyOf(game.answer, sampled(opening), vocabulary.answers) }),
  };
}
