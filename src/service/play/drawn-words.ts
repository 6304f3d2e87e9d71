// Draws the words of games that are not dailies. `daily-words.ts` deals those of the dailies.
import type { Hidden } from '../../game/game.js';
import { DEFAULT_LENGTH, type RulesName } from '../../game/rules.js';
import { refuse } from '../../support/outcome.js';
import { ENGLISH } from '../../words/pack.js';
import { chooseBySeed, pickDifferent } from '../../words/pick.js';
import { without } from '../../words/sorted-words.js';
import type { ServerContext } from '../context.js';
import type { Refusable, Refusal } from '../refusal.js';
import { wordsOf } from '../server/words.js';

interface Draw {
  language: string;
  length?: number;
  boards?: number;
  rules?: RulesName;
  seed?: number;
}

/** Why a game cannot have so many boards, if it cannot. */
export function checkBoards(context: ServerContext, { language, length, boards = 1, rules }: Draw): Refusal | null {
  if (boards === 1) return null;
  if (rules === 'hard') return { code: 'hard-needs-one-board' };
  const answers = wordsOf(context, language).answers(length ?? context.lexicons.of(language).defaultLength);
  return answers.length < boards ? { code: 'too-few-words', boards } : null;
}

/** The words of some games that are not dailies. A game's words differ, and so do the games' as far as the list allows. */
export function drawRounds(context: ServerContext, draw: Draw, count: number): Refusable<{ rounds: Hidden[] }> {
  const { language, boards = 1, seed } = draw;
  const { lengths, defaultLength } = context.lexicons.of(language);
  const words = wordsOf(context, language);
  const length = draw.length ?? defaultLength;
  const answers = words.answers(length);
  if (answers.length === 0) {
    const isEnglishOnly = language !== ENGLISH && lengths.join() === String(DEFAULT_LENGTH);
    return refuse(isEnglishOnly ? { code: 'english-only', language } : { code: 'no-words-of-length', length, lengths });
  }
  const refusal = checkBoards(context, draw);
  if (refusal) return refuse(refusal);

  const choose = seed === undefined ? context.choose : chooseBySeed(seed);
  const rounds: string[][] = [];
  while (rounds.length < count) {
    const unused = without(answers, rounds.flat());
    rounds.push(pickDifferent(unused && unused.length >= boards ? unused : answers, boards, choose));
  }
  return { rounds: rounds.map((keys) => keys.map((key) => words.answerOf(key)) as [string, ...string[]]) };
}

export function drawWords(context: ServerContext, draw: Draw): Refusable<{ words: Hidden }> {
  const drawn = drawRounds(context, draw, 1);
  return drawn.refusal ? drawn : { words: drawn.rounds[0] ?? [''] };
}
