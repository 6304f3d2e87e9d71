import { ALL_WORDLES } from '../../history/results.js';
import { gameTitle } from './games.js';
import type { Translator } from '../../i18n/translator.js';
import type { Streaks } from '../../service/history/streaks.js';
import { bold, dotted, lines, mention } from '../markup.js';

export function renderStreaks(t: Translator, { category, server, members, unlisted, counting }: Streaks): string {
  return lines(
    category !== ALL_WORDLES && bold(gameTitle(t, category)),
    dotted(t('server-streak', server), server.freezes > 0 && t('streak-freezes', server)),
    ...members.map((member) =>
      dotted(
        `${mention(t, member.memberId)} ${t('streak-figures', member)}`,
        member.freezes > 0 && t('streak-freezes', member),
      ),
    ),
    unlisted > 0 && t('streaks-unlisted', { members: unlisted }),
    counting && t('still-counting'),
  );
}
