import { categoryOf, GAMES } from '../../src/history/results.js';
import { MEASURES, PERIODS } from '../../src/history/standings.js';
import type { Translator } from '../../src/i18n/translator.js';
import { defineCommand, type CommandContext } from '../../src/interaction/command.js';
import { privately, publicly } from '../../src/interaction/draft.js';
import type { Visibility } from '../../src/interaction/request.js';
import { controlId } from '../../src/render/controls.js';
import { describeScoring, renderLeaderboard } from '../../src/render/history/rankings.js';
import type { Message } from '../../src/render/message.js';
import { ranksId, ranksScreen } from '../../src/render/screens/figures.js';
import { readLeaderboard, type LeaderboardChoice } from '../../src/service/history/leaderboard.js';

/** A button's arguments may be missing, or no longer known. */
function choose(period?: string, game?: string, by?: string): LeaderboardChoice {
  return {
    period: PERIODS.find((known) => known === period) ?? 'week',
    category: categoryOf(game),
    by: MEASURES.find((known) => known === by) ?? 'points',
  };
}

/** The reply to the command, or with `private` a reader's own copy of it. */
async function read(
  { visit, surface }: CommandContext,
  choice: LeaderboardChoice,
  page: number,
  visibility: Visibility,
  pageId = (to: number) => controlId('leaderboard', choice.period, to, choice.category, choice.by),
): Promise<(t: Translator) => Promise<Message>> {
  const ranks = await readLeaderboard(visit, choice, page);
  return (t) => renderLeaderboard(t, ranks, { style: ranks.styles[visibility], surface, pageId });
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
  run: async (context, { period, game, by }) => publicly(await read(context, choose(period, game, by), 1, 'public')),
  controls: [
    {
      name: 'leaderboard',
      // Each reader pages through a copy of their own, with their own rank on it.
      answers: 'update',
      run: async (context, { args: [period, page, game, by] }) =>
        privately(await read(context, choose(period, game, by), Number(page) || 1, 'private')),
    },
    {
      name: 'ranks',
      answers: 'update',
      async run(context, { args: [field = '', period, game, by], chosen }) {
        const wanted = { period, game, by, [field]: chosen?.[0] };
        const choice = choose(wanted.period, wanted.game, wanted.by);
        const render = await read(context, choice, Number(field) || 1, 'private', (to) => ranksId(choice, to));
        return privately(async (t) => ranksScreen(t, await render(t), choice));
      },
    },
    {
      name: 'scoring',
      answers: 'private',
      run: (_, { args: [game, by] }) => privately((t) => describeScoring(t, choose(undefined, game, by))),
    },
  ],
});
