import { dayOfIsoDate, PUZZLE, puzzleNumber, type Daily } from '../daily.js';
import { readGrid } from '../grid.js';

const FIRST_DAY = dayOfIsoDate('2023-06-12');
const GROUPS = 4;
const GROUP_SIZE = 4;
const MISTAKES_THAT_LOSE = 4;

export const daily: Daily = {
  id: 'connections',
  title: 'Connections',
  unit: 'mistakes',
  higherIsBetter: false,
  scores: { min: 0, max: MISTAKES_THAT_LOSE - 1 },
  canBeLost: true,
  firstDay: FIRST_DAY,
  keyword: 'connections',
  header: new RegExp(String.raw`\bConnections\s{1,4}(?:Puzzle )?#${PUZZLE}`, 'giu'),
  parse(share) {
    const rows = readGrid(share.body, GROUP_SIZE);
    if (rows.length === 0) return null;

    const day = FIRST_DAY + puzzleNumber(share) - 1;
    const found = new Set<string>();
    let mistakes = 0;
    for (const row of rows) {
      if (row.length < GROUP_SIZE) break;
      const colours = new Set(row);
      if (colours.size > 1) mistakes += 1;
      else colours.forEach((colour) => found.add(colour));

      if (found.size === GROUPS) return { day, score: mistakes };
      if (mistakes === MISTAKES_THAT_LOSE) return { day, score: null };
    }
    return 'grid-contradicts';
  },
};
