import type { StreakFigures, Streaks } from '../../service/history/streaks.js';
import { count, lines, mention } from '../markup.js';
import type { Message } from '../message.js';

export function streakText({ current, best }: StreakFigures): string {
  return `${current} (best ${best})`;
}

export function renderStreaks({ server, members, unlisted }: Streaks): Message {
  return {
    text: lines(
      `Server streak: ${streakText(server)}`,
      ...members.map((member) => `${mention(member.memberId)} ${streakText(member)}`),
      unlisted > 0 && `and ${count(unlisted, 'more member')}`,
    ),
  };
}
