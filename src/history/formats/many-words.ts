import { sumsOfTurns } from '../../game/rules.js';
import { puzzleNumber, type Daily } from './daily.js';
import { underHeader } from './grid.js';

const MISS = '🟥';
/** Keycaps end at ten, so clock faces stand for the guesses from 11 to 13. */
const FROM_TEN = ['🔟', '🕚', '🕛', '🕐'];
/** For one word, the guess that found it, or a miss. */
const WORD_RESULT = new RegExp(String.raw`[1-9]\u20E3|${[...FROM_TEN, MISS].join('|')}`, 'gu');
/** Octordle prints the sum below its keycaps. */
const STATED_SUM = /^Score: (\d+)/;

interface Game extends Pick<Daily, 'id' | 'title' | 'language' | 'keyword' | 'name' | 'firstDay'> {
  /** A pattern made with `PUZZLE`. */
  header: string;
  words: number;
  mostGuesses: number;
}

function guessOf(keycap: string): number {
  return FROM_TEN.includes(keycap) ? 10 + FROM_TEN.indexOf(keycap) : parseInt(keycap);
}

/** A daily whose guesses each count for several words. It is shared as a keycap a word, and scored by their sum. */
export function manyWordDaily({ header, words, mostGuesses, ...game }: Game): Daily {
  const allWords = new RegExp(String.raw`^(?:(?:${WORD_RESULT.source})\s{0,4}){${words}}`, 'u');
  return {
    ...game,
    unit: 'sum',
    higherIsBetter: false,
    scores: sumsOfTurns(words, mostGuesses),
    canBeLost: true,
    header: new RegExp(header, 'giu'),
    parse(share) {
      const text = underHeader(share.body, WORD_RESULT);
      const keycaps = allWords.exec(text)?.[0];
      if (!keycaps) return null;

      const foundAt = (keycaps.match(WORD_RESULT) ?? []).filter((result) => result !== MISS).map(guessOf);
      // One guess cannot find two words.
      if (new Set(foundAt).size < foundAt.length || Math.max(...foundAt) > mostGuesses) return 'grid-contradicts';
      const day = game.firstDay + puzzleNumber(share) - 1;
      if (foundAt.length < words) return { day, score: null };

      const score = foundAt.reduce((sum, guess) => sum + guess);
      const stated = STATED_SUM.exec(text.slice(keycaps.length))?.[1];
      return stated && Number(stated) !== score ? 'grid-contradicts' : { day, score };
    },
  };
}
