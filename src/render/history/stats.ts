import { isPictured } from '../../game/view.js';
import { ALL_WORDLES, isWordle } from '../../history/results.js';
import { summarize, type Tally } from '../../history/tallies.js';
import type { Translator } from '../../i18n/translator.js';
import type { DayResult, OverallStats, Stats } from '../../service/history/stats.js';
import type { Surface } from '../surface.js';
import { skillAndLuck } from '../coach/verdict.js';
import { controlId } from '../controls.js';
import { bold, dotted, lines, literal, mention, paragraphs, smallPrint } from '../markup.js';
import type { Message } from '../message.js';
import { barsOf, listDates, speakBars, speakCalendar, statsPicture, weeksOf } from './charts.js';
import { amount, describeStreak, gameTitle } from './games.js';

const BAR_WIDTH = 14;
/** A smaller cost would be shown as none. */
const LEAST_COST = 0.005;
// Shapes that differ, so that the calendar reads without colour.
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
    ...(mean === null ? [] : [t('stats-mean-win', { mean: amount(t, tally.game, mean, true) })]),
    ...(best === null || isWordle(tally.game) ? [] : [t('stats-best', { score: amount(t, tally.game, best) })]),
  ];
}

function chart(t: Translator, tally: Tally): string {
  const rows = barsOf(t, tally);
  const most = Math.max(...rows.map(({ games }) => games));
  const width = Math.max(...rows.map(({ label }) => label.length));
  const bars = rows.map(
    ({ label, games }) => `${label.padStart(width)} │${'█'.repeat(Math.ceil((BAR_WIDTH * games) / most))} ${games}`,
  );
  return lines('```', ...bars, '```');
}

/** Among all games, the dailies that are no Wordle get a line each, and no chart. */
function section(t: Translator, tally: Tally, { style, category }: Pick<Stats, 'style' | 'category'>): string {
  const title = gameTitle(t, tally.game);
  if (tally.results.length === 0) return t('stats-none', { title });
  const charted = category !== ALL_WORDLES || isWordle(tally.game);
  if (style === 'spoken') return lines(`${title}: ${figures(t, tally).join(', ')}.`, charted && speakBars(t, tally));
  return lines(bold(title), dotted(...figures(t, tally)), charted && chart(t, tally));
}

function raceLine(t: Translator, { races }: Pick<Stats, 'races'>): string | null {
  if (!races?.played) return null;
  return dotted(
    bold(t('game-race')),
    t('stats-played', { games: races.played }),
    t('stats-firsts', { races: races.firsts }),
    races.meanGuesses !== null && t('stats-mean-win', { mean: amount(t, 'race', races.meanGuesses, true) }),
  );
}

/** The games that win no day. */
function sideLines(t: Translator, stats: Pick<Stats, 'races' | 'archive'>): string {
  const { archive } = stats;
  const hasPlayed = archive !== null && archive.results.length > 0;
  return lines(raceLine(t, stats), hasPlayed && dotted(bold(gameTitle(t, archive.game)), ...figures(t, archive)));
}

function formLines(t: Translator, { form }: Stats): string {
  if (!form) return '';
  const { games, opener, unrated } = form;
  const cost = t.decimal(opener?.cost ?? 0, 2);
  const figures = skillAndLuck(t, form, bold);
  return lines(
    figures !== '' && t('stats-form', { games, figures }),
    opener &&
      t(opener.cost < LEAST_COST ? 'stats-opener-best' : 'stats-opener', {
        word: literal(opener.word),
        games: opener.games,
        cost,
      }),
    unrated.length > 0 && smallPrint(t('stats-being-rated', { games: unrated.length })),
  );
}

function calendarOf(t: Translator, stats: Stats): string {
  if (stats.style === 'spoken') return speakCalendar(t, stats);
  const weeks = weeksOf(t, stats).map(
    ({ label, days }) => `${literal(label)} ${days.map((result) => DAY_SIGNS[result]).join('')}`,
  );
  const hasFrozen = stats.calendar.some(({ result }) => result === 'frozen');
  const key = dotted(t('stats-calendar-key'), hasFrozen && t('stats-calendar-key-frozen'));
  return lines(t('stats-calendar'), ...weeks, key, listDates(t, stats, 'broke-streak'));
}

export async function renderStats(t: Translator, stats: Stats, surface: Surface): Promise<Message> {
  const { memberId, streak, tallies } = stats;
  const heading = lines(
    t('stats-heading', { member: mention(t, memberId) }),
    describeStreak(t, t('stats-streak', streak), streak),
  );
  const file = isPictured(stats.style) && surface.canAttach ? await statsPicture(t, stats, surface) : null;
  const badges = { id: controlId('badges', memberId), label: t('button-badges') };
  if (!file) {
    const sections = tallies.map((tally) => section(t, tally, stats));
    return {
      text: paragraphs(heading, ...sections, sideLines(t, stats), formLines(t, stats), calendarOf(t, stats)),
      buttons: [badges],
    };
  }
  const played = tallies.filter(({ results }) => results.length > 0);
  const games = played.map((tally) => dotted(bold(gameTitle(t, tally.game)), ...figures(t, tally)));
  const share = { id: controlId('share-stats', stats.category), label: t('button-share'), tone: 'primary' } as const;
  return {
    text: paragraphs(heading, lines(...games, sideLines(t, stats)), formLines(t, stats)),
    files: [file],
    buttons: stats.isOwn ? [share, badges] : [badges],
  };
}

export function renderOverallStats(t: Translator, totals: OverallStats): string {
  const sections = totals.tallies.map((tally) => section(t, tally, totals));
  return paragraphs(t('stats-everywhere', totals), ...sections, sideLines(t, totals));
}
