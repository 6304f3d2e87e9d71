import { defineCommand, type CommandContext } from '../../src/interaction/command.js';
import { privately, publicly } from '../../src/interaction/draft.js';
import { PERIODS, type Period } from '../../src/history/standings.js';
import type { Translator } from '../../src/i18n/translator.js';
import { renderLeaderboard } from '../../src/render/history/leaderboard.js';
import type { Message } from '../../src/render/message.js';
import { readLeaderboard } from '../../src/service/history/leaderboard.js';

const DEFAULT_PERIOD = 'week';

async function read({ visit }: CommandContext, period: Period, page: number): Promise<(t: Translator) => Message> {
  const board = await visit.actAlongside((action) => readLeaderboard(action, period, page));
  return (t) => renderLeaderboard(t, board);
}

export const leaderboard = defineCommand({
  path: 'wordle leaderboard',
  options: { period: { type: 'string', choices: PERIODS } },
  answers: 'public',
  run: async (context, { period = DEFAULT_PERIOD }) => publicly(await read(context, period, 1)),
  controls: [
    {
      name: 'leaderboard',
      // Each reader pages through a copy of their own, with their own rank on it.
      answers: 'private',
      async run(context, { args: [name, page], onPrivateMessage }) {
        const period = PERIODS.find((known) => known === name) ?? DEFAULT_PERIOD;
        return privately(await read(context, period, Number(page) || 1), { replaces: onPrivateMessage });
      },
    },
  ],
});
