import { ALL_WORDLES, GAMES } from '../../src/history/results.js';
import { defineCommand } from '../../src/interaction/command.js';
import { privately } from '../../src/interaction/draft.js';
import { renderOverallStats, renderStats } from '../../src/render/history/stats.js';
import { readOverallStats, readStats } from '../../src/service/history/stats.js';

export const stats = defineCommand({
  path: 'wordle stats',
  requires: 'anyone',
  options: { member: { type: 'member' }, game: { type: 'string', choices: GAMES }, everywhere: { type: 'boolean' } },
  answers: 'private',
  async run({ visit, caller, screen }, { member = caller.memberId, game = ALL_WORDLES, everywhere }) {
    if (everywhere) {
      if (member !== caller.memberId) return privately('stats-everywhere-own');
      const totals = await visit.actAlongside((action) => readOverallStats(action, game));
      return privately((t) => renderOverallStats(t, totals));
    }
    // Another member's figures wait for that member's actions, or they could be read with a win half recorded.
    const act = member === caller.memberId ? 'actAlongside' : 'act';
    const figures = await visit[act]((action) => readStats(action, member, game));
    return privately((t) => renderStats(t, figures, screen));
  },
});
