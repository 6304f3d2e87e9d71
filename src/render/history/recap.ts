import type { Result } from '../../history/results.js';
import type { Translator } from '../../i18n/translator.js';
import type { Recap } from '../../service/history/recap-content.js';
import { textRows } from '../board/rows.js';
import { outOfSix } from '../board/share.js';
import { controlId } from '../controls.js';
import { bold, dotted, lines, mention, paragraphs, relativeTime, shortDate, smallPrint } from '../markup.js';
import type { Button, Message } from '../message.js';

const NAMES_PER_SCORE = 4;
/** Keeps a reminder within both of Discord's limits: 2,000 characters and 100 pings. */
const PINGS_PER_REMINDER = 75;

function playButtons(t: Translator): Button[] {
  return [
    { id: controlId('solo'), label: t('button-play-today'), tone: 'primary' },
    { id: controlId('start', 'daily'), label: t('button-start-daily') },
  ];
}

function soloLines(t: Translator, results: readonly Result[]): string[] {
  const scores = [...new Set(results.map(({ score }) => score))].sort((a, b) => (a ?? Infinity) - (b ?? Infinity));
  return scores.map((score) => {
    const equals = results.filter((result) => result.score === score);
    const members = equals
      .slice(0, NAMES_PER_SCORE)
      .map(({ memberId, hard }) => (hard ? t('recap-hard', { member: mention(t, memberId) }) : mention(t, memberId)))
      .join(' ');
    const more = equals.length - NAMES_PER_SCORE;
    return `${outOfSix(score, false)} ${more > 0 ? t('recap-more-members', { members, more }) : members}`;
  });
}

function channelLines(t: Translator, { channelGame: game, style }: Recap): string | null {
  if (!game?.word || game.rows.length === 0) return null;
  const { word, status, rows } = game;
  return lines(
    status === 'won' ? t('recap-channel-won', { word, guesses: rows.length }) : t('recap-channel-lost', { word }),
    ...textRows(t, game, style),
  );
}

export function renderRecap(t: Translator, recap: Recap): Message {
  const { day, soloWord, soloResults, players, games, wins, streak } = recap;
  return {
    text: paragraphs(
      dotted(bold(t('recap-title')), shortDate(t, day)),
      soloWord && lines(t('recap-solo-word', { word: soloWord }), ...soloLines(t, soloResults)),
      channelLines(t, recap),
      lines(t('recap-counts', { players, games, wins }), t('server-streak', streak)),
    ),
    buttons: playButtons(t),
  };
}

export function renderReminders(t: Translator, memberIds: readonly string[], deadline: number): Message[] {
  return Array.from({ length: Math.ceil(memberIds.length / PINGS_PER_REMINDER) }, (_, batch) => {
    const pings = memberIds.slice(batch * PINGS_PER_REMINDER, (batch + 1) * PINGS_PER_REMINDER);
    const text = lines(
      pings.map((memberId) => mention(t, memberId)).join(' '),
      t('reminder', { when: relativeTime(deadline) }),
      smallPrint(t('reminder-stop')),
    );
    return { text, pings, buttons: playButtons(t) };
  });
}
