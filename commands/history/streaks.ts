import { GAMES, MAIN_BOARD } from '../../src/history/results.js';
import { defineCommand } from '../../src/interaction/command.js';
import { publicly } from '../../src/interaction/draft.js';
import { renderStreaks } from '../../src/render/history/streaks.js';
import { listStreaks } from '../../src/service/history/streaks.js';
import { settleAll } from '../../src/service/history/upkeep.js';

export const streaks = defineCommand({
  path: 'wordle streaks',
  options: { game: { type: 'string', choices: GAMES } },
  answers: 'public',
  async run({ visit, service, caller }, { game }) {
    if (game) await settleAll(service, caller.serverId);
    const figures = await visit.actAlongside((action) => listStreaks(action, game ?? MAIN_BOARD));
    return publicly((t) => renderStreaks(t, figures));
  },
});
