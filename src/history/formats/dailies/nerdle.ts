import { dayOfIsoDate, PUZZLE } from '../daily.js';
import { OUT_OF_SIX, sixGuessDaily } from '../six-guesses.js';

const OTHER_GAMES = String.raw`\b(?:micro|mini|midi|maxi|bi|quad|speed|instant|pro)[ -]`;

export const daily = sixGuessDaily({
  id: 'nerdle',
  title: 'Nerdle',
  firstDay: dayOfIsoDate('2022-01-20'),
  width: 8,
  keyword: 'nerdlegame',
  header: String.raw`(?<!${OTHER_GAMES})\bnerdlegame ${PUZZLE} ${OUT_OF_SIX}`,
});
