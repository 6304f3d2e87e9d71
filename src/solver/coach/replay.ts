import { RULES } from '../../game/rules.js';
import type { PlayedGame, TurnAnalysis } from '../analysis.js';
import { patternsOf } from '../facts.js';
import { advance, partSizes, sampled, startOf, type Position } from '../position.js';
import { luckOf } from '../rating/rating.js';
import type { Vocabulary } from '../vocabulary.js';
import { joinWords, toWordSet } from '../word-set.js';
import type { Move } from './judge.js';

/** What can be said of a turn without search, and what a search of it needs. */
export type Turn = Pick<TurnAnalysis, 'guess' | 'after' | 'remaining' | 'luck'> & Move;

const MAX_NAMED = 5;

/** A challenge word, or an answer that has since left the list, counts as one more candidate. */
export function openingOf({ answer, rules }: PlayedGame, vocabulary: Vocabulary): Position {
  const { answers } = vocabulary;
  const candidates = answers.words.includes(answer) ? answers : joinWords(answers, toWordSet([answer], answers.length));
  return { ...startOf(vocabulary, RULES[rules]), candidates };
}

export function replay(game: PlayedGame, vocabulary: Vocabulary): Turn[] {
  const { answers } = vocabulary;
  const rules = RULES[game.rules];
  const answer = toWordSet([game.answer], answers.length);
  let position = openingOf(game, vocabulary);

  return game.guesses.map((guess) => {
    const faced = position;
    const before = faced.candidates.words.length;
    const played = toWordSet([guess], answers.length);
    const pattern = patternsOf(played, 0, answer, rules.rule)[0]!;
    position = advance(faced, played, pattern);
    const left = position.candidates.words;
    return {
      guess,
      before,
      after: left.length,
      remaining: left.length <= MAX_NAMED ? left.filter((word) => !faced.isBlocked(word)).sort() : [],
      luck: luckOf(pattern, partSizes(faced, played), before),
      played,
      position: sampled(faced),
    };
  });
}
