import { isPictured } from '../../game/view.js';
import { sortKey, type Result } from '../../history/results.js';
import type { Translator } from '../../i18n/translator.js';
import type { Crown } from '../../service/history/champions.js';
import type { Recap, SoloWord } from '../../service/history/recap-content.js';
import type { RecapContent } from '../../service/jobs/day-cards.js';
import type { Reminder } from '../../service/jobs/recap-posts.js';
import { outOfSix, scoreOf } from '../board/ending.js';
import { inText, textRows } from '../board/rows.js';
import { homeButton, playButtons } from '../controls.js';
import { bold, dateOf, dotted, lines, mention, paragraphs, relativeTime, shortDate, smallPrint } from '../markup.js';
import type { Attachment, Message } from '../message.js';
import type { Part } from '../pictures/results.js';
import type { Surface } from '../surface.js';
import {
  everyoneButton,
  fitNames,
  names,
  otherDailies,
  outsideParagraphs,
  ranked,
  soloLines,
  type Listed,
} from './day.js';
import { gameTitle } from './games.js';
import { gridOf, namedIn, resultsPicture, spreadOf } from './results-picture.js';

/** Keeps a reminder within both of Discord's limits: 2,000 characters and 100 pings. */
const PINGS_PER_REMINDER = 75;
const WINNERS_NAMED = 5;

function crownLines(t: Translator, crowns: readonly Crown[]): string[] {
  return crowns.map(({ span, lastDay, memberIds, points }) => {
    const members = t.and(memberIds.map((memberId) => mention(t, memberId)));
    return t(`crown-${span}`, { champions: memberIds.length, date: dateOf(lastDay), members, points });
  });
}

export function renderCrowns(t: Translator, crowns: readonly Crown[]): Message {
  return { text: lines(...crownLines(t, crowns)), buttons: [homeButton(t)] };
}

function channelLine(t: Translator, { channelGame: game }: Recap): string | null {
  const word = game?.boards[0].word;
  if (!word || game.guesses.length === 0) return null;
  const { status, guesses } = game;
  return status === 'won'
    ? t('recap-channel-won', { word, guesses: guesses.length })
    : t('recap-channel-lost', { word });
}

function soloWordLine(t: Translator, soloWord: SoloWord): string {
  return 'word' in soloWord
    ? t('recap-solo-word', soloWord)
    : t('recap-solo-held', { when: relativeTime(soloWord.heldUntil) });
}

function languageOf(t: Translator, { soloWords }: Recap, language: string): string | false {
  return (soloWords.length > 1 || language !== t.language) && t.languageName(language);
}

/** A paragraph for each language's solo word, with who played it. */
function soloParagraphs(t: Translator, recap: Recap, limit: number): string[] {
  const { soloWords, results, playing, forFun } = recap;
  return soloWords.map((soloWord) => {
    const { language } = soloWord;
    const name = languageOf(t, recap, language);
    const inLanguage = (all: Listed[]): Listed[] => all.filter((result) => result.language === language);
    const games = {
      results: inLanguage([...results, ...forFun.map((result) => ({ ...result, forFun: true }))]),
      playing: inLanguage(playing),
    };
    return lines(name && bold(name), soloWordLine(t, soloWord), ...soloLines(t, games, limit));
  });
}

/** A channel's game has a result for each of its players, but counts once. */
const countGames = (results: readonly Result[]): number =>
  new Set(results.map((result) => result.gameId ?? result)).size;

function totals(t: Translator, { results, playing, streak }: Recap): string {
  const all = [...results, ...playing];
  const counts = {
    players: new Set(all.map(({ memberId }) => memberId)).size,
    games: countGames(all),
    wins: countGames(results.filter(({ won }) => won)),
  };
  return lines(counts.games > 0 && t('recap-counts', counts), t('server-streak', streak));
}

/** Each Wordle puzzle that was played, with its results in order. */
function puzzlesOf(t: Translator, recap: Recap): { title: string; results: Result[] }[] {
  const solos = recap.soloWords.map(({ language }) => ({
    title: dotted(gameTitle(t, 'solo'), languageOf(t, recap, language)),
    results: ranked(recap.results, 'solo').filter((result) => result.language === language),
  }));
  const nyt = { title: gameTitle(t, 'nyt'), results: ranked(recap.results, 'nyt') };
  return [...solos, nyt].filter(({ results }) => results.length > 0);
}

/** The day's best Wordle, on whichever puzzle, once for each member who had it. */
function winnersOf({ results }: Recap): Result[] {
  const wins = results.filter(({ game, won }) => won && (game === 'solo' || game === 'nyt'));
  const best = Math.min(...wins.map(sortKey));
  return [
    ...new Map(
      wins.flatMap((result) => (sortKey(result) === best ? [[result.memberId, result] as const] : [])),
    ).values(),
  ];
}

function recapPicture(t: Translator, recap: Recap, surface: Surface): Promise<Attachment | null> | null {
  const { day, bestGames, channelGame, streak } = recap;
  const puzzles = puzzlesOf(t, recap);
  const together = channelLine(t, recap) && channelGame;
  if (puzzles.length === 0 && !together) return null;
  const winners = winnersOf(recap);
  const players = [...puzzles.map(({ results }) => results), winners].flatMap(namedIn);
  return resultsPicture(t, surface, [...players, ...bestGames.map(({ starterId }) => starterId)], (nameOf) => {
    const [top] = spreadOf(winners, nameOf);
    const parts: Part[] = puzzles.map(({ title, results }) => ({ title, spread: spreadOf(results, nameOf) }));
    const grids = bestGames.map((game) => gridOf(game, nameOf(game.starterId), scoreOf(game)));
    if (grids.length > 0) parts.push({ title: null, grids });
    if (together) parts.push({ title: null, grids: [gridOf(together, t('button-channel-game'), scoreOf(together))] });
    return {
      title: t('recap-title'),
      subtitle: dotted(shortDate(t, day), t('server-streak', streak)),
      winners: top ? { figure: top.label, ...top } : null,
      parts,
    };
  });
}

/** With a picture, the text keeps only what the picture does not say, and who won. */
export async function renderRecap(t: Translator, { recap, crowns }: RecapContent, surface: Surface): Promise<Message> {
  const { day, results, style, soloWords, channelGame } = recap;
  const title = dotted(bold(t('recap-title')), shortDate(t, day));
  const channel = channelLine(t, recap);
  const file = isPictured(style) && (await recapPicture(t, recap, surface));
  if (file) {
    const winners = winnersOf(recap);
    const text = paragraphs(
      lines(
        title,
        winners[0] && `👑 ${outOfSix(winners[0].score)} ${names(t, winners, WINNERS_NAMED)}`,
        ...soloWords.map((soloWord) => dotted(languageOf(t, recap, soloWord.language), soloWordLine(t, soloWord))),
        channel,
      ),
      lines(...otherDailies(t, results, 1)),
      totals(t, recap),
      lines(...crownLines(t, crowns)),
    );
    return { text, files: [file], buttons: [...playButtons(t), everyoneButton(t, day)] };
  }
  const write = (limit: number): string =>
    paragraphs(
      title,
      ...soloParagraphs(t, recap, limit),
      channel && channelGame && lines(channel, ...textRows(t, channelGame, inText(style))),
      ...outsideParagraphs(t, results, limit),
      totals(t, recap),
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
