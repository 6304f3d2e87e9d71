// What the charts in a member's stats show, for text, pictures and speech alike.
import { ALL_WORDLES, sortKey } from '../../history/results.js';
import { bestOfDays, distribution, summarize, type Tally } from '../../history/tallies.js';
import type { Translator } from '../../i18n/translator.js';
import type { DayResult, Stats } from '../../service/history/stats.js';
import type { Surface } from '../surface.js';
import { dotted, lines, shortDate } from '../markup.js';
import type { Attachment } from '../message.js';
import { attach } from '../pictures/painter.js';
import type { StatsPicture } from '../pictures/stats.js';
import { amount, gameTitle, isTimed } from './games.js';

const LOSS_SIGN = 'X';
const TREND_GAMES = 20;

/** A score without its unit. */
function bareScore(t: Translator, game: string, score: number): string {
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

/** The results to chart. For all Wordles they are each day's better Wordle, or else those of the first game played. */
function chartedGames(t: Translator, { category, tallies }: Stats): { title: string; tally: Tally } | null {
  const wordles = bestOfDays(
    tallies.filter(({ game }) => game === 'solo' || game === 'nyt'),
    'solo',
  );
  if (category === ALL_WORDLES && wordles.results.length > 0)
    return { title: t('stats-picture-wordle'), tally: wordles };
  const tally = tallies.find(({ results }) => results.length > 0);
  return tally ? { title: gameTitle(t, tally.game), tally } : null;
}

function trendOf(t: Translator, tally: Tally): StatsPicture['trend'] {
  const { game } = tally;
  const ends = distribution(tally)
    .flatMap(({ from, to }) => [from, to])
    .sort((a, b) => sortKey({ game, score: a }) - sortKey({ game, score: b }));
  const [best = 0, worst = 0] = [ends[0], ends.at(-1)];
  const heights = tally.results
    .slice(-TREND_GAMES)
    .map(({ score }) => (score === null ? null : best === worst ? 1 : (score - worst) / (best - worst)));
  return {
    title: t('stats-picture-trend', { games: heights.length }),
    best: bareScore(t, game, best),
    worst: best === worst ? '' : bareScore(t, game, worst),
    lost: LOSS_SIGN,
    heights,
  };
}

function altText(t: Translator, stats: Stats, header: string, tally: Tally): string {
  const scores = tally.results
    .slice(-TREND_GAMES)
    .map(({ score }) => (score === null ? t('score-lost') : bareScore(t, tally.game, score)));
  return lines(
    header,
    speakBars(t, tally),
    t('stats-spoken-trend', { scores: scores.join(', ') }),
    speakCalendar(t, stats),
  );
}

/** Null if there is nothing to chart, or no picture comes. */
export async function statsPicture(t: Translator, stats: Stats, surface: Surface): Promise<Attachment | null> {
  const charted = chartedGames(t, stats);
  if (!charted) return null;
  const { title, tally } = charted;
  const shown = (['won', 'lost', 'frozen', 'broke-streak'] as const).filter((wanted) =>
    stats.calendar.some(({ result }) => result === wanted),
  );
  const name = (await surface.namesOf([stats.memberId]))?.get(stats.memberId);
  if (name === undefined) return null;
  const { played, won } = summarize(tally);
  const figures = [
    { value: t.decimal(stats.streak.current, 0), caption: t('stats-picture-streak') },
    {
      value: t('stats-picture-percent', { percent: Math.round((100 * won) / played) }),
      caption: t('stats-picture-won'),
    },
    { value: t.decimal(played, 0), caption: t('stats-picture-played') },
  ];
  const picture: StatsPicture = {
    name,
    subtitle: dotted(title, t('stats-picture-best', stats.streak)),
    figures,
    distribution: { title: t('stats-picture-scores'), bars: barsOf(t, tally) },
    trend: trendOf(t, tally),
    calendar: {
      title: t('stats-picture-calendar'),
      weeks: weeksOf(t, stats),
      legend: shown.map((result) => [result, t('stats-picture-day', { result })]),
    },
  };
  const header = `${[name, title, ...figures.map(({ value, caption }) => `${caption} ${value}`)].join(', ')}.`;
  return attach(surface, { stats: picture }, altText(t, stats, header, tally));
}
