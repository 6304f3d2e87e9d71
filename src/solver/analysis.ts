import type { RulesName } from '../game/rules.js';

/** A game that is over: won, lost or given up. Its words are normalized and of one length. */
export interface PlayedGame {
  answer: string;
  guesses: readonly string[];
  rules: RulesName;
  /** The most guesses that it allowed, if that is known. */
  guessLimit?: number;
}

/** A word that would have done notably better than a guess, and why, as that could be seen before the hint. */
export type Lesson = { word: string } &
  /** It gives each of so many candidates a hint of its own. */
  (
    | { why: 'tells-apart'; words: number }
    /** It leaves so many percent fewer words on average. */
    | { why: 'leaves-fewer'; percent: number }
    /** Only a word that is `rare` is not a familiar one. */
    | { why: 'might-win' | 'quicker' | 'rare' }
  );

export interface TurnAnalysis {
  guess: string;
  /** How many words fitted the feedback before the guess. */
  before: number;
  /** How many fit after it. A win leaves one. */
  after: number;
  /** The words left after the guess when they are five or fewer, without blocked ones. Otherwise empty. */
  remaining: string[];
  /** The mean guesses to finish, this one included, with the best play afterwards. */
  expected: number;
  /** Never a blocked word: where only such a word would do, this may be a row of question marks. */
  best: string;
  bestExpected: number;
  /** Whether both means are exact and no legal dictionary word, blocked or not, beats `best`. */
  proven: boolean;
  /** From 0, for a wasted guess, to 99, for a best one. */
  skill: number;
  /** From 0 to 99: how the feedback ranks among all that the guess could have had. */
  luck: number;
  lesson: Lesson | null;
}

export interface Difficulty {
  /** The mean guesses of a player who always guesses a word that fits. A loss counts 7. */
  mean: number;
  /** The same over all answers. */
  usual: number;
  level: 'easy' | 'ordinary' | 'hard';
}

/** What an analysis may have besides its turns. */
export interface Extras {
  /** The coach's guesses on the same word, with familiar words only. Empty if it could not find that without naming a blocked word. */
  ownGame?: string[];
  difficulty?: Difficulty;
}

export type Wanted = Partial<Record<keyof Extras, boolean>>;

export interface Analysis extends Extras {
  turns: TurnAnalysis[];
}
