import { groupBy } from '../../group-by.js';
import { demerit, GAMES, isWordle, type Result } from '../../history/results.js';
import type { Translator } from '../../i18n/translator.js';
import type { Crown } from '../../service/history/champions.js';
import type { Recap } from '../../service/history/recap-content.js';
import { textRows } from '../board/rows.js';
import { outOfSix } from '../board/share.js';
import { controlId } from '../controls.js';
import { bold, dateOf, dotted, lines, mention, paragraphs, relativeTime, shortDate, smallPrint } from '../markup.js';
import { MAX_TEXT, type Button, type Message } from '../message.js';
import { amount, gameTitle, playerLabel } from './games.js';

/** How many names to try on a line, until the message fits. */
const NAMES_A_LINE = [64, 32, 24, 16, 12, 8, 6, 4, 3, 2, 1];
/** Keeps a reminder within both of Discord's limits: 2,000 characters and 100 pings. */
const PINGS_PER_REMINDER = 75;

function playButtons(t: Translator): Button[] {
  return [
    { id: controlId('solo'), label: t('button-play-today'), tone: 'primary' },
    { id: controlId('start', 'daily'), label: t('button-start-daily') },
  ];
}

function names(t: Translator, results: readonly Result[], limit: number): string {
  const members = results
    .slice(0, limit)
    .map(({ memberId, hard }) =>
      hard ? t('recap-hard', { member: playerLabel(t, memberId) }) : playerLabel(t, memberId),
    )
    .join(' ');
  return results.length > limit ? t('recap-more-members', { members, more: results.length - limit }) : members;
}

/** A Wordle gets a line for each score, and any other daily one line, with its best. */
function gameLines(t: Translator, game: string, all: readonly Result[], limit: number): string[] {
  const results = all.filter((result) => result.game === game).sort((a, b) => demerit(a) - demerit(b));
  const byScore = [...groupBy(results, ({ score }) => score)];
  if (isWordle(game)) return byScore.map(([score, equals]) => `${outOfSix(score, false)} ${names(t, equals, limit)}`);

  const [best = null, winners = []] = byScore[0] ?? [];
  const played = { game: gameTitle(t, game), players: results.length };
  if (best === null) return results.length > 0 ? [t('recap-game', played)] : [];
  return [t('recap-game-best', { ...played, members: names(t, winners, limit), score: amount(t, game, best) })];
}

function crownLines(t: Translator, crowns: readonly Crown[]): string[] {
  return crowns.map(({ span, lastDay, memberIds, points }) => {
    const members = t.and(memberIds.map((memberId) => mention(t, memberId)));
    return t(`crown-${span}`, { champions: memberIds.length, date: dateOf(lastDay), members, points });
  });
}

export function renderCrowns(t: Translator, crowns: readonly Crown[]): Message {
  return { text: lines(...crownLines(t, crowns)) };
}

function channelLines(t: Translator, { channelGame: game, style }: Recap): string | null {
  if (!game?.word || game.rows.length === 0) return null;
  const { word, status, rows } = game;
  return lines(
    status === 'won' ? t('recap-channel-won', { word, guesses: rows.length }) : t('recap-channel-lost', { word }),
    ...textRows(t, game, style),
  );
}

function recapText(t: Translator, recap: Recap, crowns: readonly Crown[], limit: number): string {
  const { day, soloWord, results, players, games, wins, streak } = recap;
  const nyt = gameLines(t, 'nyt', results, limit);
  return paragraphs(
    dotted(bold(t('recap-title')), shortDate(t, day)),
    soloWord && lines(t('recap-solo-word', { word: soloWord }), ...gameLines(t, 'solo', results, limit)),
    nyt.length > 0 && lines(bold(gameTitle(t, 'nyt')), ...nyt),
    channelLines(t, recap),
    lines(...GAMES.flatMap((game) => (isWordle(game) ? [] : gameLines(t, game, results, limit)))),
    lines(t('recap-counts', { players, games, wins }), t('server-streak', streak)),
    lines(...crownLines(t, crowns)),
  );
}

/** Names as many members as a message holds. */
export function renderRecap(t: Translator, recap: Recap, crowns: readonly Crown[] = []): Message {
  let text = '';
  for (const limit of NAMES_A_LINE) {
    text = recapText(t, recap, crowns, limit);
    if (text.length <= MAX_TEXT) break;
  }
  return { text, buttons: playButtons(t) };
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
