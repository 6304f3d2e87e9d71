import { isPictured } from '../../game/view.js';
import type { Title } from '../../history/records.js';
import type { Translator } from '../../i18n/translator.js';
import type { Recap, SoloWord } from '../../service/history/recap-content.js';
import type { RecapContent } from '../../service/jobs/day-cards.js';
import type { Reminder } from '../../service/jobs/recap-posts.js';
import { packOf } from '../../words/pack.js';
import { describeScore } from '../board/ending.js';
import { inText, textRows } from '../board/rows.js';
import { homeButton, playButtons } from '../controls.js';
import { seasonLine } from '../events/seasons.js';
import { dateOf, dotted, lines, mention, paragraphs, relativeTime, shortDate, smallPrint, spoiler } from '../markup.js';
import type { Attachment, Message } from '../message.js';
import type { Part } from '../pictures/results.js';
import type { Surface } from '../surface.js';
import { channelLines, everyoneButton } from './day.js';
import { someMembers } from './games.js';
import { yearButton } from './records.js';
import { gridOf, namedIn, resultsPicture, spreadOf } from './results-picture.js';
import { crownedOf, figureLines, footnotes, scoreLines, storyTitle } from './story.js';

/** Keeps a reminder within both of Discord's limits: 2,000 characters and 100 pings. */
const PINGS_PER_REMINDER = 75;
const MEMBERS_NAMED = 6;

function crownLines(t: Translator, crowns: readonly Title[]): string[] {
  return crowns.map(({ span, lastDay, memberIds, points }) => {
    const members = someMembers(t, memberIds, MEMBERS_NAMED);
    return t(`crown-${span}`, { champions: memberIds.length, date: dateOf(lastDay), members, points });
  });
}

/** There are none left if the results that won them have since been voided or deleted. */
export function renderCrowns(t: Translator, crowns: readonly Title[]): Message {
  return { text: lines(...crownLines(t, crowns)) || t('crown-none'), buttons: [homeButton(t)] };
}

function channelLine(t: Translator, { channelGame: game }: Recap): string | null {
  const spelling = game?.boards[0].word;
  if (!spelling || game.guesses.length === 0) return null;
  const word = packOf(game.alphabet.language).print(spelling);
  const { status, guesses } = game;
  return status === 'won'
    ? t('recap-channel-won', { word, guesses: guesses.length })
    : t('recap-channel-lost', { word });
}

function soloWordLine(t: Translator, { soloWords }: Recap, soloWord: SoloWord): string {
  const { language } = soloWord;
  return dotted(
    (soloWords.length > 1 || language !== t.language) && t.languageName(language),
    'word' in soloWord
      ? t('recap-solo-word', { word: spoiler(packOf(language).print(soloWord.word)) })
      : t('recap-solo-held', { when: relativeTime(soloWord.heldUntil) }),
  );
}

function recapPicture(t: Translator, recap: Recap, surface: Surface): Promise<Attachment | null> | null {
  const { day, ranked, bestGames, channelGame } = recap;
  const together = ranked.length === 0 && channelLine(t, recap) && channelGame;
  if (ranked.length === 0 && !together) return null;
  return resultsPicture(t, surface, [...namedIn(ranked), ...bestGames.map(({ starterId }) => starterId)], (nameOf) => {
    const [top] = spreadOf(crownedOf(recap), nameOf);
    const parts: Part[] = ranked.length > 0 ? [{ title: null, spread: spreadOf(ranked, nameOf) }] : [];
    const grids = bestGames.map((game) => gridOf(game, nameOf(game.starterId), describeScore(game)));
    if (together) grids.push(gridOf(together, t('button-channel-game'), describeScore(together)));
    if (grids.length > 0) parts.push({ title: null, grids });
    return {
      title: t('recap-title'),
      subtitle: shortDate(t, day),
      winners: top ? { figure: top.label, ...top } : null,
      parts,
    };
  });
}

/** Where nobody played a Wordle alone, the channels' games are the day's story. */
function togetherLines(t: Translator, recap: Recap): string {
  const { ranked, channelGame, style } = recap;
  if (ranked.length > 0) return '';
  const hasRows = channelGame && channelLine(t, recap) !== null;
  return hasRows ? lines(...textRows(t, channelGame, inText(style))) : channelLines(t, recap, MEMBERS_NAMED);
}

export async function renderRecap(t: Translator, { recap, crowns }: RecapContent, surface: Surface): Promise<Message> {
  const { day, style, soloWords, reviewedYear } = recap;
  const file = isPictured(style) && (await recapPicture(t, recap, surface));
  const text = paragraphs(
    lines(storyTitle(t, recap), scoreLines(t, recap, { bestOnly: Boolean(file) }), !file && togetherLines(t, recap)),
    lines(
      figureLines(t, recap),
      recap.season && seasonLine(t, recap.season, style),
      ...crownLines(t, crowns),
      reviewedYear !== null && t('recap-year', { year: String(reviewedYear) }),
    ),
    lines(...soloWords.map((soloWord) => soloWordLine(t, recap, soloWord)), channelLine(t, recap), footnotes(t, recap)),
  );
  const buttons = [
    ...playButtons(t),
    everyoneButton(t, day),
    ...(reviewedYear === null ? [] : [yearButton(t, reviewedYear)]),
  ];
  return file ? { text, buttons, files: [file] } : { text, buttons };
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
