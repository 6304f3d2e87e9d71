import type { Recap, SoloResult } from '../../service/history/recap-content.js';
import { controlId } from '../controls.js';
import { count, dotted, lines, literal, mention, paragraphs, relativeTime, shortDate } from '../markup.js';
import type { Button, Message } from '../message.js';
import { textRows } from '../board/rows.js';
import { score } from '../board/share.js';
import { streakText } from './streaks.js';

const NAMES_PER_SCORE = 4;
/** Keeps a reminder within both of Discord's limits: 2,000 characters and 100 pings. */
const PINGS_PER_REMINDER = 75;

const PLAY_BUTTONS: Button[] = [
  { id: controlId('solo'), label: "Play today's word", tone: 'primary' },
  { id: controlId('start', 'daily'), label: 'Start the channel game' },
];

function soloLines(results: readonly SoloResult[]): string[] {
  const scores = [...new Set(results.map(({ guesses }) => guesses))].sort((a, b) => (a ?? Infinity) - (b ?? Infinity));
  return scores.map((guesses) => {
    const members = results.filter((result) => result.guesses === guesses);
    const names = members
      .slice(0, NAMES_PER_SCORE)
      .map(({ memberId, hard }) => `${mention(memberId)}${hard ? ' (hard)' : ''}`);
    const rest = members.length > names.length ? ` and ${members.length - names.length} more` : '';
    return `${score(guesses, false)} ${names.join(' ')}${rest}`;
  });
}

function channelLines({ channelGame: game, style }: Recap): string | null {
  if (!game || game.guesses.length === 0) return null;
  const result = game.status === 'won' ? `won in ${game.guesses.length}` : 'not found';
  return lines(
    `This channel's word was **${game.word}**: ${result}.`,
    ...textRows(game, style === 'image' ? 'brackets' : style),
  );
}

export function renderRecap(recap: Recap): Message {
  const { day, soloWord, soloResults, players, games, wins, streak } = recap;
  return {
    text: paragraphs(
      dotted('**Wordle recap**', shortDate(day)),
      soloWord && lines(`The solo word was **${soloWord}**.`, ...soloLines(soloResults)),
      channelLines(recap),
      lines(
        `${count(players, 'member')} played, and won ${wins} of ${count(games, 'game')}.`,
        `Server streak: ${streakText(streak)}`,
      ),
    ),
    buttons: PLAY_BUTTONS,
  };
}

export function renderReminders(memberIds: readonly string[], deadline: number): Message[] {
  return Array.from({ length: Math.ceil(memberIds.length / PINGS_PER_REMINDER) }, (_, batch) => {
    const pings = memberIds.slice(batch * PINGS_PER_REMINDER, (batch + 1) * PINGS_PER_REMINDER);
    const text = lines(
      pings.map(mention).join(' '),
      `Your Wordle streak ends ${relativeTime(deadline)} unless you win today.`,
      `-# Stop these with ${literal('/wordle preferences reminder:False')}`,
    );
    return { text, pings, buttons: PLAY_BUTTONS };
  });
}
