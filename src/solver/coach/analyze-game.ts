import { lettersOf } from '../../game/letters.js';
import { RULES } from '../../game/rules.js';
import type { Analysis, PlayedGame, TurnAnalysis } from '../analysis.js';
import { countGuesses } from '../position.js';
import {
  rateAmongCandidates,
  rateByEstimate,
  rateBySearch,
  rateOpener,
  skillOf,
  type Rating,
} from '../rating/rating.js';
import { Budget } from '../search/budget.js';
import type { Vocabularies } from '../vocabulary.js';
import { lessonOf } from './lesson.js';
import { estimatedOpeners, listedOpeners } from './opener-table.js';
import { replay, type Turn } from './replay.js';

/** The work that one game may take, in the units of a budget. */
interface Effort {
  exact: number;
  narrow: number;
}

const DEFAULT_EFFORT: Effort = { exact: 620e6, narrow: 180e6 };
const NARROW_BREADTH = 4;
// Beyond these, a search would only use up its budget, or too much memory.
const MAX_EXACT_CANDIDATES = 500;
const MAX_NARROW_CANDIDATES = 1000;
const MAX_PATTERNS = 12_000_000;

function searchTurn(turn: Turn, complete: boolean, budgets: Record<keyof Effort, Budget>): Rating | null {
  const { position, played, before } = turn;
  const quick = rateAmongCandidates(position, played);
  if (quick) return quick;
  if (before > MAX_NARROW_CANDIDATES || before * countGuesses(position) > MAX_PATTERNS) return null;

  const exact =
    before <= MAX_EXACT_CANDIDATES && budgets.exact.attempt((budget) => rateBySearch(position, played, budget));
  if (exact) return { ...exact, proven: exact.proven && complete };
  return budgets.narrow.attempt((budget) => rateBySearch(position, played, budget, NARROW_BREADTH));
}

/** A position only ever shrinks, so a turn whose size is that of the first turn still faces the opening position. */
function sizeOf({ before, position }: Turn): number {
  return before + countGuesses(position);
}

/** Rates each turn by the best means that the effort allows: an exact search, a narrow one, or an estimate. */
function analyzeKeys(game: PlayedGame, vocabularies: Vocabularies, effort: Effort): TurnAnalysis[] {
  const vocabulary = vocabularies.of(lettersOf(game.answer).length);
  const rules = RULES[game.rules];
  const budgets = { exact: new Budget(effort.exact), narrow: new Budget(effort.narrow) };

  const rate = (turn: Turn, asAtStart: boolean): Rating => {
    const { position, before, played } = turn;
    const listed = asAtStart ? listedOpeners(vocabulary, rules) : null;
    // The table comes from a wider search than a narrow one would be.
    const searched = listed && before > MAX_EXACT_CANDIDATES ? null : searchTurn(turn, vocabulary.complete, budgets);
    if (searched) return searched;
    const openers = asAtStart ? (listed ?? estimatedOpeners(vocabulary, rules)) : null;
    return openers?.size ? rateOpener(position, before, played, openers) : rateByEstimate(position, before, played);
  };

  const answers = vocabularies.hasAnswers(vocabulary.answers.length) ? vocabulary.answers.words : [];
  const turns = replay(game, vocabulary);
  // Later turns are cheaper, so they are rated first, before an early one can use up the budgets.
  const analyses = turns.toReversed().map((turn): TurnAnalysis => {
    const { guess, before, after, remaining, luck } = turn;
    const rating = rate(turn, sizeOf(turn) === sizeOf(turns[0]!));
    const lesson = lessonOf(turn, rating, answers, vocabulary.pack);
    return { guess, before, after, remaining, ...rating, skill: skillOf(rating), luck, lesson };
  });
  return analyses.reverse();
}

function respell(turn: TurnAnalysis, spell: (word: string) => string): TurnAnalysis {
  const { guess, best, remaining, lesson } = turn;
  const told = lesson && 'words' in lesson && { words: lesson.words.map(spell) };
  return {
    ...turn,
    guess: spell(guess),
    best: spell(best),
    remaining: remaining.map(spell),
    lesson: lesson && { ...lesson, ...told, word: spell(lesson.word) },
  };
}

/** The search works on keys, and its words come back in their real spelling. */
export function analyzeGame(
  { answer, guesses, rules }: PlayedGame,
  vocabularies: Vocabularies,
  effort = DEFAULT_EFFORT,
): Analysis {
  const { alphabet } = vocabularies.pack;
  const game = { answer: alphabet.key(answer), guesses: guesses.map((guess) => alphabet.key(guess)), rules };
  const spell = (word: string): string => (word === game.answer ? answer : vocabularies.spellingOf(word));
  return { turns: analyzeKeys(game, vocabularies, effort).map((turn) => respell(turn, spell)) };
}
