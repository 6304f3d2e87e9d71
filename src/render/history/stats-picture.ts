import { sortKey, ALL_WORDLES } from '../../history/results.js';
import { bestOfDays, distribution, type Tally } from '../../history/tallies.js';
import type { Translator } from '../../i18n/translator.js';
import type { Stats } from '../../service/history/stats.js';
import type { Screen } from '../board/board.js';
import { lines } from '../markup.js';
import { MAX_ALT_TEXT, type Attachment } from '../message.js';
import { paint } from '../pictures/painter.js';
import type { StatsPicture } from '../pictures/stats.js';
import { bareScore, barsOf, LOSS_SIGN, speakBars, speakCalendar, weeksOf } from './charts.js';
import { gameTitle } from './games.js';

const TREND_GAMES = 20;

/** For all Wordles that is each day's better Wordle, or failing those, the first game that the member plays. */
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

function altText(t: Translator, stats: Stats, title: string, tally: Tally): string {
  const scores = tally.results
    .slice(-TREND_GAMES)
    .map(({ score }) => (score === null ? t('score-lost') : bareScore(t, tally.game, score)));
  return lines(
    `${title}.`,
    speakBars(t, tally),
    t('stats-spoken-trend', { scores: scores.join(', ') }),
    speakCalendar(t, stats),
  ).slice(0, MAX_ALT_TEXT);
}

/** Null if there is nothing to chart, or no picture comes. */
export async function statsPicture(t: Translator, stats: Stats, screen: Screen): Promise<Attachment | null> {
  const charted = chartedGames(t, stats);
  if (!charted) return null;
  const { title, tally } = charted;
  const shown = (['won', 'lost', 'frozen', 'broke-streak'] as const).filter((wanted) =>
    stats.calendar.some(({ result }) => result === wanted),
  );
  try {
    const picture: StatsPicture = {
      distribution: { title, bars: barsOf(t, tally) },
      trend: trendOf(t, tally),
      calendar: {
        title: t('stats-picture-calendar'),
        weeks: weeksOf(t, stats),
        legend: shown.map((result) => [result, t('stats-picture-day', { result })]),
      },
    };
    const bytes = await paint({ stats: picture });
    return bytes && { name: 'stats.png', bytes, altText: altText(t, stats, title, tally) };
  } catch (error) {
    screen.report(error);
    return null;
  }
}
