import { defineCommand, type CommandContext } from '../../src/interaction/command.js';
import { privately, publicly } from '../../src/interaction/request.js';
import { PERIODS, type Period } from '../../src/history/scoring.js';
import { renderLeaderboard } from '../../src/render/history/leaderboard.js';
import type { Message } from '../../src/render/message.js';
import { readLeaderboard } from '../../src/service/history/leaderboard.js';

const DEFAULT_PERIOD = 'week';

async function show({ act }: CommandContext, period: Period, page: number): Promise<Message> {
  return renderLeaderboard(await act((action) => readLeaderboard(action, period, page)));
}

export const leaderboard = defineCommand({
  path: 'wordle leaderboard',
  description: "Rank this server's members by their solo results",
  options: { period: { type: 'string', choices: PERIODS, description: 'This week by default' } },
  answers: 'public',
  run: async (context, { period = DEFAULT_PERIOD }) => publicly(await show(context, period, 1)),
  controls: [
    {
      name: 'leaderboard',
      // Each reader pages through a copy of their own, with their own rank on it.
      answers: 'private',
      async run(context, { args: [name, page], onPrivateMessage }) {
        const period = PERIODS.find((known) => known === name) ?? DEFAULT_PERIOD;
        return { ...privately(await show(context, period, Number(page) || 1)), replaces: onPrivateMessage };
      },
    },
  ],
});
