// The two lists that compare a server's members: the leaderboard and the streaks.
import { MAX_GUESSES } from '../../game/rules.js';
import { ALL_WORDLES, isWordle } from '../../history/results.js';
import { pointsFor, SKILL_HANDICAP } from '../../history/standings.js';
import type { Translator } from '../../i18n/translator.js';
import type { Leaderboard, Rank } from '../../service/history/leaderboard.js';
import type { Streaks } from '../../service/history/streaks.js';
import { controlId, pageButtons } from '../controls.js';
import { bold, dotted, lines, mention, paragraphs, smallPrint } from '../markup.js';
import type { Message } from '../message.js';
import { gameTitle } from './games.js';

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

function scoring(t: Translator, { category, by }: Leaderboard): string {
  if (by === 'skill') return t('leaderboard-scoring-skill', { handicap: SKILL_HANDICAP });
  const range = { most: pointsFor(1), least: pointsFor(MAX_GUESSES) };
  if (category === ALL_WORDLES) return t('leaderboard-scoring-main', range);
  return isWordle(category) ? t('leaderboard-scoring', range) : t('leaderboard-scoring-other');
}

export function renderLeaderboard(t: Translator, leaderboard: Leaderboard): Message {
  const { period, category, by, page, pages, rows } = leaderboard;
  const heading = dotted(
    bold(t('leaderboard-title')),
    category !== ALL_WORDLES && gameTitle(t, category),
    t('leaderboard-period', { period }),
    by === 'skill' && t('leaderboard-by-skill'),
    pages > 1 && t('leaderboard-page', { page, pages }),
  );
  return {
    text: paragraphs(
      lines(heading, ...rows.map((row) => line(t, leaderboard, row))),
      lines(leaderboard.counting && t('still-counting'), ownLine(t, leaderboard), smallPrint(scoring(t, leaderboard))),
    ),
    buttons: pageButtons(t, page, pages, (to) => controlId('leaderboard', period, to, category, by)),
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
