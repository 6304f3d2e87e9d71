import { dayOfIsoDate, PUZZLE, puzzleNumber, type Daily } from '../daily.js';

const FIRST_DAY = dayOfIsoDate('2024-03-04');
const HINT = '💡';
const THEME = /["“„«].{1,80}["”“»]/u;
/** Holidays bring other emoji than 🔵 and 🟡, flags among them, so any will do. */
const TILES = /(?:[\p{Extended_Pictographic}\p{Regional_Indicator}]\s*){4,}/gu;
const USUAL_TILE = /[🔵🟡]/u;

/** The tiles right under the theme, or else the first that could be nothing but Strands'. */
function tilesOf(body: string): string | undefined {
  const theme = THEME.exec(body);
  const rest = theme ? body.slice(theme.index + theme[0].length).trimStart() : body;
  const runs = rest.match(TILES) ?? [];
  if (theme && runs[0] && rest.startsWith(runs[0])) return runs[0];
  return body.match(TILES)?.find((run) => USUAL_TILE.test(run));
}

export const daily: Daily = {
  id: 'strands',
  title: 'Strands',
  unit: 'hints',
  higherIsBetter: false,
  // A word can take two hints, and a grid of 48 letters holds at most twelve words.
  scores: { min: 0, max: 24 },
  canBeLost: false,
  firstDay: FIRST_DAY,
  keyword: 'strands',
  header: new RegExp(String.raw`\bStrands #${PUZZLE}`, 'giu'),
  parse(share) {
    const tiles = Array.from(tilesOf(share.body)?.replace(/\s/g, '') ?? '');
    // A game ends on a word, so a bulb after the last one is chat.
    const lastWord = tiles.findLastIndex((tile) => tile !== HINT);
    if (lastWord < 0) return null;
    const hints = tiles.slice(0, lastWord).filter((tile) => tile === HINT);
    return { day: FIRST_DAY + puzzleNumber(share) - 1, score: hints.length };
  },
};
