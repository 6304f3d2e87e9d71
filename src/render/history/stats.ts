import type { Translator } from '../../i18n/translator.js';
import type { DayResult, Stats, Tally } from '../../service/history/stats.js';
import { bold, dotted, lines, literal, mention, paragraphs, shortDate } from '../markup.js';
import type { Message } from '../message.js';

const BAR_WIDTH = 14;
// Four shapes, so that the calendar reads without colour.
const DAY_SIGNS: Record<DayResult, string> = { won: '✅', 'broke-streak': '💔', lost: '❌', unplayed: '⬜' };

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

function figures(t: Translator, { played, wins }: Tally): string[] {
  const won = sum(wins);
  const mean = sum(wins.map((games, at) => games * (at + 1))) / won;
  return [
    t('stats-played', { games: played }),
    t('stats-won', { percent: Math.round((100 * won) / played) }),
    ...(won > 0 ? [t('stats-mean', { mean: t.decimal(mean, 1) })] : []),
  ];
}

function chart({ played, wins }: Tally): string {
  const amounts = [...wins, played - sum(wins)];
  const bars = amounts.map((games, at) => {
    const bar = '█'.repeat(Math.ceil((BAR_WIDTH * games) / Math.max(...amounts)));
    return `${at < wins.length ? at + 1 : 'X'} │${bar} ${games}`;
  });
  return lines('```', ...bars, '```');
}

function speakChart(t: Translator, { wins }: Tally): string {
  const parts = wins.flatMap((games, at) => (games > 0 ? t('stats-spoken-win', { games, guesses: at + 1 }) : []));
  return parts.length > 0 ? t('stats-spoken-wins', { list: t.and(parts) }) : '';
}

function section(t: Translator, title: string, tally: Tally, spoken: boolean): string {
  if (tally.played === 0) return t('stats-none', { title });
  if (spoken) return lines(`${title}: ${figures(t, tally).join(', ')}.`, speakChart(t, tally));
  return lines(bold(title), dotted(...figures(t, tally)), chart(tally));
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
      section(t, t('stats-solo'), stats.solo, spoken),
      section(t, t('stats-channel'), stats.channel, spoken),
      calendarOf(t, stats, spoken),
    ),
  };
}
