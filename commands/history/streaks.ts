import { ALL_WORDLES, GAMES } from '../../src/history/results.js';
import { defineCommand } from '../../src/interaction/command.js';
import { publicly } from '../../src/interaction/draft.js';
import { renderStreaks } from '../../src/render/history/rankings.js';
import { readStreaks } from '../../src/service/history/streaks.js';

export const streaks = defineCommand({
  path: 'wordle streaks',
  requires: 'anyone',
  options: { game: { type: 'string', choices: GAMES } },
  answers: 'public',
  async run({ visit }, { game = ALL_WORDLES }) {
    const figures = await readStreaks(visit, game);
    return publicly((t) => renderStreaks(t, figures));
  },
});
