// The two lists that compare a server's members: the leaderboard and the streaks.
import { SOLO_BOARDS } from '../../game/kinds.js';
import { isoDate } from '../../game/calendar.js';
import { POINTS_FOR_WIN } from '../../game/points.js';
import { MAX_GUESSES } from '../../game/rules.js';
import { isPictured, type Style } from '../../game/view.js';
import { DAILIES } from '../../history/formats/dailies.js';
import type { Rank } from '../../history/rankings.js';
import { ALL_WORDLES, isWordle, TOGETHER } from '../../history/results.js';
import { lossScore, meanOf, pointsFor, SKILL_HANDICAP, type Measure } from '../../history/standings.js';
import type { Translator } from '../../i18n/translator.js';
import type { Leaderboard, LeaderboardChoice } from '../../service/history/leaderboard.js';
import type { Streaks } from '../../service/history/streaks.js';
import { controlId, pageButtons } from '../controls.js';
import { bold, dateRange, dotted, fullDate, lines, mention, paragraphs } from '../markup.js';
import type { Attachment, Message } from '../message.js';
import type { Surface } from '../surface.js';
import { amount, describeStreak, gameTitle, meanText } from './games.js';
import { resultsPicture } from './results-picture.js';

const LINES_WITH_PICTURE = 3;

const skillOf = (t: Translator, { score }: Rank): string => t.decimal(score / 10, 1);

/** What the row is ranked by. */
function figureOf(t: Translator, { category, by }: Leaderboard, row: Rank): string {
  if (by === 'points') return t('leaderboard-points', { points: row.score });
  return by === 'skill' ? skillOf(t, row) : meanText(t, category, meanOf(row, category));
}

/** The games that it comes from, and their mean. */
function detailsOf(t: Translator, { category, by }: Leaderboard, row: Rank): string {
  if (row.played === 0) return '';
  return dotted(
    t('stats-played', { games: row.played }),
    by !== 'average' &&
      category !== TOGETHER &&
      t('stats-mean', { mean: meanText(t, category, meanOf(row, category)) }),
  );
}

function line(t: Translator, leaderboard: Leaderboard, row: Rank): string {
  // Bold, since Discord would renumber "1." lines as a list, and hide the ties.
  return dotted(
    `**${row.rank}** ${mention(t, row.memberId)} ${figureOf(t, leaderboard, row)}`,
    detailsOf(t, leaderboard, row),
    leaderboard.by === 'points' && row.channelWins > 0 && t('leaderboard-channel-wins', { wins: row.channelWins }),
  );
}

function ownLine(t: Translator, { category, by, total, askerId, own }: Leaderboard): string {
  const member = mention(t, askerId);
  if (own) {
    const place = { member, rank: own.rank, total };
    if (by === 'skill') return t('leaderboard-own-skill', { ...place, skill: skillOf(t, own) });
    if (by === 'average')
      return t('leaderboard-own-average', { ...place, mean: meanText(t, category, meanOf(own, category)) });
    return t('leaderboard-own', { ...place, points: own.score });
  }
  if (category === TOGETHER) return t('leaderboard-unranked-together', { member });
  if (by !== 'points') return t(`leaderboard-unranked-${by}`, { member });
  if (category === 'double' || category === 'quadruple')
    return t('leaderboard-unranked-several', {
      member,
      command: t.command(`wordle solo boards:${SOLO_BOARDS[category]}`),
    });
  return t(category === ALL_WORDLES || category === 'solo' ? 'leaderboard-unranked' : 'leaderboard-unranked-outside', {
    member,
  });
}

export function describeScoring(t: Translator, category: string, by: Measure): string {
  if (category === TOGETHER) return t('leaderboard-scoring-together', { win: POINTS_FOR_WIN });
  if (by === 'average') {
    const loss = DAILIES.get(category)?.canBeLost !== false && amount(t, category, lossScore(category));
    return lines(t('leaderboard-scoring-average'), loss && t('leaderboard-scoring-loss', { loss }));
  }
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
  const leaders = rows.filter(
    ({ rank, wins, score }) => rank === 1 && (leaderboard.category === TOGETHER ? score : wins) > 0,
  );
  const top = rows[0]?.score ?? 0;
  // A low mean is negated, so that it ranks high. Its bar is the leader's mean as a share of it.
  const shareOf = ({ score }: Rank): number =>
    score < 0 ? top / score : by === 'average' && top === 0 ? 1 : score / (top || 1);
  return resultsPicture(
    t,
    surface,
    rows.map(({ memberId }) => memberId),
    (nameOf) => ({
      title: t('leaderboard-title'),
      subtitle,
      winners: leaders[0]
        ? {
            names: leaders.map(({ memberId }) => nameOf(memberId)),
            more: 0,
            figure: figureOf(t, leaderboard, leaders[0]),
          }
        : null,
      parts: [
        {
          title: null,
          bars: rows.map((row) => ({
            rank: row.rank,
            name: nameOf(row.memberId),
            figure: figureOf(t, leaderboard, row),
            note: detailsOf(t, leaderboard, row),
            share: shareOf(row),
          })),
        },
      ],
    }),
  );
}

export function describePeriod(t: Translator, { period }: LeaderboardChoice): string {
  if (typeof period === 'string') return t('leaderboard-period', { period });
  return period.firstDay === 0 ? t('leaderboard-until', { to: fullDate(t, period.lastDay) }) : dateRange(t, period);
}

/** A period as a control's ID carries it. */
export function periodArgument({ period }: LeaderboardChoice): string {
  return typeof period === 'string' ? period : `${isoDate(period.firstDay)}_${isoDate(period.lastDay)}`;
}

/** `pageId` makes the ID of the button that leads to a page. With a picture, the text lists only its first lines. */
export async function renderLeaderboard(
  t: Translator,
  leaderboard: Leaderboard,
  { style, surface, pageId }: { style: Style; surface: Surface; pageId: (page: number) => string },
): Promise<Message> {
  const { category, by, page, pages, rows } = leaderboard;
  const subtitle = dotted(
    category !== ALL_WORDLES && gameTitle(t, category),
    describePeriod(t, leaderboard),
    by !== 'points' && t(`leaderboard-by-${by}`),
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
    describeStreak(t, t('server-streak', server), server),
    ...members.map((member) =>
      describeStreak(t, `${mention(t, member.memberId)} ${t('streak-figures', member)}`, member),
    ),
    unlisted > 0 && t('streaks-unlisted', { members: unlisted }),
    counting && t('still-counting'),
  );
}
