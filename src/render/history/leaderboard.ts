import { MAX_GUESSES } from '../../game/rules.js';
import { pointsFor } from '../../history/standings.js';
import type { Translator } from '../../i18n/translator.js';
import type { Leaderboard, Rank } from '../../service/history/leaderboard.js';
import { controlId } from '../controls.js';
import { bold, dotted, lines, mention, paragraphs, smallPrint } from '../markup.js';
import type { Button, Message } from '../message.js';

function line(t: Translator, { rank, memberId, points, channelWins }: Rank): string {
  // Bold, since Discord would renumber "1." lines as a list, and hide the ties.
  return dotted(
    `**${rank}** ${mention(t, memberId)} ${t('leaderboard-points', { points })}`,
    channelWins > 0 && t('leaderboard-channel-wins', { wins: channelWins }),
  );
}

export function renderLeaderboard(
  t: Translator,
  { period, page, pages, total, rows, askerId, own }: Leaderboard,
): Message {
  const buttons: Button[] = [];
  if (page > 1) buttons.push({ id: controlId('leaderboard', period, page - 1), label: t('button-previous') });
  if (page < pages) buttons.push({ id: controlId('leaderboard', period, page + 1), label: t('button-next') });
  const member = mention(t, askerId);
  const heading = dotted(
    bold(t('leaderboard-title')),
    t('leaderboard-period', { period }),
    pages > 1 && t('leaderboard-page', { page, pages }),
  );
  return {
    text: paragraphs(
      lines(heading, ...rows.map((row) => line(t, row))),
      lines(
        own ? t('leaderboard-own', { ...own, member, total }) : t('leaderboard-unranked', { member }),
        smallPrint(t('leaderboard-scoring', { most: pointsFor(1), least: pointsFor(MAX_GUESSES) })),
      ),
    ),
    buttons,
  };
}
