// The two lists that compare a server's members: the leaderboard and the streaks.
import { MAX_GUESSES } from '../../game/rules.js';
import { isPictured, type Style } from '../../game/view.js';
import { ALL_WORDLES, isWordle } from '../../history/results.js';
import { pointsFor, SKILL_HANDICAP } from '../../history/standings.js';
import type { Translator } from '../../i18n/translator.js';
import type { Leaderboard, LeaderboardChoice, Rank } from '../../service/history/leaderboard.js';
import type { Streaks } from '../../service/history/streaks.js';
import { controlId, pageButtons } from '../controls.js';
import { bold, dotted, lines, mention, paragraphs } from '../markup.js';
import type { Attachment, Message } from '../message.js';
import type { Surface } from '../surface.js';
import { gameTitle } from './games.js';
import { resultsPicture } from './results-picture.js';

const LINES_WITH_PICTURE = 3;

const skillOf = (t: Translator, { score }: Rank): string => t.decimal(score / 10, 1);

function line(t: Translator, { by }: Leaderboard, row: Rank): string {
  // Bold, since Discord would renumber "1." lines as a list, and hide the ties.
  const who = `**${row.rank}** ${mention(t, row.memberId)}`;
  if (by === 'skill') return `${who} ${t('leaderboard-skill', { skill: skillOf(t, row), puzzles: row.contests })}`;
  return dotted(
    `${who} ${t('leaderboard-points', { points: row.score })}`,
    row.channelWins > 0 && t('leaderboard-channel-wins', { wins: row.channelWins }),
  );
}

function ownLine(t: Translator, { category, by, total, askerId, own }: Leaderboard): string {
  const member = mention(t, askerId);
  if (own) {
    const place = { member, rank: own.rank, total };
    if (by === 'skill') return t('leaderboard-own-skill', { ...place, skill: skillOf(t, own) });
    return t('leaderboard-own', { ...place, points: own.score });
  }
  if (by === 'skill') return t('leaderboard-unranked-skill', { member });
  return t(category === ALL_WORDLES || category === 'solo' ? 'leaderboard-unranked' : 'leaderboard-unranked-outside', {
    member,
  });
}

export function describeScoring(t: Translator, { category, by }: LeaderboardChoice): string {
  if (by === 'skill') return t('leaderboard-scoring-skill', { handicap: SKILL_HANDICAP });
  const range = { most: pointsFor(1), least: pointsFor(MAX_GUESSES) };
  if (category === ALL_WORDLES) return t('leaderboard-scoring-main', range);
  return isWordle(category) ? t('leaderboard-scoring', range) : t('leaderboard-scoring-other');
}

function ranksPicture(
  t: Translator,
  leaderboard: Leaderboard,
  subtitle: string,
  surface: Surface,
): Promise<Attachment | null> {
  const { by, rows } = leaderboard;
  const figureOf = (row: Rank): string =>
    by === 'skill' ? skillOf(t, row) : t('leaderboard-points', { points: row.score });
  const leaders = rows.filter(({ rank, score }) => rank === 1 && score > 0);
  const most = Math.max(1, ...rows.map(({ score }) => score));
  return resultsPicture(
    t,
    surface,
    rows.map(({ memberId }) => memberId),
    (nameOf) => ({
      title: t('leaderboard-title'),
      subtitle,
      winners: leaders[0]
        ? { names: leaders.map(({ memberId }) => nameOf(memberId)), more: 0, figure: figureOf(leaders[0]) }
        : null,
      parts: [
        {
          title: null,
          bars: rows.map((row) => ({
            rank: row.rank,
            name: nameOf(row.memberId),
            figure: figureOf(row),
            share: row.score / most,
          })),
        },
      ],
    }),
  );
}

/** `pageId` makes the ID of the button that leads to a page. With a picture, the text lists only its first lines. */
export async function renderLeaderboard(
  t: Translator,
  leaderboard: Leaderboard,
  { style, surface, pageId }: { style: Style; surface: Surface; pageId: (page: number) => string },
): Promise<Message> {
  const { period, category, by, page, pages, rows } = leaderboard;
  const subtitle = dotted(
    category !== ALL_WORDLES && gameTitle(t, category),
    t('leaderboard-period', { period }),
    by === 'skill' && t('leaderboard-by-skill'),
    pages > 1 && t('leaderboard-page', { page, pages }),
  );
  const file = isPictured(style) && rows.length > 0 && (await ranksPicture(t, leaderboard, subtitle, surface));
  const listed = file ? rows.slice(0, LINES_WITH_PICTURE) : rows;
  return {
    text: paragraphs(
      lines(dotted(bold(t('leaderboard-title')), subtitle), ...listed.map((row) => line(t, leaderboard, row))),
      lines(leaderboard.counting && t('still-counting'), ownLine(t, leaderboard)),
    ),
    files: file ? [file] : [],
    buttons: [
      ...pageButtons(t, page, pages, pageId),
      { id: controlId('scoring', category, by), label: t('button-scoring') },
    ],
  };
}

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
