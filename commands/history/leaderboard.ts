import { ALL_WORDLES, GAMES } from '../../src/history/results.js';
import { MEASURES, PERIODS } from '../../src/history/standings.js';
import { defineCommand, type CommandContext } from '../../src/interaction/command.js';
import { privately, publicly, type Render } from '../../src/interaction/draft.js';
import { renderLeaderboard } from '../../src/render/history/rankings.js';
import { readLeaderboard, type LeaderboardChoice } from '../../src/service/history/leaderboard.js';

/** A button's arguments may be missing, or no longer known. */
function choose(period?: string, game?: string, by?: string): LeaderboardChoice {
  return {
    period: PERIODS.find((known) => known === period) ?? 'week',
    category: GAMES.find((known) => known === game) ?? ALL_WORDLES,
    by: MEASURES.find((known) => known === by) ?? 'points',
  };
}

async function read({ visit }: CommandContext, choice: LeaderboardChoice, page: number): Promise<Render> {
  const ranks = await readLeaderboard(visit, choice, page);
  return (t) => renderLeaderboard(t, ranks);
}

export const leaderboard = defineCommand({
  path: 'wordle leaderboard',
  requires: 'anyone',
  options: {
    period: { type: 'string', choices: PERIODS },
    game: { type: 'string', choices: GAMES },
    by: { type: 'string', choices: MEASURES },
  },
  answers: 'public',
  run: async (context, { period, game, by }) => publicly(await read(context, choose(period, game, by), 1)),
  controls: [
    {
      name: 'leaderboard',
      // Each reader pages through a copy of their own, with their own rank on it.
      answers: 'update',
      run: async (context, { args: [period, page, game, by] }) =>
        privately(await read(context, choose(period, game, by), Number(page) || 1)),
    },
  ],
});
