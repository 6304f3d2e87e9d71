import { dayOfIsoDate, PUZZLE } from '../daily.js';
import { OUT_OF_SIX, sixGuessDaily } from '../six-guesses.js';

export const daily = sixGuessDaily({
  id: 'palabra',
  title: 'La palabra del día',
  firstDay: dayOfIsoDate('2022-01-07'),
  keyword: 'palabra',
  header: String.raw`\bLa palabra del d[ií]a #${PUZZLE} ${OUT_OF_SIX}`,
});
