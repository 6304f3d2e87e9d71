import { defineCommand } from '../../src/interaction/command.js';
import { publicly } from '../../src/interaction/draft.js';
import { renderStreaks } from '../../src/render/history/streaks.js';
import { listStreaks } from '../../src/service/history/streaks.js';

export const streaks = defineCommand({
  path: 'wordle streaks',
  options: {},
  answers: 'public',
  async run({ visit }) {
    const figures = await visit.actAlongside(listStreaks);
    return publicly((t) => renderStreaks(t, figures));
  },
});
