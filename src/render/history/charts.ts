// What the charts in a member's stats show, for text, pictures and speech alike.
import { distribution, summarize, type Tally } from '../../history/tallies.js';
import type { Translator } from '../../i18n/translator.js';
import type { DayResult, Stats } from '../../service/history/stats.js';
import { lines, shortDate } from '../markup.js';
import { amount, isTimed } from './games.js';

export const LOSS_SIGN = 'X';

/** A score without its unit. */
export function bareScore(t: Translator, game: string, score: number): string {
  return isTimed(game) ? amount(t, game, score) : String(score);
}

export function barsOf(t: Translator, tally: Tally): { label: string; games: number; lost?: boolean }[] {
  const { played, won } = summarize(tally);
  const bars = distribution(tally).map(({ from, to, wins }) => ({
    label: [...new Set([from, to])].map((score) => bareScore(t, tally.game, score)).join('–'),
    games: wins,
  }));
  return [...bars, { label: LOSS_SIGN, games: played - won, lost: true }];
}

export function speakBars(t: Translator, tally: Tally): string {
  const parts = distribution(tally).flatMap(({ from, to, wins: games }) => {
    const score = [...new Set([from, to])].map((end) => amount(t, tally.game, end)).join('–');
    return games > 0 ? t('stats-spoken-win', { games, score }) : [];
  });
  return parts.length > 0 ? t('stats-spoken-wins', { list: t.and(parts) }) : '';
}

export function weeksOf(t: Translator, { calendar }: Stats): { label: string; days: DayResult[] }[] {
  return calendar.flatMap(({ day }, at) => {
    if (at % 7 !== 0) return [];
    // Two digits keep the weeks in line.
    return {
      label: shortDate(t, day).replace(/\b\d\b/, '0$&'),
      days: calendar.slice(at, at + 7).map(({ result }) => result),
    };
  });
}

export function listDates(t: Translator, { calendar }: Stats, wanted: 'broke-streak' | 'frozen'): string | null {
  const dates = calendar.flatMap(({ day, result }) => (result === wanted ? shortDate(t, day) : []));
  return dates.length > 0 ? t(wanted === 'frozen' ? 'stats-frozen' : 'stats-breaks', { dates: t.and(dates) }) : null;
}

export function speakCalendar(t: Translator, stats: Stats): string {
  const won = stats.calendar.filter(({ result }) => result === 'won').length;
  return lines(
    t('stats-spoken-calendar', { won, days: stats.calendar.length }),
    listDates(t, stats, 'frozen'),
    listDates(t, stats, 'broke-streak'),
  );
}
