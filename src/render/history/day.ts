// Who has played what on one day. The games that reach this module have had their letters left out.
import type { Day } from '../../game/calendar.js';
import { GAMES, isWordle, sortKey, type Result } from '../../history/results.js';
import type { Translator } from '../../i18n/translator.js';
import type { DayResults } from '../../service/history/day.js';
import { groupBy } from '../../support/group-by.js';
import { outOfSix } from '../board/ending.js';
import { textRows } from '../board/rows.js';
import { pageOf } from '../../support/page-of.js';
import { controlId, homeButton, pageButtons } from '../controls.js';
import { bold, dotted, lines, paragraphs, shortDate } from '../markup.js';
import { MAX_TEXT, type Button, type Message } from '../message.js';
import { amount, gameTitle, playerLabel, scoreText, someMembers } from './games.js';

/** How many names to try on a line, until the message fits. */
const NAMES_A_LINE = [Infinity, 48, 32, 24, 16, 12, 8, 6, 4, 3, 2, 1];
const LINES_A_PAGE = 25;
const GRIDS_A_PAGE = 10;

export function names(t: Translator, results: readonly Result[], limit: number): string {
  const keys = results.map(({ memberId }) => memberId);
  return someMembers(t, keys, limit, (member, at) => (results[at]?.hard ? t('recap-hard', { member }) : member));
}

export const ranked = (results: readonly Result[], game: string): Result[] =>
  results.filter((result) => result.game === game).sort((a, b) => sortKey(a) - sortKey(b));

/** How many played a game, and who did best. Its results must be in order, and there must be some. */
export function bestLine(t: Translator, game: string, results: readonly Result[], limit: number): string {
  const played = { game: gameTitle(t, game), players: results.length };
  const best = results[0]?.score ?? null;
  if (best === null) return t('recap-game', played);
  const winners = results.filter(({ score }) => score === best);
  const score = isWordle(game) ? outOfSix(best) : amount(t, game, best);
  return t('recap-game-best', { ...played, members: names(t, winners, limit), score });
}

/** A Wordle gets a line for each score, and any other daily one line, with its best. */
function gameLines(t: Translator, game: string, all: readonly Result[], limit: number): string[] {
  const results = ranked(all, game);
  if (!isWordle(game)) return results.length > 0 ? [bestLine(t, game, results, limit)] : [];
  return [...groupBy(results, ({ score }) => score)].map(
    ([score, equals]) => `${outOfSix(score)} ${names(t, equals, limit)}`,
  );
}

export function inAppLines(t: Translator, { inApp }: DayResults, limit: number): string[] {
  return inApp.length > 0 ? [t('today-in-app', { members: someMembers(t, inApp, limit) })] : [];
}

export function soloLines(t: Translator, day: Pick<DayResults, 'results' | 'playing'>, limit: number): string[] {
  const unfinished = ranked(day.playing, 'solo');
  return [
    ...gameLines(t, 'solo', day.results, limit),
    ...(unfinished.length > 0 ? [t('recap-playing', { members: names(t, unfinished, limit) })] : []),
  ];
}

export function titled(t: Translator, game: string, rows: readonly string[]): string {
  return rows.length > 0 ? lines(bold(gameTitle(t, game)), ...rows) : '';
}

export function outsideParagraphs(t: Translator, day: DayResults, limit: number): string[] {
  const others = GAMES.filter((game) => !isWordle(game)).flatMap((game) => {
    const unfinished = ranked(day.playing, game);
    const playing = unfinished.length > 0 && t('recap-playing', { members: names(t, unfinished, limit) });
    return [...gameLines(t, game, day.results, limit), playing && dotted(gameTitle(t, game), playing)];
  });
  return [
    titled(t, 'nyt', [...gameLines(t, 'nyt', day.results, limit), ...inAppLines(t, day, limit)]),
    lines(...others),
  ];
}

export function everyoneButton(t: Translator, day: Day): Button {
  return { id: controlId('day', day, 1), label: t('button-everyone') };
}

/** Names as many members as a message holds. If that is not all, a button leads to the rest. */
function fitNames(
  t: Translator,
  { day, results }: DayResults,
  write: (limit: number) => string,
  buttons: Button[],
): Message {
  let text = '';
  const limit = NAMES_A_LINE.find((tried) => (text = write(tried)).length <= MAX_TEXT);
  const namesAll = limit === Infinity && results.every(({ game }) => isWordle(game));
  return {
    text,
    buttons: namesAll ? buttons : [...buttons, everyoneButton(t, day)],
  };
}

export function channelLines(t: Translator, { results, playing }: DayResults, limit: number): string {
  const all = ranked([...results, ...playing], 'channel').map((result) => ({ ...result, hard: false }));
  const won = all.filter((result) => result.won);
  const rest = all.filter((result) => !result.won);
  return lines(
    won.length > 0 && t('recap-channel-wins', { members: names(t, won, limit) }),
    rest.length > 0 && t('recap-channel-losses', { members: names(t, rest, limit) }),
  );
}

export function todayButtons(t: Translator): Button[] {
  return [{ id: controlId('solo'), label: t('button-play'), tone: 'primary' }, homeButton(t)];
}

export function renderToday(t: Translator, today: DayResults, buttons = todayButtons(t)): Message {
  const write = (limit: number): string =>
    paragraphs(
      dotted(bold(t('today-title')), shortDate(t, today.day)),
      today.results.length + today.playing.length + today.inApp.length === 0 && t('today-nobody'),
      titled(t, 'solo', soloLines(t, today, limit)),
      channelLines(t, today, limit),
      ...outsideParagraphs(t, today, limit),
    );
  return fitNames(t, today, write, buttons);
}

/** A day's results in pages, one a line, or with its grid if that was shared. */
export function renderDayPage(t: Translator, { day, results, grids, style }: DayResults, asked: number): Message {
  const all = [...GAMES, 'channel'].flatMap((game) => ranked(results, game));
  const { items, page, pages } = pageOf(all, grids.length > 0 ? GRIDS_A_PAGE : LINES_A_PAGE, asked);
  const shown = groupBy(items, ({ game }) => game);
  const entry = (result: Result): string => {
    const shared = grids.find(({ id }) => id === result.gameId);
    return lines(
      dotted(`${scoreText(t, result)} ${playerLabel(t, result.memberId)}`, result.changed && t('day-changed')),
      ...(shared ? textRows(t, shared, style) : []),
    );
  };
  return {
    text: paragraphs(
      dotted(bold(t('day-title')), shortDate(t, day), pages > 1 && t('leaderboard-page', { page, pages })),
      ...[...shown].map(([game, rows]) => titled(t, game, rows.map(entry))),
    ),
    buttons: pageButtons(t, page, pages, (to) => controlId('day', day, to)),
  };
}
