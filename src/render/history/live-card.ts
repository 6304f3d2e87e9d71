// The card that stays in a channel all day. It is kept short, since every member scrolls past it, and a button has the rest.
import { GAMES, isWordle } from '../../history/results.js';
import type { Translator } from '../../i18n/translator.js';
import type { DayResults } from '../../service/history/day.js';
import { GRIDS_ON_CARD } from '../../service/jobs/day-cards.js';
import { describeScore } from '../board/ending.js';
import { textRows } from '../board/rows.js';
import { bold, dotted, lines, mention, shortDate } from '../markup.js';
import { MAX_TEXT, type Message } from '../message.js';
import {
  bestLine,
  channelLines,
  everyoneButton,
  inAppLines,
  outsideParagraphs,
  ranked,
  soloLines,
  titled,
  todayButtons,
} from './day.js';
import { gameTitle } from './games.js';

const MAX_CARD_LINES = 14;
/** About what a phone shows on two lines. */
const NAMES_A_LINE = 6;
const BETWEEN_GRIDS = '\u2003';

/** The latest shared grids, side by side. The longer is on the left, so that the other needs no padding. */
function gridLines(t: Translator, { grids, style }: DayResults): string[] {
  const shown = grids
    .slice(0, style === 'spoken' ? 1 : GRIDS_ON_CARD)
    .sort((a, b) => b.guesses.length - a.guesses.length);
  const [left, ...others] = shown.map((game) => textRows(t, game, style));
  if (!left) return [];
  return [
    dotted(...shown.map((game) => `${mention(t, game.starterId)} ${describeScore(game)}`)),
    ...left.map((row, turn) => [row, ...others.flatMap((rows) => rows[turn] ?? [])].join(BETWEEN_GRIDS)),
  ];
}

/** A line for each score. */
function inFull(t: Translator, today: DayResults): string {
  return lines(
    titled(t, 'solo', soloLines(t, today, NAMES_A_LINE)),
    channelLines(t, today, NAMES_A_LINE),
    ...outsideParagraphs(t, today, NAMES_A_LINE),
  );
}

/** A line for each Wordle with its best, and one for all other dailies. */
function inBrief(t: Translator, today: DayResults): string {
  const wordles = ['solo', 'nyt'].flatMap((game) => {
    const results = ranked(today.results, game);
    return results.length > 0 ? bestLine(t, game, results, NAMES_A_LINE / 2) : [];
  });
  const others = GAMES.filter(
    (game) => !isWordle(game) && [...today.results, ...today.playing].some((result) => result.game === game),
  );
  return lines(
    ...wordles,
    ...soloLines(t, { results: [], playing: today.playing }, NAMES_A_LINE / 2),
    ...inAppLines(t, today, NAMES_A_LINE / 2),
    channelLines(t, today, NAMES_A_LINE / 2),
    others.length > 0 && t('today-others', { games: t.and(others.map((game) => gameTitle(t, game))) }),
  );
}

export function renderLiveCard(t: Translator, today: DayResults): Message {
  const { day, results, playing } = today;
  const write = (body: string): string =>
    lines(dotted(bold(t('today-title')), shortDate(t, day)), body || t('today-nobody'), ...gridLines(t, today));
  const full = write(inFull(t, today));
  const fits = full.split('\n').length <= MAX_CARD_LINES && full.length <= MAX_TEXT;
  return {
    text: fits ? full : write(inBrief(t, today)),
    buttons: [...todayButtons(t), ...(results.length + playing.length > 0 ? [everyoneButton(t, day)] : [])],
  };
}
