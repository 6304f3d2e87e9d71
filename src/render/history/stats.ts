import { isWordle, MAIN_BOARD } from '../../history/results.js';
import { distribution, summarize, type Bin, type Tally } from '../../history/tallies.js';
import type { Translator } from '../../i18n/translator.js';
import type { DayResult, Stats } from '../../service/history/stats.js';
import { bold, dotted, lines, literal, mention, paragraphs, shortDate } from '../markup.js';
import type { Message } from '../message.js';
import { amount, gameTitle, isTimed } from './games.js';

const BAR_WIDTH = 14;
// Four shapes, so that the calendar reads without colour.
const DAY_SIGNS: Record<DayResult, string> = {
  won: '✅',
  'broke-streak': '💔',
  frozen: '🧊',
  lost: '❌',
  unplayed: '⬜',
};

function figures(t: Translator, tally: Tally): string[] {
  const { played, won, mean, best } = summarize(tally);
  return [
    t('stats-played', { games: played }),
    t('stats-won', { percent: Math.round((100 * won) / played) }),
    ...(mean === null ? [] : [t('stats-mean', { mean: amount(t, tally.game, mean, true) })]),
    ...(best === null || isWordle(tally.game) ? [] : [t('stats-best', { score: amount(t, tally.game, best) })]),
  ];
}

function binLabel(t: Translator, game: string, { from, to }: Bin): string {
  return [...new Set([from, to])].map((score) => (isTimed(game) ? amount(t, game, score) : score)).join('–');
}

function chart(t: Translator, tally: Tally): string {
  const { played, won } = summarize(tally);
  const rows = distribution(tally).map((bin) => ({ label: binLabel(t, tally.game, bin), games: bin.wins }));
  rows.push({ label: 'X', games: played - won });
  const [most, width] = [
    Math.max(...rows.map(({ games }) => games)),
    Math.max(...rows.map(({ label }) => label.length)),
  ];
  const bars = rows.map(
    ({ label, games }) => `${label.padStart(width)} │${'█'.repeat(Math.ceil((BAR_WIDTH * games) / most))} ${games}`,
  );
  return lines('```', ...bars, '```');
}

function speakChart(t: Translator, tally: Tally): string {
  const parts = distribution(tally).flatMap(({ from, to, wins: games }) => {
    const score = [...new Set([from, to])].map((end) => amount(t, tally.game, end)).join('–');
    return games > 0 ? t('stats-spoken-win', { games, score }) : [];
  });
  return parts.length > 0 ? t('stats-spoken-wins', { list: t.and(parts) }) : '';
}

/** Among all games, the dailies that are no Wordle get a line each, and no chart. */
function section(t: Translator, tally: Tally, { style, board }: Stats): string {
  const title = gameTitle(t, tally.game);
  if (tally.results.length === 0) return t('stats-none', { title });
  const charted = board !== MAIN_BOARD || isWordle(tally.game);
  if (style === 'spoken') return lines(`${title}: ${figures(t, tally).join(', ')}.`, charted && speakChart(t, tally));
  return lines(bold(title), dotted(...figures(t, tally)), charted && chart(t, tally));
}

function calendarOf(t: Translator, { calendar }: Stats, spoken: boolean): string {
  const dates = (wanted: DayResult): string[] =>
    calendar.filter(({ result }) => result === wanted).map(({ day }) => shortDate(t, day));
  const breaks = dates('broke-streak');
  const broken = breaks.length > 0 && t('stats-breaks', { dates: t.and(breaks) });
  if (spoken) return lines(t('stats-spoken-calendar', { won: dates('won').length, days: calendar.length }), broken);

  const weeks = calendar.flatMap(({ day }, at) => {
    if (at % 7 !== 0) return [];
    const signs = calendar.slice(at, at + 7).map(({ result }) => DAY_SIGNS[result]);
    // Two digits keep the weeks in line.
    return `${literal(shortDate(t, day).replace(/\b\d\b/, '0$&'))} ${signs.join('')}`;
  });
  return lines(t('stats-calendar'), ...weeks, t('stats-calendar-key'), broken);
}

export function renderStats(t: Translator, stats: Stats): Message {
  const spoken = stats.style === 'spoken';
  return {
    text: paragraphs(
      lines(t('stats-heading', { member: mention(t, stats.memberId) }), t('stats-streak', stats.streak)),
      ...stats.tallies.map((tally) => section(t, tally, stats)),
      calendarOf(t, stats, spoken),
    ),
  };
}
