import type { DayResult, Stats, Tally } from '../../service/history/stats.js';
import { count, dotted, lines, listed, mention, paragraphs, shortDate } from '../markup.js';
import type { Message } from '../message.js';
import { streakText } from './streaks.js';

const BAR_WIDTH = 14;
// Four shapes, so that the calendar reads without colour.
const DAY_SIGNS: Record<DayResult, string> = { won: '✅', 'broke-streak': '💔', lost: '❌', unplayed: '⬜' };

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

function figures({ played, wins }: Tally): string[] {
  const won = sum(wins);
  const mean = sum(wins.map((games, at) => games * (at + 1))) / won;
  return [
    `${played} played`,
    `${Math.round((100 * won) / played)}% won`,
    ...(won > 0 ? [`mean ${mean.toFixed(1)} guesses`] : []),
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

function speakChart({ wins }: Tally): string {
  const parts = wins.flatMap((games, at) =>
    games > 0 ? `${count(games, 'game')} in ${count(at + 1, 'guess', 'guesses')}` : [],
  );
  return parts.length > 0 ? `Won ${listed(parts)}.` : '';
}

function section(title: string, tally: Tally, spoken: boolean): string {
  if (tally.played === 0) return `**${title}**: none finished yet.`;
  if (spoken) return lines(`${title}: ${figures(tally).join(', ')}.`, speakChart(tally));
  return lines(`**${title}**`, dotted(...figures(tally)), chart(tally));
}

function calendarOf({ calendar }: Stats, spoken: boolean): string {
  const dates = (wanted: DayResult): string[] =>
    calendar.filter(({ result }) => result === wanted).map(({ day }) => shortDate(day));
  const breaks = dates('broke-streak');
  const broken = breaks.length > 0 && `A streak broke on ${listed(breaks)}.`;
  if (spoken) return lines(`Won ${dates('won').length} of the last ${calendar.length} days.`, broken);

  const weeks = calendar.flatMap(({ day }, at) => {
    if (at % 7 !== 0) return [];
    const signs = calendar.slice(at, at + 7).map(({ result }) => DAY_SIGNS[result]);
    return `\`${shortDate(day).padStart(6, '0')}\` ${signs.join('')}`;
  });
  return lines('**Recent weeks**, Monday to Sunday', ...weeks, '✅ won · ❌ lost · 💔 broke a streak', broken);
}

export function renderStats(stats: Stats): Message {
  const spoken = stats.style === 'spoken';
  return {
    text: paragraphs(
      lines(`Stats for ${mention(stats.memberId)}`, `Streak: ${streakText(stats.streak)}`),
      section('Solo', stats.solo, spoken),
      section('Channel dailies', stats.channel, spoken),
      calendarOf(stats, spoken),
    ),
  };
}
