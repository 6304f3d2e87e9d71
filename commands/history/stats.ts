import { GAMES, ALL_WORDLES } from '../../src/history/results.js';
import { defineCommand } from '../../src/interaction/command.js';
import { privately } from '../../src/interaction/draft.js';
import { renderStats, renderTotals } from '../../src/render/history/stats.js';
import { readStats } from '../../src/service/history/stats.js';
import { readTotals } from '../../src/service/history/totals.js';

export const stats = defineCommand({
  path: 'wordle stats',
  requires: 'anyone',
  options: { member: { type: 'member' }, game: { type: 'string', choices: GAMES }, everywhere: { type: 'boolean' } },
  answers: 'private',
  async run({ visit, caller, screen }, { member = caller.memberId, game = ALL_WORDLES, everywhere }) {
    if (everywhere) {
      if (member !== caller.memberId) return privately('stats-everywhere-own');
      const totals = await visit.actAlongside((action) => readTotals(action, game));
      return privately((t) => renderTotals(t, totals));
    }
    // Alongside another member's game, their figures could be read with a win half recorded.
    const act = member === caller.memberId ? 'actAlongside' : 'act';
    const figures = await visit[act]((action) => readStats(action, member, game));
    return privately((t) => renderStats(t, figures, screen));
  },
});
