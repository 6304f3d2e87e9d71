import { dayOfIsoDate, PUZZLE, puzzleNumber, type Daily } from '../daily.js';

const FIRST_DAY = dayOfIsoDate('2022-01-25');
const MISS = '🟥';
/** For each of the four words, a keycap with the guess that found it, or a miss. */
const WORD_RESULT = /[1-9](?=\u20E3)|🟥/gu;
const FOUR_WORDS = /^.{0,80}?\s{0,4}((?:(?:[1-9]\u20E3|🟥)\s{0,4}){4})/u;

export const daily: Daily = {
  id: 'quordle',
  title: 'Quordle',
  unit: 'guesses',
  higherIsBetter: false,
  scores: { min: 1 + 2 + 3 + 4, max: 6 + 7 + 8 + 9 },
  canBeLost: true,
  firstDay: FIRST_DAY,
  keyword: 'quordle',
  header: new RegExp(String.raw`\bDaily Quordle #?${PUZZLE}`, 'giu'),
  parse(share) {
    const results = FOUR_WORDS.exec(share.body)?.[1]?.match(WORD_RESULT);
    if (!results) return null;
    const foundAt = results.filter((result) => result !== MISS).map(Number);
    // One guess cannot find two words.
    if (new Set(foundAt).size < foundAt.length) return 'grid-contradicts';
    const score = results.includes(MISS) ? null : foundAt.reduce((sum, guess) => sum + guess);
    return { day: FIRST_DAY + puzzleNumber(share) - 1, score };
  },
};
