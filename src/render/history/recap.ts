import type { Result } from '../../history/results.js';
import type { Translator } from '../../i18n/translator.js';
import type { Crown } from '../../service/history/champions.js';
import type { Recap } from '../../service/history/recap-content.js';
import type { Reminder } from '../../service/jobs/recap-posts.js';
import { inText, textRows } from '../board/rows.js';
import { controlId } from '../controls.js';
import { bold, dateOf, dotted, lines, mention, paragraphs, relativeTime, shortDate, smallPrint } from '../markup.js';
import type { Button, Message } from '../message.js';
import { fitNames, outsideParagraphs, soloLines, type Listed } from './day.js';

/** Keeps a reminder within both of Discord's limits: 2,000 characters and 100 pings. */
const PINGS_PER_REMINDER = 75;

function playButtons(t: Translator): Button[] {
  return [
    { id: controlId('solo'), label: t('button-play-today'), tone: 'primary' },
    { id: controlId('start', 'daily'), label: t('button-start-daily') },
  ];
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
  const word = game?.boards[0].word;
  if (!word || game.guesses.length === 0) return null;
  const { status, guesses } = game;
  return lines(
    status === 'won' ? t('recap-channel-won', { word, guesses: guesses.length }) : t('recap-channel-lost', { word }),
    ...textRows(t, game, inText(style)),
  );
}

/** A paragraph for each language's solo word, with who played it. */
function soloParagraphs(t: Translator, recap: Recap, limit: number): string[] {
  const { soloWords, results, playing, forFun } = recap;
  return soloWords.map((soloWord) => {
    const { language } = soloWord;
    const inLanguage = (all: Listed[]): Listed[] => all.filter((result) => result.language === language);
    const games = {
      results: inLanguage([...results, ...forFun.map((result) => ({ ...result, forFun: true }))]),
      playing: inLanguage(playing),
    };
    return lines(
      (soloWords.length > 1 || language !== t.language) && bold(t.languageName(language)),
      'word' in soloWord
        ? t('recap-solo-word', soloWord)
        : t('recap-solo-held', { when: relativeTime(soloWord.heldUntil) }),
      ...soloLines(t, games, limit),
    );
  });
}

/** A channel's game has a result for each of its players, but counts once. */
const countGames = (results: readonly Result[]): number =>
  new Set(results.map((result) => result.gameId ?? result)).size;

export function renderRecap(t: Translator, recap: Recap, crowns: readonly Crown[] = []): Message {
  const { day, results, playing, streak } = recap;
  const all = [...results, ...playing];
  const counts = {
    players: new Set(all.map(({ memberId }) => memberId)).size,
    games: countGames(all),
    wins: countGames(results.filter(({ won }) => won)),
  };
  const write = (limit: number): string =>
    paragraphs(
      dotted(bold(t('recap-title')), shortDate(t, day)),
      ...soloParagraphs(t, recap, limit),
      channelLines(t, recap),
      ...outsideParagraphs(t, results, limit),
      lines(counts.games > 0 && t('recap-counts', counts), t('server-streak', streak)),
      lines(...crownLines(t, crowns)),
    );
  return fitNames(t, recap, write, playButtons(t));
}

export function renderReminders(t: Translator, { members, deadline }: Reminder): Message[] {
  const memberIds = members.map(({ memberId }) => memberId);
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
