import { ALL_WORDLES, categoryOf } from '../../src/history/results.js';
import { defineCommand, type CommandContext } from '../../src/interaction/command.js';
import { privately, publicly, type RenderText } from '../../src/interaction/draft.js';
import { CATEGORY_OPTION } from '../../src/interaction/game-option.js';
import { controlId, homeButton } from '../../src/render/controls.js';
import { renderBadges } from '../../src/render/history/badges.js';
import { renderOverallStats, renderStats } from '../../src/render/history/stats.js';
import { statsScreen } from '../../src/render/screens/figures.js';
import { asScreen, backButton } from '../../src/render/screens/parts.js';
import { readBadges } from '../../src/service/history/badges.js';
import { listCategories } from '../../src/service/history/games-played.js';
import { readOverallStats, readStats, type Stats } from '../../src/service/history/stats.js';

async function read({ visit, caller, rater }: CommandContext, memberId: string, category: string): Promise<Stats> {
  // Another member's figures wait for that member's actions, or they could be read with a win half recorded.
  const act = memberId === caller.memberId ? 'actAlongside' : 'act';
  const stats = await visit[act]((action) => readStats(action, memberId, category));
  rater.request(stats.form?.unrated ?? []);
  return stats;
}

async function readEverywhere({ visit }: CommandContext, category: string): Promise<RenderText> {
  const totals = await visit.actAlongside((action) => readOverallStats(action, category));
  return (t) => renderOverallStats(t, totals);
}

export const stats = defineCommand({
  path: 'wordle stats',
  requires: 'anyone',
  options: { member: { type: 'member' }, game: CATEGORY_OPTION, everywhere: { type: 'boolean' } },
  answers: 'private',
  async run(context, { member = context.caller.memberId, game = ALL_WORDLES, everywhere }) {
    if (everywhere)
      return privately(
        member === context.caller.memberId ? await readEverywhere(context, game) : 'stats-everywhere-own',
      );
    const figures = await read(context, member, game);
    return privately(async (t) => {
      const { buttons = [], ...message } = await renderStats(t, figures, context.surface);
      return { buttons: [...buttons, homeButton(t)], ...message };
    });
  },
  controls: [
    {
      name: 'stats',
      answers: 'update',
      async run(context, { args: [field = '', member, game], chosen }) {
        const wanted = { member, game, [field]: chosen?.[0] };
        const figures = await read(context, wanted.member ?? context.caller.memberId, categoryOf(wanted.game));
        const categories = await context.service.run((reading) => listCategories(reading, context.caller.serverId));
        return privately(async (t) =>
          statsScreen(t, await renderStats(t, figures, context.surface), figures, categories),
        );
      },
    },
    {
      name: 'badges',
      answers: 'update',
      // From the home card it names no member, and leads back there.
      async run({ visit, caller }, { args: [member] }) {
        const memberId = member ?? caller.memberId;
        const badges = await visit.actAlongside((action) => readBadges(action, memberId));
        const back = member === undefined ? controlId('back') : controlId('stats', '', member);
        return privately((t) => asScreen({ text: renderBadges(t, memberId, badges) }, backButton(t, back)));
      },
    },
    {
      name: 'stats-everywhere',
      answers: 'update',
      async run(context, { args: [game] }) {
        const text = await readEverywhere(context, categoryOf(game));
        return privately((t) => asScreen({ text: text(t) }, backButton(t, controlId('stats'))));
      },
    },
    {
      name: 'share-stats',
      answers: 'public',
      async run(context, { args: [game] }) {
        const figures = await read(context, context.caller.memberId, categoryOf(game));
        // With a grid that they have shared, their opener would give hints to today's word.
        const form = figures.form && { ...figures.form, opener: null, unrated: [] };
        return publicly(async (t) => ({
          ...(await renderStats(t, { ...figures, form }, context.surface)),
          buttons: [homeButton(t)],
        }));
      },
    },
  ],
});
