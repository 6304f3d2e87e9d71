// The screens of stats and ranks, which are the commands' replies with menus for their options.
import { ALL_WORDLES, GAMES } from '../../history/results.js';
import { MEASURES, PERIODS } from '../../history/standings.js';
import type { Translator } from '../../i18n/translator.js';
import type { LeaderboardChoice } from '../../service/history/leaderboard.js';
import type { Stats } from '../../service/history/stats.js';
import { controlId } from '../controls.js';
import { gameTitle } from '../history/games.js';
import type { Menu, Message } from '../message.js';
import { asScreen, backButton, menuOf } from './parts.js';

function gameMenu(t: Translator, id: string, category: string): Menu {
  return menuOf(id, t('menu-game'), [ALL_WORDLES, ...GAMES], category, (game) =>
    game === ALL_WORDLES ? t('game-all-wordles') : gameTitle(t, game),
  );
}

/** `field` is the option that a menu sets, or a page's number. */
export function ranksId({ period, category, by }: LeaderboardChoice, field: string | number): string {
  return controlId('ranks', field, period, category, by);
}

export function ranksScreen(t: Translator, leaderboard: Message, choice: LeaderboardChoice): Message {
  const menus = [
    menuOf(ranksId(choice, 'period'), t('menu-period'), PERIODS, choice.period, (period) =>
      t('ranks-period', { period }),
    ),
    gameMenu(t, ranksId(choice, 'game'), choice.category),
    menuOf(ranksId(choice, 'by'), t('menu-by'), MEASURES, choice.by, (by) => t('ranks-by', { by })),
  ];
  const streaks = { id: controlId('streaks', choice.category), label: t('button-streaks') };
  return asScreen({ ...leaderboard, menus, buttons: [...(leaderboard.buttons ?? []), streaks] }, backButton(t));
}

export function statsScreen(t: Translator, message: Message, { memberId, category, isOwn }: Stats): Message {
  const id = (field: string): string => controlId('stats', field, memberId, category);
  const more = isOwn
    ? [
        { id: controlId('analyze-last'), label: t('button-analyze-last') },
        { id: controlId('analyze-typed'), label: t('button-analyze-typed') },
        { id: controlId('stats-everywhere', category), label: t('button-everywhere') },
      ]
    : [{ id: controlId('versus', memberId), label: t('button-versus') }];
  return asScreen(
    {
      ...message,
      menus: [gameMenu(t, id('game'), category), { id: id('member'), placeholder: t('menu-rival'), picks: 'member' }],
      buttons: [...(message.buttons ?? []), ...more],
    },
    backButton(t),
  );
}
