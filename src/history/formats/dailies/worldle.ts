import { dayOfIsoDate, PUZZLE } from '../daily.js';
import { OUT_OF_SIX, sixGuessDaily } from '../six-guesses.js';

// Early shares had no date and no percentage, so both are optional.
const DATE = String.raw`(?:\([\d./-]{6,10}\) )?`;
const NEARNESS = String.raw`(?: \(\d{1,3} ?%\))?`;

export const daily = sixGuessDaily({
  id: 'worldle',
  title: 'Worldle',
  firstDay: dayOfIsoDate('2022-01-22'),
  keyword: 'worldle',
  header: String.raw`#?\bWorldle #${PUZZLE} ${DATE}${OUT_OF_SIX}${NEARNESS}`,
});
